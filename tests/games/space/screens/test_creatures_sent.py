"""A page loads a file for each creature that it names, so it names only its table's."""

import re

import pytest

from app.engine.space.game import SPACE
from support.flagship import GAME
from support.staging import Stage
from tests.games.space.positions import position


@pytest.mark.parametrize("seat", [0, None], ids=["phone", "tv"])
def test_a_page_names_its_own_kaijus_and_champions_and_no_others(seat):
    state = position({"sheet": "pterror"}, {"sheet": "lord-bonk"}, champions=["wheel-clamp"]).state
    cards = [*GAME.catalog.sheets.values(), *GAME.catalog.champions.values()]

    html = Stage(SPACE, GAME, state, state.names, seat).page()

    named = set(re.findall(r"/creatures/([\w-]+)\.svg", html)) & {card.art for card in cards}
    assert named == {"pterodactylus", "gorilla", "walking-turret"}
