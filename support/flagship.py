"""The shipped cards, and copies of them to tamper with."""

from copy import deepcopy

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
