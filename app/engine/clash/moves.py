"""What a seat may do, and doing it. `find` finds only what `actions` would list."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import combinations
from typing import TypeAlias

from app.engine.clash import deal, plays, questions, rounds, scoring
from app.engine.clash.catalog import Catalog
from app.engine.clash.choice import Choice
from app.engine.clash.resolve import answer, resolve
from app.engine.clash.run import Position, Run
from app.engine.clash.state import Cards, State
from app.engine.game import Action, Kind, Seat
from app.engine.words import counted

Move: TypeAlias = Callable[[Run], None]
"""Begins a legal action."""


def actions(catalog: Catalog, state: State, seat: Seat) -> list[Action]:
    at, stamp = Position(catalog, state), state.stamp
    if seat not in state.waiting_for:
        return []
    if question := state.question:
        return [
            Action(f"{stamp}:{each.key}", each.kind, each.label, card=each.card, taps=each.taps)
            for each in questions.choices(at, question)
        ]
    if state.phase == "choosing":
        return [
            Action(f"{stamp}:choose:{mat}", Kind.ANSWER, at.catalog.names[mat], card=mat)
            for mat in deal.free_monsters(at)
        ]
    if state.phase == "refresh":
        return [
            Action(f"{stamp}:{key}", Kind.ANSWER if taps else Kind.PASS, label, taps=taps)
            for key, (_, label, taps) in _refreshes(at.monsters[seat].hand).items()
        ]
    label = "End turn" if state.has_momentum else "Pass"
    return [*plays.actions(at, seat, stamp), Action(f"{stamp}:pass", Kind.PASS, label)]


def take(run: Run, seat: Seat, move: Move) -> None:
    move(run)
    run.state.clock += 1
    resolve(run)


def call_off(run: Run) -> None:
    scoring.end(run, is_called_off=True)


def find(catalog: Catalog, state: State, seat: Seat, action_id: str) -> Move | None:
    """Only the card in the id is aimed, since listing every aim of a hand is most of a move."""
    stamp, _, key = action_id.partition(":")
    if stamp != state.stamp or seat not in state.waiting_for:
        return None
    at, hand = Position(catalog, state), state.monsters[seat].hand
    if question := state.question:
        choice = _chosen(questions.choices(at, question), key.split(":"))
        return (lambda run: answer(run, choice)) if choice else None
    match state.phase, key.split(":"):
        case "choosing", ["choose", mat] if mat in deal.free_monsters(at):
            return lambda run: deal.choose(run, seat, mat)
        case "refresh", _ if key in _refreshes(hand):
            return lambda run: rounds.refresh(run, seat, _refreshes(hand)[key][0])
        case "action", ["pass"]:
            return lambda run: rounds.pass_turn(run, seat)
        case "action", ["play", card, *rest] if card in hand and (
            aim := _chosen(plays.card_aims(at, seat, catalog.cards[card]), rest)
        ):
            return partial(plays.play, seat=seat, card=catalog.cards[card], aim=aim)
        case "action", ["discard_action", "0" | "1" as slot, card, *rest] if card in hand and (
            aim := _chosen(plays.discard_aims(at, seat, int(slot)), rest)
        ):
            return partial(plays.discard, seat=seat, slot=int(slot), card=card, aim=aim)
    return None


def _chosen(choices: list[Choice], parts: list[str]) -> Choice | None:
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
