"""The shipped sets, as documents to alter."""

from copy import deepcopy
from functools import cache

from app.cardsets.files import shipped_cards
from app.engine.kday.game import KDAY, PACIFIC

BOTH = (KDAY, PACIFIC)


@cache
def _shipped(game):
    return shipped_cards(next(title for title in BOTH if title.id == game))


def box(title):
    return deepcopy(_shipped(title.id))


def card_in(document, card_id):
    return next(card for part in document.values() for card in part if card["id"] == card_id)


def id_of(title):
    return title.id
