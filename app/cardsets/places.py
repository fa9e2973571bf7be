"""Where a card can lie inside another, as a skill lies in a stack, and moving it there."""

from collections import defaultdict
from dataclasses import dataclass

from msgspec.structs import replace

from app.cardsets.cards import Card, Key, kind_of
from app.cardsets.drafts import Draft
from app.cardsets.errors import StaleError
from app.engine.card_kinds import CardKind


@dataclass(frozen=True)
class Place:
    parent: Card
    holder: Card | None = None

    @property
    def id(self) -> str:
        return (self.holder or self.parent).id


def places(draft: Draft, kind: CardKind) -> list[Place]:
    """List the taken places for cards of a kind, and a free one in each parent that has room.

    Unfinished parents come first.
    """
    held: defaultdict[str | None, list[Card]] = defaultdict(list)
    for card in draft.cards:
        if card.kind == kind.id:
            held[card.parent].append(card)
    found: list[Place] = []
    for parent in sorted(draft.cards, key=lambda card: card.id not in draft.benched):
        if parent.kind == kind.parent:
            found += (Place(parent, holder) for holder in held[parent.id])
            if kind.per_parent is None or len(held[parent.id]) < kind.per_parent:
                found.append(Place(parent))
    return found


def moved(draft: Draft, key: Key, place_id: str) -> list[Card]:
    """With no place, the card goes on the bench. A place's holder goes where the card was."""
    card = draft.card(key)
    others = [other for other in draft.cards if other is not card]
    if not place_id:
        return [*others, replace(card, parent=None)]
    found = places(draft, kind_of(draft.title.cards, card))
    place = next((place for place in found if place.id == place_id), None)
    if place is None:
        raise StaleError("That place has changed since you opened this page. Look again.")
    placed = replace(card, parent=place.parent.id)
    if place.holder is None:
        return [*others, placed]
    swap = {place.holder.key: placed, card.key: replace(place.holder, parent=card.parent)}
    return [swap.get(other.key, other) for other in draft.cards]
