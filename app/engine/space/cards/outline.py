"""A walk over every effect and rule of a card, for whatever indexes or checks them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate

from app.engine.space.cards.operations import At, Effect, Lasting, Rule, When
from app.engine.space.cards.operations.timed import NUMBERED
from app.engine.space.cards.schema import (
    AnyCard,
    Back,
    Boss,
    Champion,
    CityLabel,
    PlotCard,
    Sheet,
    Skill,
    Trait,
)
from app.engine.space.cards.terms import Binding


@dataclass(frozen=True)
class Place:
    """A spot on a card, and what the steps there can refer to."""

    part: str
    card: str
    field: str
    bound: frozenset[Binding] = frozenset()

    @property
    def path(self) -> str:
        """The address by which a saved game points at this spot."""
        return f"{self.card}/{self.field}"

    @property
    def enclosing(self) -> Iterator[str]:
        """Its path, and that of everything around it."""
        return accumulate(self.path.split("/"), "{}/{}".format)

    def inside(self, field: str | int, *gives: Binding) -> "Place":
        if "number" in gives and "number" in self.bound:
            gives += ("earlier_number",)
        return replace(self, field=f"{self.field}/{field}", bound=self.bound.union(gives))


Outline = Iterator[tuple[Place, Effect | Rule]]
YOU: frozenset[Binding] = frozenset({"you"})


def outline(card: AnyCard) -> Outline:
    match card:
        case Back():
            yield from _effect(Place("skills", card.id, "effects", YOU), card.effects)
            if isinstance(card, Skill):
                yield from _effect(Place("skills", card.id, "overdrive", YOU), card.overdrive)
        case Sheet():
            yield from _effect(Place("sheets", card.id, "activated", YOU), card.activated)
            yield from _rules(Place("sheets", card.id, "passive", YOU), card.passive)
        case Champion():
            yield from _effect(Place("champions", card.id, "entry"), card.entry)
            yield from _rules(Place("champions", card.id, "passive"), card.passive)
        case Boss():
            yield from _effect(Place("cities", card.id, "entry"), card.entry)
            yield from _rules(Place("cities", card.id, "passive"), card.passive)
            yield from _rules(Place("cities", card.id, "weakness"), card.weakness)
        case CityLabel():
            yield from _rules(Place("cities", card.id, "passive"), card.passive)
        case Trait():
            part = f"{type(card).__name__.lower()}s"
            yield from _effect(Place(part, card.id, "opening"), card.opening)
            yield from _rules(Place(part, card.id, "passive"), card.passive)
        case PlotCard():
            for side, text in (("device", card.device), ("hole", card.hole)):
                if text:
                    place = Place("plot_cards", card.id, f"{side}/effects")
                    yield from _effect(place, text.effects)


def _effect(place: Place, effect: Effect) -> Outline:
    yield place, effect
    for index, step in enumerate(effect):
        for field, branch in step.branches():
            yield from _effect(place.inside(f"{index}/{field}", *step.gives), branch)
        if isinstance(step, Lasting):
            yield from _rules(place.inside(f"{index}/rules"), step.rules)


def _rules(place: Place, rules: tuple[Rule, ...]) -> Outline:
    for index, rule in enumerate(rules):
        here = place.inside(index)
        yield here, rule
        if isinstance(rule, When | At):
            # A trigger fires later, when only its owner is remembered.
            later = replace(here, bound=here.bound & YOU)
            yield from _effect(later.inside("then", *_given_by(rule)), rule.then)


def _given_by(trigger: When | At) -> Iterator[Binding]:
    if isinstance(trigger, When) and trigger.target not in ("city", "defenders"):
        yield "chosen"
    if trigger.event in NUMBERED:
        yield "number"
