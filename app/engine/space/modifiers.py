"""How bonuses and doublings change a hit, and how bonuses change a roll."""

from functools import lru_cache, reduce
from operator import or_
from typing import cast

from app.engine.game import Seat
from app.engine.space import events
from app.engine.space.cards.rules import Change, Deals, HealLimit, Rerolls, Rolls, Takes
from app.engine.space.catalog import Catalog
from app.engine.space.dials import form_at
from app.engine.space.frames import Scope, Target
from app.engine.space.lasting import holding
from app.engine.space.run import Run
from app.engine.space.state import InForce, State
from app.engine.space.targets import BIGGEST_HIT
from app.engine.space.triggers import fire, set_off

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
    return forms == "any" or form_at(state.kaijus[seat].damage) in forms.split("_or_")


def guard_of(state: State, target: Target) -> InForce | None:
    """Return the newest rule by which another kaiju takes the target's hits."""
    guards = holding(state, "guards", target)
    return next((record for record in reversed(guards) if record.you != target), None)


def struck(state: State, target: Target) -> Target:
    """Return on whom a hit on `target` lands. A guard's own guard does not step in."""
    guard = guard_of(state, target)
    return target if guard is None or guard.you is None else guard.you


def limited_heal(catalog: Catalog, state: State, target: Target, amount: int) -> int:
    for record in holding(state, "heal_limit", target):
        amount = min(amount, cast(HealLimit, catalog.rules[record.path]).most)
    return amount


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
        bonus = roll_bonus(run.catalog, run.state, seat)
        for record in holding(run.state, "rerolls", seat):
            if die <= cast(Rerolls, run.catalog.rules[record.path]).up_to:
                run.tell(events.Rolled(seat, die, with_bonus(die, bonus), at_least, scope.card))
                run.tell(events.Rerolled(seat, record.card))
                die = run.state.chance.roll()
                break
        result = with_bonus(die, bonus)
    run.tell(events.Rolled(seat, die, result, at_least, scope.card))
    if seat is not None:
        fire(run, set_off(run, "rolls_die", scope.fired, seat, result))
    return result
