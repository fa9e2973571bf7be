"""What the card editor sends, and what that does to a draft."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from msgspec import structs

from app.cardsets.cards import Card, flaws_of, valid_card
from app.cardsets.drafts import Draft
from app.cardsets.errors import StaleError
from app.cardsets.formats.json_file import parse_json
from app.cardsets.formats.limits import UnreadableError
from app.cardsets.places import Place, places
from app.engine.card_kinds import CardKind, CardRules, Fault
from app.engine.game import BadCardsError

PLACE = "place"
"""The name of the editor's own field, among the faults of the card's."""


def read_card(rules: CardRules, kind: CardKind, text: str) -> Card:
    """Raise `BadCardsError` unless `text` is the JSON of a valid card with no flaw."""
    try:
        card = valid_card(rules, kind, parse_json(text.encode()))
    except UnreadableError as error:
        raise BadCardsError([Fault(kind.field, "", "", str(error))]) from None
    if flaws := flaws_of(rules, [card]):
        raise BadCardsError(flaws)
    return card


@dataclass(frozen=True)
class Edit:
    kind: CardKind
    card: Card
    was: str = ""
    """The id that the card had when it was opened. A new card had none."""
    stamp: str = ""
    place: str = ""
    """The id of a `Place`. A card that stays where it is needs none."""
    like: str = ""
    """The id of the card that a new one was copied from."""

    def applied_to(self, draft: Draft) -> Sequence[Card]:
        """Raise `BadCardsError` if the set has no room for the card, or else `WorkshopError`."""
        return self._changed(draft) if self.was else self._added(draft)

    def _changed(self, draft: Draft) -> list[Card]:
        """A card that moves to a taken place swaps with its holder."""
        old = draft.unchanged((self.kind.id, self.was), self.stamp)
        place = self._place_in(draft) if self.place else None
        card = structs.replace(self.card, parent=place.parent.id if place else old.parent)
        cards = draft.with_changed(old.key, self.stamp, card)
        if place and place.holder and place.holder != old:
            here, there = draft.cards.index(old), draft.cards.index(place.holder)
            cards[here], cards[there] = structs.replace(place.holder, parent=old.parent), card
        return cards

    def _added(self, draft: Draft) -> Sequence[Card]:
        """A new card replaces the holder of its place. A copy gets copies of the cards inside."""
        card = self.card
        if self.kind.parent:
            place = self._place_in(draft)
            card = structs.replace(card, parent=place.parent.id)
            if place.holder:
                return draft.with_changed(place.holder.key, place.holder.stamp, card)
        original = draft.find((self.kind.id, self.like))
        if self.like and original is None and draft.title.cards.children(self.kind):
            raise StaleError("The card that this copies has been renamed or removed.")
        draft = replace(draft, cards=tuple(draft.with_new(card)))
        for inner in draft.inside(original) if original else ():
            copy = Card(inner.kind, inner.fields | {"id": draft.free_id(inner.id)}, card.id)
            draft = replace(draft, cards=tuple(draft.with_new(copy)))
        return draft.cards

    def _place_in(self, draft: Draft) -> Place:
        for place in places(draft, self.kind):
            if place.id == self.place:
                return place
        problem = "has changed since you opened this page; reload it, and your work stays"
        if not self.place:
            problem = f"choose where in a {self.kind.parent} it goes"
        raise BadCardsError([Fault(self.kind.field, self.card.id, PLACE, problem)])
