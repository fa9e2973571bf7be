"""What the card editor sends, and what that does to a draft."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from msgspec import structs

from app.cardsets.cards import Card, flaws_of, valid_card
from app.cardsets.drafts import Draft
from app.cardsets.errors import StaleError
from app.cardsets.formats.json_file import parse_json
from app.cardsets.formats.limits import UnreadableError
from app.engine.card_kinds import CardKind, CardRules, Fault
from app.engine.game import BadCardsError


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
    parent: str = ""
    """The id of the card in which a new one was begun. With no room there, it goes on the bench."""
    like: str = ""
    """The id of the card that a new one was copied from."""

    def applied_to(self, draft: Draft) -> Sequence[Card]:
        """Raise `BadCardsError` if the card's id is taken, or else `WorkshopError`."""
        if not self.was:
            return self._added(draft)
        old = draft.unchanged((self.kind.id, self.was), self.stamp)
        return draft.with_changed(
            old.key, self.stamp, structs.replace(self.card, parent=old.parent)
        )

    def imagined_in(self, draft: Draft) -> tuple[Draft, Card]:
        """Return the draft and the card as if it were saved, whatever has changed meanwhile."""
        if old := draft.find((self.kind.id, self.was)):
            edit = replace(self, stamp=old.stamp)
        else:
            like = self.like if draft.find((self.kind.id, self.like)) else ""
            edit = replace(self, card=draft.with_free_id(self.card), was="", like=like)
        imagined = replace(draft, cards=tuple(edit.applied_to(draft)))
        return imagined, imagined.card(edit.card.key)

    def _added(self, draft: Draft) -> Sequence[Card]:
        """A copy gets copies of the cards inside."""
        card, parent = self.card, draft.find((self.kind.parent or "", self.parent))
        if parent and draft.room_in(parent, self.kind):
            card = structs.replace(card, parent=parent.id)
        original = draft.find((self.kind.id, self.like))
        if self.like and original is None and draft.title.cards.children(self.kind):
            raise StaleError("The card that this copies has been renamed or removed.")
        draft = replace(draft, cards=tuple(draft.with_new(card)))
        for inner in draft.inside(original) if original else ():
            copy = draft.with_free_id(structs.replace(inner, parent=card.id))
            draft = replace(draft, cards=tuple(draft.with_new(copy)))
        return draft.cards
