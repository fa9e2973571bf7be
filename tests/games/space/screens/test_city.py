"""The skylines and landmarks that a city card may choose."""

import re
from itertools import zip_longest
from typing import get_args

import pytest

from app.engine.space.cards.schema import Landmark, Skyline
from app.engine.space.game import SPACE
from app.screens.assets import shipped_assets
from support.flagship import GAME
from support.staging import TEMPLATES, Stage
from tests.games.space.positions import position

MACROS = TEMPLATES.get_template("space/city.html").module


def pieces_in(html):
    return set(re.findall(r'/(space/(?:skylines/|landmarks/|ruins)[^#"]+)#([^"]+)', html))


def test_every_token_has_a_district_to_ruin_and_the_last_fells_the_landmark():
    for needed in range(1, 31):
        districts = re.findall(r'data-district="(\d+)"', MACROS.city(needed))
        assert set(map(int, districts)) == set(range(needed))
        assert f'wonder" data-district="{needed - 1}"' in MACROS.city(needed, "spa", "keep")


def test_every_skyline_and_landmark_is_light_and_holds_each_piece_that_is_named():
    files = shipped_assets().files
    for skyline, landmark in zip_longest(get_args(Skyline), [None, *get_args(Landmark)]):
        pieces = pieces_in(MACROS.city(6, skyline, landmark) + MACROS.distance(skyline))

        assert [name for file, name in pieces if f'id="{name}"' not in str(files[file].plain)] == []
        assert 1000 < sum(len(files[file].gzipped) for file in dict(pieces)) < 2400


@pytest.mark.parametrize("status", ["playing", "won"])
def test_a_tv_names_its_own_city_and_no_other(status):
    state = position({}, {}).state
    state.location, state.status = "bad-soaken", status

    html = Stage(SPACE, GAME, state, state.names, None).page()

    assert set(re.findall(r'data-skyline="(\w+)"', html)) == {"spa"}
    assert dict(pieces_in(html)).keys() == {
        "space/ruins.svg",
        "space/skylines/spa.svg",
        "space/landmarks/teapot.svg",
    }
