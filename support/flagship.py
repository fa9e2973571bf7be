"""The shipped cards, and copies of them to tamper with."""

from copy import deepcopy

from app.cardsets.cards import cards_of, document_of, valid_card
from app.cardsets.files import shipped_cards
from app.engine.space.game import SPACE

DOCUMENT = shipped_cards(SPACE)
GAME = SPACE.with_cards(DOCUMENT)
CARDS = GAME.catalog.cards
NAMES = ("Gnash", "Bonk", "Slurp", "Thud", "Zap")


def document():
    return deepcopy(DOCUMENT)


def card(document, card_id):
    """Find a card of any kind, to edit in place."""
    cards = [card for part in document.values() for card in part]
    cards += [skill for stack in document["skills"] for skill in (*stack["skills"], stack["back"])]
    return next(card for card in cards if card["id"] == card_id)


def game_with(kind, fields):
    """Put the card in the place of the first of its kind, or of the same form or side."""
    shipped = cards_of(SPACE.cards, DOCUMENT)
    new = valid_card(SPACE.cards, SPACE.cards.kind(kind), fields)
    kin = [c for c in shipped if c.kind == kind and c.fields.get("form") == fields.get("form")]
    old = next((card for card in kin if card.id == new.id), kin[0])
    cards = [
        type(card)(kind, new.fields, old.parent)
        if card is old
        else type(card)(card.kind, card.fields, new.id if card.parent == old.id else card.parent)
        for card in shipped
    ]
    return SPACE.with_cards(document_of(SPACE.cards, cards)), new
