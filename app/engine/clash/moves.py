"""What a seat may do, and doing it. `apply` takes only what `actions` would list.

An id starts with a clock. That is the move, as in ``t14:pass``, or else the round while all decide
at once, as in ``r2:keep``, so that one seat's answer doesn't make another's stale.
"""

from functools import lru_cache
from itertools import combinations

from app.engine.clash import deal, plays, questions, rounds
from app.engine.clash.catalog import Catalog
from app.engine.clash.choice import Choice
from app.engine.clash.refusals import refusal
from app.engine.clash.resolve import answer, resolve
from app.engine.clash.run import Position, Run
from app.engine.clash.state import Cards, State
from app.engine.game import Action, IllegalMoveError, Kind, Seat
from app.engine.words import counted


def actions(at: Position, seat: Seat) -> list[Action]:
    state, clock = at.state, at.state.stamp
    if seat not in state.waiting_for:
        return []
    if question := state.question:
        return [
            Action(f"{clock}:{each.key}", each.kind, each.label, card=each.card, taps=each.taps)
            for each in questions.choices(at, question)
        ]
    if state.phase == "choosing":
        return [
            Action(f"{clock}:choose:{mat}", Kind.ANSWER, at.catalog.names[mat], card=mat)
            for mat in deal.free_monsters(at)
        ]
    if state.phase == "refresh":
        return [
            Action(f"{clock}:{key}", Kind.ANSWER if taps else Kind.PASS, label, taps=taps)
            for key, (_, label, taps) in _refreshes(at.monsters[seat].hand).items()
        ]
    label = "End turn" if state.has_momentum else "Pass"
    return [*plays.actions(at, seat, clock), Action(f"{clock}:pass", Kind.PASS, label)]


def apply(catalog: Catalog, before: State, seat: Seat, action_id: str) -> Run:
    run = Run(catalog, before.copy())
    clock, _, key = action_id.partition(":")
    if clock != before.stamp or seat not in before.waiting_for or not _take(run, seat, key):
        raise IllegalMoveError(refusal(Position(catalog, before), seat, action_id))
    run.state.clock += 1
    resolve(run)
    return run


def _take(run: Run, seat: Seat, key: str) -> bool:
    """Begin the action, and return whether there is one such."""
    state = run.state
    if question := state.question:
        if choice := _find(questions.choices(run, question), key.split(":")):
            answer(run, choice)
        return choice is not None
    hand = run.monsters[seat].hand
    match state.phase, key.split(":"):
        case "choosing", ["choose", mat] if mat in deal.free_monsters(run):
            deal.choose(run, seat, mat)
        case "refresh", _ if key in _refreshes(hand):
            rounds.refresh(run, seat, _refreshes(hand)[key][0])
        case "action", ["pass"]:
            rounds.pass_turn(run, seat)
        case "action", ["play", card, *rest] if card in hand and (
            aim := _find(plays.card_aims(run, seat, run.catalog.cards[card]), rest)
        ):
            plays.play(run, seat, run.catalog.cards[card], aim)
        case "action", ["discard_action", "0" | "1" as slot, card, *rest] if card in hand and (
            aim := _find(plays.discard_aims(run, seat, int(slot)), rest)
        ):
            plays.discard(run, seat, int(slot), card, aim)
        case _:
            return False
    return True


def _find(choices: list[Choice], parts: list[str]) -> Choice | None:
    key = ":".join(parts)
    return next((each for each in choices if each.key == key), None) if all(parts) else None


@lru_cache(maxsize=64)
def _refreshes(hand: Cards) -> dict[str, tuple[Cards, str, tuple[str, ...]]]:
    """Give each way to discard from a hand, by its key: the cards, the label and the taps."""
    ways: dict[str, tuple[Cards, str, tuple[str, ...]]] = {"keep": ((), "Keep them all", ())}
    taps = [f"card:{card}" for card in hand]
    for size in range(1, len(hand) + 1):
        label = f"Discard {counted(size, 'card')}"
        for cards, tapped in zip(combinations(hand, size), combinations(taps, size), strict=True):
            ways[f"discard:{':'.join(cards)}"] = cards, label, tapped
    return ways
