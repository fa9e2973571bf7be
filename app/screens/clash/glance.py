"""A card in a few symbols, for a hand that has no room for its text."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeAlias

from app.engine.clash.cards import operations as op
from app.engine.clash.catalog import Catalog

Symbols: TypeAlias = tuple[tuple[str, int | str], ...]
"""Each is a name from symbols.css, and what is written beside it."""

MOST = 3


@lru_cache(512)
def of_card(catalog: Catalog, card_id: str) -> Symbols:
    card = catalog.cards[card_id]
    marks: list[tuple[str, int | str]] = []
    if card.defence:
        marks.append(("defence", f"{card.defence}{'+' * card.per_charge}"))
    if card.enhancement:
        marks.append(("enhancement", ""))
    if card.momentum:
        marks.append(("momentum", ""))
    return (*of_steps(card.effects)[: MOST - len(marks)], *marks)


def of_steps(steps: Iterable[op.Operation]) -> Symbols:
    return tuple(symbol for step in steps for symbol in _symbols(step))[:MOST]


def _symbols(step: op.Operation) -> Iterator[tuple[str, int | str]]:
    match step:
        case op.Move():
            yield "move", step.spaces
        case op.Attack():
            if step.leap:
                yield "move", step.leap
            yield "attack", step.value
            if step.range:
                yield "range", step.range
        case op.Strike():
            yield "attack", step.value
        case op.Throw():
            yield "throw", step.spaces
        case op.Gain():
            yield "energy", step.amount
        case op.Charge():
            yield "charge", step.amount
        case op.Draw():
            yield "cards", step.count
        case op.Fetch() | op.Sift():
            yield "cards", 1
