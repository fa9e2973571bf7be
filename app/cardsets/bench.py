"""Getting cards on and off the bench, several at a time. `benched` says what lies there."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from msgspec import structs

from app.cardsets.cards import Card, Key, extras_in, free_id, valid_card, with_id
from app.cardsets.drafts import Draft
from app.cardsets.errors import StaleError, WorkshopError
from app.engine.card_kinds import CardKind
from app.engine.game import BadCardsError


def spare_for(draft: Draft, kind: CardKind) -> list[Card]:
    """List the cards that could go in a new card of this kind."""
    inner = {child.id for child in draft.title.cards.children(kind)}
    return [card for card in draft.cards if card.kind in inner and card.parent is None]


def lender(draft: Draft, box: Draft, kind: CardKind) -> Card:
    """Pick the box's card that fills the gaps of a new one. Each new one gets the next."""
    shipped = [card for card in box.cards if card.kind == kind.id]
    extras = extras_in(box.title.cards, shipped)
    usual = [card for card in shipped if card not in extras] or shipped
    return usual[sum(card.kind == kind.id for card in draft.cards) % len(usual)]


def filled(box: Draft, kind: CardKind, own: Sequence[Card], lent_by: Card) -> list[Card]:
    """Return just as many cards as a parent of this kind holds: `own` first, then lent ones."""
    offered = [
        *own,
        *(card for card in box.inside(lent_by) if card.key not in {c.key for c in own}),
    ]
    return [
        card
        for child in box.title.cards.children(kind)
        for card in [card for card in offered if card.kind == child.id][: child.per_parent]
    ]


def gathered(
    draft: Draft, box: Draft, kind: CardKind, name: str, ids: Collection[str]
) -> Sequence[Card]:
    """Put spare cards in a new parent. Copies from the box fill it up, so that it is dealt."""
    own = [card for card in spare_for(draft, kind) if card.id in ids]
    if len(own) < len(set(ids)):
        raise StaleError("The bench has changed since you opened this page. Look again.")
    if not own:
        raise WorkshopError(f"Tick the cards that go in the new {kind.name}.")
    lent_by = lender(draft, box, kind)
    inside = filled(box, kind, own, lent_by)
    for child in draft.title.cards.children(kind):
        if any(card.kind == child.id and card not in inside for card in own):
            things = child.name if child.per_parent == 1 else child.plural
            raise WorkshopError(f"A {kind.name} holds {child.per_parent} {things}. Tick fewer.")
    parent = draft.with_free_id(_plain(draft, kind, name, lent_by))
    draft = replace(draft, cards=(*(card for card in draft.cards if card not in own), parent))
    for card in inside:
        inner = draft.with_free_id(structs.replace(card, parent=parent.id))
        draft = replace(draft, cards=tuple(draft.with_new(inner)))
    return draft.cards


def dissolved(draft: Draft, key: Key, stamp: str) -> list[Card]:
    """Like `Draft.without`, but the cards inside go on the bench."""
    rest = draft.without(key, stamp)
    return [*rest, *(structs.replace(card, parent=None) for card in draft.inside(draft.card(key)))]


def with_bench_of(draft: Draft, cards: Sequence[Card]) -> list[Card]:
    """Add the draft's bench to a revision's cards, but for what they hold already."""
    held, taken = {card.key: card.fields for card in cards}, {card.id for card in cards}
    bench = [card for card in draft.bench() if held.get(card.key) != card.fields]
    ids: dict[str | None, str] = {}
    for card in bench:
        ids[card.id] = free_id(card.id, taken)
        taken.add(ids[card.id])
    kept = (structs.replace(with_id(c, ids[c.id]), parent=ids.get(c.parent)) for c in bench)
    return [*cards, *kept]


def _plain(draft: Draft, kind: CardKind, name: str, like: Card) -> Card:
    """Make a card with only the fields that a new one starts with."""
    fields = {
        key: field.examples[0] if field.examples else like.fields[key]
        for key, field in kind.model.model_fields.items()
        if field.is_required() or field.examples
    }
    try:
        return valid_card(draft.title.cards, kind, fields | {"id": f"new-{kind.id}", "name": name})
    except BadCardsError as error:
        raise WorkshopError(f"The {kind.name}'s name {error.faults[0].problem}.") from None
