"""Why a move is not allowed, in words for the player."""

from collections import Counter

from app.engine.game import Seat
from app.engine.kday import battles, objectives, rolls, travel
from app.engine.kday.catalog import Catalog
from app.engine.kday.dice import WILD_USES, count, decode_dice, may_reroll
from app.engine.kday.state import Battle, Roll, State
from app.engine.kit.refusals import NO_SUCH_MOVE, why_stale
from app.engine.words import counted, listed

OF_BATTLE = ("engage", "fight", "lose_day", "give_in", "retreat")
WITHOUT_VALUE = (*OF_BATTLE, "regenerate", "claim", "pass")


def refusal(catalog: Catalog, state: State, seat: Seat, action_id: str) -> str:
    clock, verb, value = (*action_id.split(":", 2), "", "")[:3]
    if reason := why_stale(state, action_id):
        return reason
    if verb in WITHOUT_VALUE and action_id != f"{clock}:{verb}":
        return NO_SUCH_MOVE
    if state.kaiju is None:
        return "Choose one of the kaijus first."
    if state.roll:
        return _with_dice(catalog, state.roll, verb, value)
    if verb in ("ray", "tail_sweep"):
        return _special(state, verb)
    if state.battle:
        return _in_battle(catalog, state, state.battle, verb)
    if post := state.post_at(state.space):
        way_on = "Battle it." if state.action_points else "End the day, and it will attack."
        return f"{catalog.names[post.foe]} is here and can't be passed. {way_on}"
    return _at_large(catalog, state, verb, value)


def _with_dice(catalog: Catalog, roll: Roll, verb: str, value: str) -> str:
    die = rolls.die_for(catalog, roll.purpose)
    if verb == "settle":
        if not (wilds := count(die, roll.dice, "wild")):
            return "You have no wild to assign."
        uses = listed(WILD_USES[roll.purpose], "or")
        return f"You have {counted(wilds, 'wild')} to assign, as {uses}."
    if verb != "reroll":
        return "Finish with your dice first."
    if not roll.rerolls:
        return "You have no re-roll left."
    if not value or Counter(value) - Counter(map(str, roll.dice)):
        return "Pick dice that you have rolled."
    if not may_reroll(die, decode_dice(value)):
        return "A locked die can be re-rolled only together with a wild of its own."
    return "Name the dice from lowest to highest."


def _special(state: State, verb: str) -> str:
    if not (state.rays if verb == "ray" else state.tail_sweeps):
        return f"You have no {verb.replace('_', ' ')} left."
    if verb == "tail_sweep" and state.health == 1:
        return "A tail sweep would cost your last health."
    if state.struck is None:
        return "A special attack can only follow an attack's dice."
    return "It can hit only what is left of the target that you just attacked."


def _in_battle(catalog: Catalog, state: State, battle: Battle, verb: str) -> str:
    if verb in ("fight", "lose_day", "give_in"):
        if battle.turns < battles.TURNS_A_DAY:
            return "You can still fight on today."
        if state.day < catalog.sheet.days:
            return "Today's battle turns are over. Lose a day to fight on, or retreat."
        if battles.can_retreat(catalog, state, battle):
            return "There is no day left to lose. Retreat, and you win."
        return "There is no day left to lose."
    if verb != "retreat":
        return f"You are in a battle with {catalog.names[battle.foe]}."
    if not battle.turns:
        return "You must fight one turn before you can retreat."
    return "On the final day, you can retreat only if you have the points to win."


def _at_large(catalog: Catalog, state: State, verb: str, value: str) -> str:
    missing = state.goal - state.points - objectives.getaway_bonus(catalog, state)
    match verb:
        case "move":
            return _move(catalog, state, value)
        case "attack":
            return _attack(catalog, state, value)
        case "regenerate":
            return _regenerate(catalog, state)
    return {
        "claim": f"You need {counted(missing, 'more point')} to win.",
        "choose": "You have your kaiju already.",
        **dict.fromkeys(("reroll", "settle"), "You have no dice on the table."),
        **dict.fromkeys(OF_BATTLE, "There is nobody here to battle."),
    }.get(verb, NO_SUCH_MOVE)


def _move(catalog: Catalog, state: State, space: str) -> str:
    if space not in catalog.spaces:
        return "There is no such place on the map."
    if space == state.space:
        return "You are there already."
    if travel.is_walled(catalog, state, state.space, space):
        return "A wall is in the way. Attack it first."
    if (steps := catalog.distances[state.space][space]) > state.action_points:
        points = counted(state.action_points, "action point")
        return f"{catalog.names[space]} is {counted(steps, 'space')} away, and you have {points}."
    return f"A wall or an enemy blocks the way to {catalog.names[space]}."


def _attack(catalog: Catalog, state: State, target: str) -> str:
    if target not in state.buildings:
        return "Only a city or a wall can be attacked."
    if not state.buildings[target] and not state.army_at(target):
        return f"Nothing is left of {catalog.names[target]}."
    if not state.action_points:
        return "You have no action point left today."
    return f"You are not at {catalog.names[target]}."


def _regenerate(catalog: Catalog, state: State) -> str:
    if not catalog.heals(state.space):
        return f"You can't regenerate at {catalog.names[state.space]}."
    if state.health == catalog.sheet.health:
        return "You are at full health."
    return f"Regenerating takes all {catalog.sheet.action_points} action points of a day."
