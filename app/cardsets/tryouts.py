"""A playable set around one card, whatever its draft lacks. The shipped box fills in."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from msgspec import json, structs

from app.cardsets.bench import filled
from app.cardsets.cards import Card, Key, free_id, kind_of, model_of, with_id
from app.cardsets.drafts import Draft
from app.engine.game import BadCardsError
from app.engine.title import Game

MOST_STAND_INS = 20


class Staged(NamedTuple):
    cards: Sequence[Card]
    game: Game[Any]
    key: Key
    """The card's, which may have had to take another id."""


class _Family(NamedTuple):
    """A card that has no parent, and then all that it must hold."""

    cards: list[Card]
    tried: int


def among_its_own(draft: Draft, card: Card, box: Draft) -> Staged:
    """Keep as much of the draft as can be played. Raise `BadCardsError` if the card is at fault."""
    rules, family, own = draft.title.cards, _family(draft, card, box), draft.dealt()
    try:
        return _staged(draft, own, family)
    except BadCardsError as error:
        parts = {fault.part for fault in error.faults}
    tops = {kind.id for kind in rules.kinds if kind.field in parts and not kind.parent}
    faulty = {kind.id for kind in rules.kinds if (kind.parent or kind.id) in tops}
    mended = [
        *(c for c in own if c.kind not in faulty),
        *(c for c in box.cards if c.kind in faulty),
    ]
    with suppress(BadCardsError):
        return _staged(draft, mended, family)
    return in_the_box(draft, card, box)


def in_the_box(draft: Draft, card: Card, box: Draft) -> Staged:
    """Take from the draft only the card, and the new cards that it names."""
    family, text = _family(draft, card, box), json.encode(card.fields)
    shipped = {each.id for each in box.cards}
    named = [
        other
        for other in draft.cards
        if other.id not in shipped
        and other.id not in draft.benched
        and other.id != card.id
        and not other.parent
        and json.encode(other.id) in text
    ]
    try:
        return _staged(draft, [*box.cards, *named], family)
    except BadCardsError:
        for cards, renamed in _stand_ins(box, named, family):
            with suppress(BadCardsError):
                return _staged(draft, cards, renamed)
        raise


def _stand_ins(
    box: Draft, named: Sequence[Card], family: _Family
) -> Iterator[tuple[list[Card], _Family]]:
    """A new card may fit only in the place of one of the box's, as a monster needs a deck."""
    head, *inside = family.cards
    for new in (card for card in (*named, head) if not box.find(card.key)):
        for old in [card for card in box.cards if card.kind == new.kind][:MOST_STAND_INS]:
            *others, renamed = (_renamed(card, new.id, old.id) for card in (*named, head))
            cards = {card.key: card for card in (*box.cards, *others)}
            yield list(cards.values()), _Family([renamed, *inside], family.tried)


def _renamed(card: Card, old_id: str, new_id: str) -> Card:
    changed = {
        key: new_id for key, value in card.fields.items() if value == old_id and key != "name"
    }
    return structs.replace(card, fields=card.fields | changed)


def _family(draft: Draft, card: Card, box: Draft) -> _Family:
    rules = draft.title.cards
    kind = kind_of(rules, card)
    top = rules.kind(kind.parent or "") or kind
    if not rules.children(top):
        return _Family([card], 0)
    lent_by = next(each for each in box.cards if each.kind == top.id)
    head = draft.parent_of(card) if kind.parent else card
    own = draft.inside(head) if head else [card]
    own = [c for c in own if c is card or not any(rules.faults_within(model_of(rules, c)))]
    inside = filled(box, top, own, lent_by)
    if kind.parent and card not in inside:  # Its parent holds too many.
        inside = filled(box, top, [card], lent_by)
    cards = [head or lent_by, *inside]
    return _Family(cards, cards.index(card))


def _staged(draft: Draft, cards: Sequence[Card], family: _Family) -> Staged:
    """Put the family among the cards, in the place of any that has its head's key."""
    head = family.cards[0]
    at = next((at for at, card in enumerate(cards) if card.key == head.key), len(cards))
    gone = {head.id} if at < len(cards) else set()
    before, after = (
        [card for card in some if (card.parent or card.id) not in gone]
        for some in (cards[:at], cards[at:])
    )
    taken, added = {card.id for card in (*before, *after)}, list[Card]()
    for card in family.cards:
        parent = added[0].id if added else None
        added.append(structs.replace(with_id(card, free_id(card.id, taken)), parent=parent))
        taken.add(added[-1].id)
    whole = (*before, *added, *after)
    return Staged(whole, replace(draft, cards=whole).game(), added[family.tried].key)
