"""Battles with a guardian or a hunter."""

from typing import NamedTuple

from msgspec.structs import replace

from app.engine.kday import events as e
from app.engine.kday import guardians, hunters, objectives
from app.engine.kday.catalog import Catalog
from app.engine.kday.dice import ENEMY_DICE, REROLLS, Dice, Tally, count
from app.engine.kday.run import Run
from app.engine.kday.state import Battle, Condition, State
from app.engine.kit.paths import shortest_paths

TURNS_A_DAY = 3


class Blows(NamedTuple):
    """What a foe's dice come to."""

    attacks: int
    pierces: int
    dodges: int


def begin(run: Run, foe: str, *, at_night: bool = False) -> None:
    catalog, state = run.catalog, run.state
    state.battle, state.has_fought, state.struck = Battle(foe, at_night), True, None
    run.tell(e.BattleBegan(foe))
    run.hurt(objectives.battle_toll(catalog, state), "battle_toll", str(state.objective))
    run.hurt(int(catalog.power_of(foe) == "volley"), "volley", foe)


def roll(run: Run, foe: str) -> None:
    run.roll("battle", foe, rerolls=REROLLS - (run.catalog.power_of(foe) == "jammer"))


def blows_of(catalog: Catalog, foe: str, dice: Dice) -> Blows:
    die = catalog.foes[foe].die
    return Blows(
        attacks=count(die, dice, "attack") + 2 * count(die, dice, "double"),
        pierces=count(die, dice, "pierce"),
        dodges=count(die, dice, "dodge") + (catalog.power_of(foe) == "armour"),
    )


def dodges_of(catalog: Catalog, state: State, tally: Tally) -> int:
    is_first_turn = state.battle is not None and not state.battle.turns
    return tally.dodge + (is_first_turn and catalog.kaijus[str(state.kaiju)].skill == "thick_hide")


def wounds(attacks: int, dodges: int, blows: Blows) -> tuple[int, int]:
    """Return the damage that the kaiju deals, and the damage that it takes."""
    return max(attacks - blows.dodges, 0), max(blows.attacks - dodges, 0) + blows.pierces


def resolve(run: Run, battle: Battle, tally: Tally) -> None:
    dice = run.state.chance.rolls(ENEMY_DICE)
    blows = blows_of(run.catalog, battle.foe, dice)
    run.tell(e.FoeRolled(battle.foe, dice, *blows))
    dealt, taken = wounds(tally.attack, dodges_of(run.catalog, run.state, tally), blows)
    run.state.battle, run.state.struck = replace(battle, turns=battle.turns + 1), battle.foe
    run.hurt(taken, "battle", battle.foe)
    hit(run, battle.foe, dealt)


def hit(run: Run, foe: str, damage: int) -> None:
    state, condition = run.state, run.state.foes[foe]
    amount = min(damage, condition.health)
    state.foes = state.foes | {foe: replace(condition, health=condition.health - amount)}
    run.tell(e.FoeHit(foe, amount, condition.health - amount))
    if amount == condition.health:
        _defeat(run, foe)


def _defeat(run: Run, foe: str) -> None:
    state, card, post = run.state, run.catalog.foes[foe], run.state.post_of(foe)
    defeats = state.foes[foe].defeats + 1
    after = Condition(card.last_health if defeats == 1 else 0, defeats)
    state.foes = state.foes | {foe: after}
    state.posts = tuple(other for other in state.posts if other is not post)
    state.battle = state.struck = None
    state.points += card.points
    run.tell(e.FoeDefeated(foe, card.points, after.is_eliminated))
    objectives.after_a_defeat(run)
    if post.track:
        hunters.reinforce(run, post.track)
    else:
        guardians.emerge(run, state.chance)


def can_retreat(catalog: Catalog, state: State, battle: Battle) -> bool:
    """On the final day, only a kaiju that has its points may walk away."""
    home = replace(state, space=refuge(catalog, state))
    return battle.turns > 0 and (
        state.day < catalog.sheet.days or objectives.can_win(catalog, home)
    )


def refuge(catalog: Catalog, state: State) -> str:
    """The Breach, or else the nearest ocean back the way that the kaiju came."""
    terrain = "breach" if catalog.is_pacific else "ocean"
    behind = shortest_paths(state.came_from or state.space, catalog.neighbours, [state.space])
    return next(
        s for s in (*behind, *catalog.distances[state.space]) if catalog.is_terrain(s, terrain)
    )


def retreat(run: Run) -> None:
    state, space = run.state, refuge(run.catalog, run.state)
    run.tell(e.Retreated(state.space, space))
    state.space, state.came_from, state.action_points = space, None, 0
    state.battle = state.struck = None
