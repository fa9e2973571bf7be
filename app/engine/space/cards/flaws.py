"""Steps that can be played, but promise a choice, a risk or a count that isn't there."""

from collections.abc import Iterator

from app.engine.card_kinds import Fault
from app.engine.space.cards.operations import Choose, Each, Effect, Relay, Roll, Step
from app.engine.space.cards.outline import outline
from app.engine.space.cards.rules import Rolls
from app.engine.space.cards.schema import AnyCard, Sheet
from app.engine.space.cards.terms import Binding, idle_subjects, needs_of


def flaws_within(card: AnyCard) -> Iterator[Fault]:
    bonus, by_others = _own_bonus(card), tuple[str, ...]()
    for place, found in outline(card):
        for index, step in enumerate(found if isinstance(found, tuple) else ()):
            path = f"{place.field}/{index}"
            if isinstance(step, Each | Relay):
                by_others += (f"{path}/",)
            for field, problem in _in_step(step, 0 if path.startswith(by_others) else bonus):
                yield Fault(place.part, place.card, f"{path}/{field}".replace("/", "."), problem)


def _own_bonus(card: AnyCard) -> int:
    """What a sheet always adds to its own kaiju's rolls."""
    rules = card.passive if isinstance(card, Sheet) else ()
    return sum(r.add for r in rules if isinstance(r, Rolls) and r.target in ("you", "everyone"))


def _in_step(step: Step, bonus: int) -> Iterator[tuple[str, str]]:
    for field in idle_subjects(step):
        yield field, "this step asks nothing about a kaiju, so leave out whom it is about"
    match step:
        case Choose(options=(_,), optional=False):
            yield "options", "one option is no choice; add another, or set `optional`"
        case Choose() if len({option.then for option in step.options}) < len(step.options):
            yield "options", "two of them do the same thing"
        case Roll(at_least=1) if step.otherwise:
            yield "at_least", "at 1 the roll can't miss, so the steps for a miss never happen"
        case Roll(at_least=1, again=True):
            yield "at_least", "at 1 the roll can't miss, so rolling again is no risk"
        case Roll(at_least=1) if not _uses_number(step.then):
            yield "at_least", "at 1 the roll can't miss, and no step uses its number"
        case Roll(by=None) if 1 < step.at_least <= 1 + bonus:
            yield "at_least", f"the roll can't miss, as this kaiju's rolls get {bonus:+}"
        case Roll(by=None) if step.at_least > max(6 + bonus, 1):
            yield "at_least", f"the roll can't succeed, as this kaiju's rolls get {bonus:+}"


def _uses_number(effect: Effect, known_as: Binding = "number") -> bool:
    """Whether a step refers to the number from outside, rather than to one of its own."""
    for step in effect:
        if known_as in needs_of(step):
            return True
        if "number" in step.gives and known_as == "earlier_number":
            continue
        inside: Binding = "earlier_number" if "number" in step.gives else known_as
        if any(_uses_number(inner, inside) for _, inner in step.branches()):
            return True
    return False
