"""A set as it is being worked on. Each edit returns the new list of cards, or raises."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, get_args

from msgspec.structs import replace

from app.cardsets.cards import (
    Card,
    Key,
    benched,
    document_of,
    face_of,
    flaws_of,
    free_id,
    in_document_order,
    kind_of,
    names_in,
    with_causes,
    with_id,
)
from app.cardsets.errors import NotFoundError, StaleError, WorkshopError
from app.cardsets.fault_words import in_form_words
from app.cardsets.formats.limits import MAX_CARDS
from app.engine.card_kinds import CardKind, Fault
from app.engine.game import BadCardsError, CardDocument
from app.engine.title import Game, Title
from app.store.set_queries import Publication


@dataclass(frozen=True)
class Draft:
    """Every card is valid by itself, but the set need not be playable."""

    id: str
    title: Title
    name: str
    cards: tuple[Card, ...]
    edition: int = 0
    """Rises with each change to the cards."""
    parent: str | None = None
    """The revision that was published last, or else copied. The shipped set has none."""
    publications: tuple[Publication, ...] = ()
    """Newest first."""

    @property
    def is_shipped(self) -> bool:
        return self.parent is None

    def require_own(self) -> None:
        if self.is_shipped:
            raise WorkshopError("The shipped set can't be changed. Copy it, and change the copy.")

    def require_edition(self, edition: int) -> None:
        if edition != self.edition:
            raise StaleError("The draft has changed since you opened this page. Look again.")

    def find(self, key: Key) -> Card | None:
        return next((card for card in self.cards if card.key == key), None)

    def card(self, key: Key) -> Card:
        if card := self.find(key):
            return card
        raise NotFoundError("This set has no such card. It may have been renamed or removed.")

    def unchanged(self, key: Key, stamp: str) -> Card:
        card = self.find(key)
        if card is None:
            raise StaleError("This card has been renamed or removed since you opened it.")
        if card.stamp != stamp:
            raise StaleError("This card has been changed somewhere else since you opened it.")
        return card

    def name_of(self, card: Card) -> str:
        return str(card.fields.get("name") or face_of(self.title.cards, card).name)

    def with_free_id(self, card: Card) -> Card:
        """Authors never see an id, so a new card's gives way to one that is in use."""
        if _fixed_ids(kind_of(self.title.cards, card)):
            return card
        taken = {*(other.id for other in self.cards), *self.title.cards.reserved_ids}
        return with_id(card, free_id(card.id, taken))

    @cached_property
    def benched(self) -> set[str]:
        return benched(self.title.cards, self.cards)

    def bench(self) -> list[Card]:
        return [card for card in self.in_document_order() if card.id in self.benched]

    def dealt(self) -> list[Card]:
        return [card for card in self.in_document_order() if card.id not in self.benched]

    def parent_of(self, card: Card) -> Card | None:
        return self.find((kind_of(self.title.cards, card).parent or "", card.parent or ""))

    def room_in(self, parent: Card, kind: CardKind) -> int:
        """How many more cards of a kind it takes. With no limit, there is always room for one."""
        held = sum(card.kind == kind.id for card in self.inside(parent))
        return max(kind.per_parent - held, 0) if kind.per_parent else 1

    def inside(self, parent: Card) -> list[Card]:
        kinds = {kind.id for kind in self.title.cards.children(kind_of(self.title.cards, parent))}
        return [card for card in self.cards if card.kind in kinds and card.parent == parent.id]

    def whole_stamp(self, card: Card) -> str:
        return "".join(each.stamp for each in (card, *self.inside(card)))

    def in_document_order(self) -> list[Card]:
        return in_document_order(self.title.cards, self.cards)

    def has_room_for(self, kind: CardKind) -> bool:
        ids = _fixed_ids(kind)
        return not ids or any(self.find((kind.id, card_id)) is None for card_id in ids)

    def publication(self, number: int) -> Publication:
        for publication in self.publications:
            if publication.number == number:
                return publication
        raise NotFoundError("This set has no such revision.")

    def game(self) -> Game[Any]:
        """Bind all but the bench to the rules, or raise `BadCardsError`. It can take a while."""
        rules = self.title.cards
        try:
            return self.title.with_cards(document_of(rules, self.cards))
        except BadCardsError as error:
            faults = with_causes(rules, self.cards, error.faults)
            raise BadCardsError(self._worded(faults)) from None

    def playable(self) -> CardDocument:
        """Return what `game` is made from, or raise as it does."""
        self.game()
        return document_of(self.title.cards, self.cards)

    def publishable(self) -> CardDocument:
        """Like `playable`, but a flaw is refused too."""
        if flaws := self.flaws():
            raise BadCardsError(flaws)
        return self.playable()

    def is_whole(self) -> bool:
        """Whether no card holds more others than it should, which JSON's nesting needs."""
        try:
            document_of(self.title.cards, self.cards)
        except BadCardsError:
            return False
        return True

    def faults(self) -> list[Fault]:
        try:
            self.game()
        except BadCardsError as error:
            return list(error.faults)
        return []

    def flaws(self) -> list[Fault]:
        return self._worded(flaws_of(self.title.cards, self.dealt()))

    def publishing_faults(self) -> list[Fault]:
        return self.faults() + self.flaws()

    def with_new(self, card: Card) -> list[Card]:
        if len(self.cards) >= MAX_CARDS:
            raise WorkshopError(f"A set may have up to {MAX_CARDS:,} cards.")
        self._require_free_id(card)
        return [*self.cards, card]

    def with_changed(self, key: Key, stamp: str, card: Card) -> list[Card]:
        """Put `card` in the place of the one under `key`, which must still have that stamp."""
        old = self.unchanged(key, stamp)
        self._require_free_id(card, old)
        moved = {inner.key: replace(inner, parent=card.id) for inner in self.inside(old)}
        return [card if other is old else moved.get(other.key, other) for other in self.cards]

    def without(self, key: Key, stamp: str) -> list[Card]:
        """The cards inside it go too, so this takes its `whole_stamp`."""
        old = self.find(key)
        if old is None or self.whole_stamp(old) != stamp:
            raise StaleError("This card, or one in it, has changed since you opened it.")
        gone = {card.key for card in (old, *self.inside(old))}
        return [card for card in self.cards if card.key not in gone]

    def replaced_by(self, cards: Sequence[Card], edition: int) -> Sequence[Card]:
        """All at once, and only if the admin has seen what they are replacing."""
        self.require_edition(edition)
        return cards

    def _worded(self, faults: Sequence[Fault]) -> list[Fault]:
        rules, names = self.title.cards, names_in(self.cards)
        cards = {card.id: card for card in self.cards}
        return [in_form_words(rules, fault, cards.get(fault.card), names) for fault in faults]

    def _require_free_id(self, card: Card, old: Card | None = None) -> None:
        rules = self.title.cards
        for other in self.cards:
            if other.id == card.id and other is not old:
                problem = f"is already taken, among the {kind_of(rules, other).plural}"
                raise BadCardsError([Fault(kind_of(rules, card).field, card.id, "id", problem)])


def _fixed_ids(kind: CardKind) -> tuple[str, ...]:
    """A kind that has them, such as one for each side, has only so many cards."""
    return get_args(kind.model.model_fields["id"].annotation)
