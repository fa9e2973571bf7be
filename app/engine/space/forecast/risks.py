"""What the humans would do from where their dials end up, and to whom."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from app.engine.game import Seat
from app.engine.space.cards.schema import Symbol
from app.engine.space.cards.terms import Humans
from app.engine.space.catalog import Catalog
from app.engine.space.dials import MELTDOWN, UNSTABLE
from app.engine.space.lasting import expire
from app.engine.space.modifiers import hit_amounts, struck
from app.engine.space.state import State


class Risk(Struct, frozen=True):
    """The damage from the attacks themselves, with no plot card, blast or trigger."""

    seat: Seat
    least: int
    most: int
    danger: Literal["", "unstable", "meltdown"]


class Attack(Struct, frozen=True):
    city: tuple[Symbol, ...] | None
    """There are none to tell if it depends on how the plan goes."""
    defenders: tuple[Symbol, ...] | None
    risks: tuple[Risk, ...]
    may_lose: bool


def attack_after(catalog: Catalog, endings: Sequence[State]) -> Attack:
    cities = {_symbols(catalog, state, "city") for state in endings}
    defenders = {_symbols(catalog, state, "defenders") for state in endings}
    spans = [_spans(catalog, state) for state in endings]
    risks, may_lose = [], True
    for seat, each in enumerate(zip(*spans, strict=True)):
        worst = max(damage + most for damage, _, most in each)
        was_stable = any(damage < UNSTABLE for damage, _, _ in each)
        risks.append(
            Risk(
                seat,
                min(least for _, least, _ in each),
                max(most for _, _, most in each),
                "meltdown"
                if worst >= MELTDOWN
                else "unstable"
                if was_stable and worst >= UNSTABLE
                else "",
            )
        )
        may_lose = may_lose and worst >= UNSTABLE
    return Attack(
        cities.pop() if len(cities) == 1 else None,
        defenders.pop() if len(defenders) == 1 else None,
        tuple(risks),
        may_lose,
    )


def _symbols(catalog: Catalog, state: State, side: Humans) -> tuple[Symbol, ...]:
    sector = catalog.humans_in[state.location][side][state.position_of(side)]
    return sector * state.attacks_due(side)


def _spans(catalog: Catalog, state: State) -> list[tuple[int, int, int]]:
    """Return each kaiju's damage, and the least and the most that it would take."""
    symbols = _symbols(catalog, state, "city") + _symbols(catalog, state, "defenders")
    sure, ones, twos = map(symbols.count, ("all1", "roll1", "roll2"))
    if state.in_force.keys().isdisjoint(("takes", "be_damaged", "guards")):
        return [(kaiju.damage, sure, sure + ones + 2 * twos) for kaiju in state.kaijus]
    expire(state := replace(state, clock=state.clock + 1))
    spans, receivers = [], [struck(state, seat) for seat in state.seats]
    for seat, kaiju in enumerate(state.kaijus):
        one, two = (hit_amounts(catalog, state, amount, None, seat) for amount in (1, 2))
        least, most = sure * one[-1], (sure + ones) * one[0] + twos * two[0]
        shares = receivers.count(seat)
        spans.append((kaiju.damage, shares * least, shares * most))
    return spans
