"""Drafts made in memory, with no store."""

from dataclasses import replace
from functools import cache

from app.cardsets.cards import Card, cards_of
from app.cardsets.drafts import Draft
from app.cardsets.files import shipped_cards
from app.games import TITLES


@cache
def box_of(game: str) -> Draft:
    title = TITLES[game]
    return Draft(game, title, "Box", tuple(cards_of(title.cards, shipped_cards(title))))


def draft_with(box: Draft, *added: Card, but=()) -> Draft:
    """`but` has the ids to leave out."""
    return replace(box, cards=(*(card for card in box.cards if card.id not in but), *added))


def like(box: Draft, kind: str, parent=None, **fields) -> Card:
    """A card with the fields of the box's first of its kind, but for those given."""
    first = next(card for card in box.cards if card.kind == kind)
    return Card(kind, first.fields | {"id": "mine"} | fields, parent)
