"""What the humans would do from where their dials end up, and to whom."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from app.engine.game import Seat
from app.engine.space.cards.schema import Symbol
from app.engine.space.catalog import Catalog
from app.engine.space.dials import MELTDOWN, UNSTABLE
from app.engine.space.lasting import expire
from app.engine.space.modifiers import hit_amounts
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
    humans = catalog.humans_in[endings[0].location]
    cities = {humans["city"][state.city] for state in endings}
    defenders = {humans["defenders"][state.defenders] for state in endings}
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


def _spans(catalog: Catalog, state: State) -> list[tuple[int, int, int]]:
    """Return each kaiju's damage, and the least and the most that it would take."""
    humans = catalog.humans_in[state.location]
    symbols = humans["city"][state.city] + humans["defenders"][state.defenders]
    sure, ones, twos = map(symbols.count, ("all1", "roll1", "roll2"))
    if "takes" not in state.in_force and "be_damaged" not in state.in_force:
        return [(kaiju.damage, sure, sure + ones + 2 * twos) for kaiju in state.kaijus]
    expire(state := replace(state, clock=state.clock + 1))
    spans = []
    for seat, kaiju in enumerate(state.kaijus):
        one, two = (hit_amounts(catalog, state, amount, None, seat) for amount in (1, 2))
        spans.append((kaiju.damage, sure * one[-1], (sure + ones) * one[0] + twos * two[0]))
    return spans
