"""How bonuses and doublings change a hit, and how bonuses change a roll."""

from functools import lru_cache, reduce
from operator import or_
from typing import Final, cast

from app.engine.game import Seat
from app.engine.space import events
from app.engine.space.cards.rules import Change, Deals, Rolls, Takes
from app.engine.space.catalog import Catalog
from app.engine.space.dials import CHARGED
from app.engine.space.frames import Scope, Target
from app.engine.space.lasting import holding
from app.engine.space.run import Run
from app.engine.space.state import State
from app.engine.space.triggers import fire, set_off

BIGGEST_HIT: Final = 99

Modifier = tuple[str, Change]
"""A card, and what it does to the hit."""


def modifiers_of(
    catalog: Catalog, state: State, dealer: Seat | None, target: Target, by_skill: bool = True
) -> tuple[Modifier, ...]:
    """What waits for the next skill does nothing for a passive, a trigger or a blast."""
    rules = catalog.rules
    found: tuple[Modifier, ...] = ()
    if dealer is not None:
        for record in holding(state, "deals", dealer):
            if record.once and not by_skill:
                continue
            deals = cast(Deals, rules[record.path])
            if is_against(deals.against, target) and is_in(state, dealer, deals.forms):
                found += ((record.card, deals.change),)
    for record in holding(state, "takes", target):
        if record.once and not by_skill:
            continue
        takes = cast(Takes, rules[record.path])
        if isinstance(target, str) or is_in(state, target, takes.forms):
            found += ((record.card, takes.change),)
    return found


def hit_amounts(
    catalog: Catalog,
    state: State,
    amount: int,
    dealer: Seat | None,
    target: Target,
    more: tuple[Modifier, ...] = (),
    by_skill: bool = True,
) -> tuple[int, ...]:
    """Return all that a hit could come to now, the largest first."""
    if not amount or holding(state, "be_damaged", target):
        return (0,)
    modifiers = modifiers_of(catalog, state, dealer, target, by_skill) + more
    return possible_amounts(amount, modifiers) if modifiers else (amount,)


def is_against(against: str, target: Target) -> bool:
    return against in ("anyone", target) or (against == "humans" and isinstance(target, str))


def is_in(state: State, seat: Seat, forms: str) -> bool:
    return forms == "any" or (state.kaijus[seat].damage < CHARGED) == (forms == "base")


@lru_cache(maxsize=256)
def possible_amounts(amount: int, modifiers: tuple[Modifier, ...]) -> tuple[int, ...]:
    """Return every result that some order of the modifiers gives, the largest first.

    A bonus is doubled once by each doubling that comes after it, and nothing else matters.
    """
    bonuses = [int(change) for _, change in modifiers if change != "double"]
    doublings = min(len(modifiers) - len(bonuses), BIGGEST_HIT.bit_length())
    # A custom card can pile up thousands of totals, so they are kept as the bits of one number.
    zero = sum(-bonus << doublings for bonus in bonuses if bonus < 0)
    totals = 1 << zero + (amount << doublings)
    for bonus in bonuses:
        shifts = (bonus << later for later in range(doublings + 1))
        totals = reduce(or_, (totals << by if by > 0 else totals >> -by for by in shifts))
    lowest, highest = (totals & -totals).bit_length() - 1 - zero, totals.bit_length() - 1 - zero
    results = {total for total in range(BIGGEST_HIT) if totals >> zero + total & 1}
    results |= {min(max(total, 0), BIGGEST_HIT) for total in (lowest, highest)}
    return tuple(sorted(results, reverse=True))


def roll_bonus(catalog: Catalog, state: State, seat: Seat) -> int:
    return sum(cast(Rolls, catalog.rules[r.path]).add for r in holding(state, "rolls", seat))


def with_bonus(die: int, bonus: int) -> int:
    return min(max(die + bonus, 1), 6)


def roll(run: Run, seat: Seat | None, at_least: int, scope: Scope) -> int:
    """Roll for `seat`, with its bonuses, or for the humans, who have none."""
    die = result = run.state.chance.roll()
    if seat is not None:
        result = with_bonus(die, roll_bonus(run.catalog, run.state, seat))
    run.tell(events.Rolled(seat, die, result, at_least, scope.card))
    if seat is not None:
        fire(run, set_off(run, "rolls_die", scope.fired, seat, result))
    return result
