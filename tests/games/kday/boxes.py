"""The shipped sets, as documents to alter."""

from copy import deepcopy

from app.engine.kday.game import KDAY, PACIFIC
from tests.games.kday.positions import SHIPPED

BOTH = (KDAY, PACIFIC)


def box(title):
    return deepcopy(SHIPPED[title.id])


def card_in(document, card_id):
    return next(card for part in document.values() for card in part if card["id"] == card_id)


def id_of(title):
    return title.id
