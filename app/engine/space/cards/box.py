"""A card set, indexed for play."""

from app.engine.space.cards.catalog import catalog_of
from app.engine.space.cards.operations import ByHand, Copy, Damage, Effect, Relay, Rule, Step
from app.engine.space.cards.outline import outline
from app.engine.space.cards.schema import CardSet


class Box:
    """Everything that stays the same through a game. A state points into it by id and by path."""

    def __init__(self, cards: CardSet) -> None:
        self.cards = cards
        self.catalog = catalog_of(cards)
        self.sheets = {sheet.id: sheet for sheet in cards.sheets}
        self.activated = {sheet.id for sheet in cards.sheets if sheet.activated}
        self.champions = {champion.id: champion for champion in cards.champions}
        self.plots = {card.id: card for card in cards.plot_cards}
        self.backs = {stack.id: stack.back.id for stack in cards.skills}
        self.dials = self.catalog.dials

        self.effects: dict[str, Effect] = {}
        self.rules: dict[str, Rule] = {}
        self.copyable = {skill.id for stack in cards.skills for skill in stack.skills}
        """The front skills, but for those that copy another."""
        self.plot_sides = {f"{card}/{side}" for card in self.plots for side in ("device", "hole")}
        self.only_hit_on_entry = {champion.id for champion in cards.champions}
        self.relays: set[str] = set()
        """The effects that need another player who can roll."""
        self.by_hand: set[str] = set()
        """The cards and effects with a `by_hand` step somewhere inside."""
        self.copying: set[str] = set()
        """The same for a `copy`."""
        for place, found in outline(cards):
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


def _leads_to_damage(step: Step) -> bool:
    return isinstance(step, Damage) or any(step.branches())
