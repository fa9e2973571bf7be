"""Passives and lasting effects: putting them in force, consulting them and ending them."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Final, assert_never, cast

from app.engine.game import Seat
from app.engine.space import events
from app.engine.space.cards.operations import At, Rule, When
from app.engine.space.cards.rules import Cant, SlotChange, Slots
from app.engine.space.cards.terms import Duration
from app.engine.space.catalog import Catalog
from app.engine.space.dials import AVAILABLE, LOCKED, OVERDRIVE, POSITIONS, sectors_by_slot
from app.engine.space.frames import Scope, Target
from app.engine.space.run import Run
from app.engine.space.state import FOREVER, InForce, State
from app.engine.space.targets import targets_of

MOST_IN_FORCE: Final = 50
"""About any one subject. Only a custom card gets near it."""


def subject_of(rule: Rule) -> str:
    """Return the key under which the rule's records are filed, so that lookups stay short."""
    if isinstance(rule, Cant):
        return rule.what
    return rule.event if isinstance(rule, When | At) else rule.rule


def span(state: State, duration: Duration) -> tuple[int, int]:
    """Return the clock at which an effect made now starts, and the one at which it has ended."""
    now, following = state.clock, state.next_kaiju_turn
    match duration:
        case "this_turn":
            return now, now + 1
        case "next_skill":  # In the humans' turn, it waits for the kaijus'.
            return now, (following if state.in_human_turn else now) + 1
        case "until_next_turn":
            return now, following
        case "through_next_turn":
            return now, following + 1
        case "during_next_turn":
            return following, following + 1
    assert_never(duration)


def enforce(
    run: Run, path: str, scope: Scope, starts: int = 0, ends: int = FOREVER, once: bool = False
) -> None:
    """Put the rule at `path` in force."""
    state, rule = run.state, run.catalog.rules[path]
    on = () if isinstance(rule, At) else targets_of(run, rule.target, scope)
    if not on and not isinstance(rule, At):
        run.tell(events.Fizzled("it applies to nobody", scope.card))
        return
    subject = subject_of(rule)
    if len(state.in_force.get(subject, ())) >= MOST_IN_FORCE:
        run.tell(events.Fizzled("too many such effects are in force", scope.card))
        return
    record = InForce(state.next_serial(), path, scope.card, on, scope.you, starts, ends, once)
    state.in_force = {**state.in_force, subject: (*state.in_force.get(subject, ()), record)}
    if not record.is_passive:
        run.tell(events.EffectBegan(path, on, scope.you, scope.card, starts > state.clock))
    lift_stuns(run)


def begin_passive(
    run: Run, card: str, rules: Sequence[Rule], you: Seat | None = None, field: str = "passive"
) -> None:
    for index in range(len(rules)):
        enforce(run, f"{card}/{field}/{index}", Scope(card, you))


def end_passive(state: State, card: str) -> None:
    _end(state, [r for r in all_records(state) if r.card == card and r.is_passive])


def expire(state: State) -> None:
    """Drop the effects whose time is up."""
    _end(state, [record for record in all_records(state) if record.ends <= state.clock])


def use_up(state: State, up_to: int) -> None:
    """Drop the effects that were for the next skill, as far as that serial number."""
    _end(state, [r for r in all_records(state) if r.once and r.serial <= up_to])


def _end(state: State, over: list[InForce]) -> None:
    if over:
        state.in_force = {
            subject: kept
            for subject, records in state.in_force.items()
            if (kept := tuple([record for record in records if record not in over]))
        }


def all_records(state: State) -> Iterator[InForce]:
    return chain.from_iterable(state.in_force.values())


def holding(state: State, subject: str, on: Target | None = None) -> Sequence[InForce]:
    """Return the records about `subject` that hold now for `on`, oldest first."""
    records = state.in_force.get(subject)
    if not records:
        return ()
    return [r for r in records if (on is None or on in r.on) and holds(state, r)]


def holds(state: State, record: InForce) -> bool:
    if record.is_passive:  # A kaiju loses its own while it can't act.
        return record.you is None or can_act(state, record.you)
    return record.starts <= state.clock


def can_act(state: State, seat: Seat) -> bool:
    if state.clock < state.kaijus[seat].stunned_until:
        return False
    return "act" not in state.in_force or not holding(state, "act", seat)


def lift_stuns(run: Run) -> None:
    """Gaining immunity ends a stun at once."""
    state = run.state
    for record in holding(state, "be_stunned"):
        for seat in cast(tuple[Seat, ...], record.on):
            if state.is_stunned(seat):
                state.kaijus[seat].stunned_until = 0
                run.tell(events.StunLifted(seat, record.card))


def slots_of(catalog: Catalog, state: State, seat: Seat, steps: int = 0) -> str:
    """Return the state of slots 1 to 6: what the dial shows, as changed by each card in turn.

    With `steps`, the same dial is read as if it had turned so much further.
    """
    kaiju = state.kaijus[seat]
    slots = sectors_by_slot(kaiju.dial, (kaiju.damage + steps) % POSITIONS)
    for record in holding(state, "slots", seat):
        slots = _changed(slots, cast(Slots, catalog.rules[record.path]).change)
    return slots


def _changed(slots: str, change: SlotChange) -> str:
    match change:
        case "all_overdrive":
            return OVERDRIVE * len(slots)
        case "no_overdrive":
            return slots.replace(OVERDRIVE, AVAILABLE)
        case "unlock":
            return slots.replace(LOCKED, AVAILABLE)
        case "lock_top":
            return f"{LOCKED}{slots[1:3]}{LOCKED}{slots[4:]}"
    assert_never(change)
