"""What the player may do, and doing it. Legality lives in `actions` alone.

An action's id is ``t<clock>:<verb>``, followed by ``:<value>`` if it has a value.
"""

from contextlib import suppress
from typing import Literal, TypeAlias, cast

from app.engine.game import Action, IllegalMoveError, Kind
from app.engine.kday import (
    battles,
    cities,
    days,
    deal,
    dice,
    objectives,
    regeneration,
    rolls,
    specials,
    travel,
)
from app.engine.kday.board import Board
from app.engine.kday.refusals import refusal
from app.engine.kday.run import GameOver, Run
from app.engine.kday.state import Battle, Roll, State

Verb: TypeAlias = Literal[
    "choose", "move", "attack", "regenerate", "reroll", "settle", "ray", "tail_sweep",
    "engage", "fight", "lose_day", "give_in", "retreat", "claim", "pass",
]  # fmt: skip
Offer: TypeAlias = tuple[Verb, str, str]
"""A verb, its value or an empty string, and a label."""


def actions(board: Board, state: State) -> list[Action]:
    return [
        Action(
            f"t{state.clock}:{verb}:{value}" if value else f"t{state.clock}:{verb}",
            Kind.PASS if verb == "pass" else Kind.PLAY,
            label,
            value=value or None,
        )
        for verb, value, label in _offers(board, state)
    ]


def verb_of(action: Action) -> Verb:
    return cast(Verb, action.id.split(":")[1])


def _offers(board: Board, state: State) -> list[Offer]:
    if state.ending:
        return []
    if state.kaiju is None:
        return [("choose", kaiju.id, kaiju.name) for kaiju in board.kaijus.values()]
    if state.roll:
        return _with_dice(board, state, state.roll)
    if state.battle:
        return [*_specials(board, state), *_in_battle(board, state, state.battle)]
    if post := state.post_at(state.space):
        foe = board.names[post.foe]
        if state.action_points:
            return [("engage", "", f"Battle {foe}")]
        return [("pass", "", f"End the day and face {foe}")]
    return [*_specials(board, state), *_at_large(board, state)]


def _with_dice(board: Board, state: State, roll: Roll) -> list[Offer]:
    die = rolls.die_for(board, roll.purpose)
    offers: list[Offer] = [
        ("settle", dice.encode(wilds), rolls.result_text(board, state, roll, tally))
        for wilds, tally in dice.tallies(roll.purpose, die, roll.dice).items()
    ]
    for chosen in dice.rerolls(die, roll.dice) if roll.rerolls else ():
        offers.append(("reroll", dice.encode(chosen), rolls.reroll_text(die, chosen)))
    return offers


def _in_battle(board: Board, state: State, battle: Battle) -> list[Offer]:
    retreat: list[Offer] = []
    if battles.can_retreat(board, state, battle):
        retreat = [("retreat", "", f"Retreat to {board.names[battles.refuge(board, state)]}")]
    if battle.turns < battles.TURNS_A_DAY:
        return [("fight", "", "Fight on" if battle.turns else "Fight!"), *retreat]
    if state.day < board.sheet.days:
        return [("lose_day", "", "Lose a day and fight on"), *retreat]
    return retreat or [("give_in", "", "Give in")]


def _specials(board: Board, state: State) -> list[Offer]:
    words = {aim: _aim_text(board, state, aim) for aim in specials.aims(state)}
    return [
        (special, aim, f"{specials.NAMES[special]} at {words[aim]}")
        for special in specials.usable(state)
        for aim in words
    ]


def _aim_text(board: Board, state: State, aim: specials.Aim) -> str:
    target = str(state.struck)
    text = f"the army in {board.names[target]}" if aim == "army" else board.names[target]
    spoils = objectives.is_spoilt_by(
        board, state, target, is_rough=aim == "buildings", hits_army=aim == "army"
    )
    return text + objectives.spoiling_text(board, state) if spoils else text


def _at_large(board: Board, state: State) -> list[Offer]:
    offers: list[Offer] = []
    if objectives.can_win(board, state):
        offers.append(("claim", "", "Claim victory"))
    if state.action_points:
        offers += [("attack", t, f"Attack {board.names[t]}") for t in cities.targets(board, state)]
    if regeneration.can_regenerate(board, state):
        offers.append(("regenerate", "", "Regenerate"))
    offers += [("move", to, f"Go to {board.names[to]}") for to in travel.routes(board, state)]
    return [*offers, ("pass", "", "End the day")]


def find(board: Board, state: State, action_id: str) -> Action:
    for action in actions(board, state):
        if action.id == action_id:
            return action
    raise IllegalMoveError(refusal(board, state, action_id))


def apply(board: Board, before: State, action_id: str) -> Run:
    run = Run(board, before.copy())
    take(run, find(board, before, action_id))
    return run


def take(run: Run, action: Action) -> None:
    battle = run.state.battle
    run.state.clock += 1
    with suppress(GameOver):
        _take(run, verb_of(action), str(action.value or ""))
        if battle and battle.at_night and not run.state.battle:
            days.next_day(run)


def call_off(board: Board, before: State) -> Run:
    if before.ending:
        raise IllegalMoveError("The game is over.")
    run = Run(board, before.copy())
    with suppress(GameOver):
        run.end("called_off")
    return run


def _take(run: Run, verb: Verb, value: str) -> None:
    state = run.state
    if state.roll and verb == "reroll":
        run.reroll(state.roll, dice.decode_dice(value))
    elif state.roll:
        rolls.settle(run, state.roll, dice.decode_wilds(value))
    elif verb in ("ray", "tail_sweep"):
        specials.use(run, verb, cast(specials.Aim, value))
    elif verb == "retreat":
        battles.retreat(run)
    elif verb == "give_in":
        run.end("last_battle")
    elif state.battle:
        if verb == "lose_day":
            days.lose_day(run, state.battle)
        battles.roll(run, state.battle.foe)
    else:
        _take_at_large(run, verb, value)


def _take_at_large(run: Run, verb: Verb, value: str) -> None:
    match verb:
        case "choose":
            deal.choose_kaiju(run, value)
        case "move":
            travel.move(run, travel.routes(run.board, run.state)[value])
        case "attack":
            cities.attack(run, value)
        case "regenerate":
            regeneration.regenerate(run)
        case "engage" if post := run.state.post_at(run.state.space):
            run.state.action_points -= 1
            battles.begin(run, post.foe)
            battles.roll(run, post.foe)
        case "claim":
            days.finish(run)
        case _:
            days.end_day(run)
