"""The city's districts, and the newspaper that a game ends on."""

import re
from itertools import combinations

import pytest
from msgspec.structs import replace

from app.engine.space.awards import DEEDS
from app.screens.space.front_page import HEADLINES, front_page
from support.flagship import GAME, NAMES
from support.playouts import random_game
from support.staging import TEMPLATES


def finished(seed):
    steps = list(random_game(GAME, NAMES[:3], {"tokens_needed": 3}, seed))
    return steps[-1][0], [entry for step in steps for entry in GAME.narrate(*step)]


@pytest.fixture(scope="module")
def view():
    return GAME.view(finished(1)[0], None)


def headlines(view):
    return {front_page(str(code), view, GAME.catalog).headline for code in range(150)}


def test_three_games_in_a_row_read_differently():
    papers = []
    for seed in (1, 2, 3):
        state, log = finished(seed)
        view = GAME.view(state, None)
        recap = TEMPLATES.get_template("space/recap.html").render(
            recap=GAME.recap(state, log), view=view, catalog=GAME.catalog
        )
        headline = front_page(f"GAME{seed}", view, GAME.catalog).headline
        papers.append({headline, *re.findall("<strong>(.+)</strong>", recap)})

    assert [len(paper) for paper in papers] == [4, 4, 4]
    assert all(len(one & other) <= 1 for one, other in combinations(papers, 2))


def test_every_deed_has_its_words():
    words = TEMPLATES.get_template("space/awards.html").module.AWARDS

    assert set(words) == {*DEEDS, "dares", "favourite", "presence"}


@pytest.mark.parametrize(
    ("ending", "angle"), [({"called_off": True}, "called off"), ({"stalemate": "…"}, "stalemate")]
)
def test_an_unfinished_game_has_headlines_of_its_own(view, ending, angle):
    found = headlines(replace(view, status="lost", **ending))

    assert len(found) == len(HEADLINES[angle])


@pytest.mark.parametrize("status", ["won", "lost"])
def test_a_headline_keeps_a_name_apart_and_tells_only_what_happened(view, status):
    calm = tuple(replace(kaiju, name="{skill}", meltdowns=0) for kaiju in view.kaijus)
    melted = tuple(replace(kaiju, meltdowns=1) for kaiju in calm)

    without, with_one = (headlines(replace(view, status=status, kaijus=k)) for k in (calm, melted))

    assert {name for _, name, _ in without} == {"", "{skill}"}
    assert not any("melts down" in after for *_, after in without)
    assert any("melts down" in after for *_, after in with_one)
