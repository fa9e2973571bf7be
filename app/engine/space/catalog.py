"""A card set, indexed for the rules and for templates."""

from collections.abc import Container, Iterable
from functools import cached_property
from itertools import chain

from app.engine.space.cards import faces
from app.engine.space.cards.glyphs import Glyph, with_extras_marked
from app.engine.space.cards.kinds import CARD_RULES
from app.engine.space.cards.operations import (
    ByHand,
    Copy,
    Damage,
    Effect,
    Relay,
    Rule,
    Step,
    glyphs_of,
)
from app.engine.space.cards.outline import outline
from app.engine.space.cards.schema import CardSet, Champion, Sheet, Stack
from app.engine.space.cards.terms import needs_of
from app.engine.space.dials import FORMS


class Catalog:
    """Everything that stays the same through a game. A state points into it by id and by path."""

    def __init__(self, cards: CardSet) -> None:
        self.cards = cards
        self.sheet_cards = {sheet.id: sheet for sheet in cards.sheets}
        self.activated = {sheet.id for sheet in cards.sheets if sheet.activated}
        self.champion_cards = {champion.id: champion for champion in cards.champions}
        self.plot_cards = {card.id: card for card in cards.plot_cards}
        self.backs = {stack.id: stack.back.id for stack in cards.skills}
        self.humans = {str(dial.id): dial.sectors for dial in cards.human_dials}
        self.humans_in = {"": self.humans} | {
            city.id: {"city": city.city_dial, "defenders": city.defenders_dial}
            for city in cards.cities
        }
        """The same by a game's `location`."""
        self.city_cards = {city.id: city for city in cards.cities}
        self.trait_cards = {
            card.id: card for card in (*cards.mutations, *cards.scars, *cards.alerts)
        }
        boxed = (*cards.skills, *cards.sheets, *cards.champions, *cards.plot_cards)
        self.second_box = frozenset(card.id for card in boxed if card.box == "second")
        dealt: tuple[Stack | Sheet | Champion, ...] = (
            *cards.skills,
            *cards.sheets,
            *cards.champions,
        )
        self.dealt_first = frozenset(card.id for card in dealt if card.dealt_first)
        self.dials = {form: [d.sectors for d in cards.dials if d.form == form] for form in FORMS}

        self.names = faces.cause_names(cards)
        self.sheets = {sheet.id: faces.sheet_face(sheet) for sheet in cards.sheets}
        self.stacks = {stack.id: faces.stack_face(stack) for stack in cards.skills}
        skills = [skill for stack in cards.skills for skill in (*stack.skills, stack.back)]
        self.skills = {skill.id: faces.skill_face(skill) for skill in skills}
        self.champions = {card.id: faces.champion_face(card) for card in cards.champions}
        self.cities = {city.id: faces.city_face(city) for city in cards.cities}
        self.bosses = {city.boss.id: faces.boss_face(city.boss) for city in cards.cities}
        self.traits = {id_: faces.trait_face(card) for id_, card in self.trait_cards.items()}
        """Mutations, scars and alert levels."""
        self.plots = {c.id: dict(faces.plot_faces(c)) for c in cards.plot_cards if not c.twist}

        self.effects: dict[str, Effect] = {}
        self.rules: dict[str, Rule] = {}
        self.copyable = {skill.id for stack in cards.skills for skill in stack.skills}
        """The front skills, but for those that copy another."""
        self.plot_sides = {
            f"{c.id}/{side}" for c in cards.plot_cards for side in ("device", "hole")
        }
        self.only_hit_on_entry = {*self.champions, *self.bosses}
        self.relays: set[str] = set()
        """The effects that need another player who can roll."""
        self.by_hand: set[str] = set()
        """The cards and effects with a `by_hand` step somewhere inside."""
        self.copying: set[str] = set()
        """The same for a `copy`."""
        outlines = (outline(card) for _, card in CARD_RULES.members(cards))
        for place, found in chain.from_iterable(outlines):
            if not isinstance(found, tuple):
                self.rules[place.path] = found
                continue
            self.effects[place.path] = found
            if any(isinstance(step, Copy) for step in found):
                self.copyable.discard(place.card)
                self.copying.update(place.enclosing)
            if any(isinstance(step, ByHand) for step in found):
                self.by_hand.update(place.enclosing)
            if place.field.startswith("entry") and not all(map(_leads_to_damage, found)):
                self.only_hit_on_entry.discard(place.card)
            if any(isinstance(step, Relay) for step in found):
                self.relays.add(place.path)

    def in_box(self, ids: Iterable[str], extra_cards: Container[str]) -> list[str]:
        """Leave out the second box, but for `extra_cards`."""
        return [id_ for id_ in ids if id_ not in self.second_box or id_ in extra_cards]

    @cached_property
    def glyphs(self) -> dict[str, tuple[Glyph, ...]]:
        """Of every effect, by its path."""
        found = {path: glyphs_of(effect) for path, effect in self.effects.items()}
        for skill in self.skills:
            if overdrive := found.get(path := f"{skill}/overdrive"):
                found[path] = with_extras_marked(overdrive, found[f"{skill}/effects"])
        return found

    @cached_property
    def passive_glyphs(self) -> dict[str, tuple[Glyph, ...]]:
        return {
            sheet.id: tuple(glyph for rule in sheet.passive for glyph in rule.glyphs())
            for sheet in self.cards.sheets
        }

    @cached_property
    def using_number(self) -> set[str]:
        """The cards for which a die's face matters, and not only whether it is a success."""
        return {
            path.partition("/")[0]
            for path, effect in self.effects.items()
            if any(needs_of(step) & {"number", "earlier_number"} for step in effect)
        }


def _leads_to_damage(step: Step) -> bool:
    return isinstance(step, Damage) or any(step.branches())
