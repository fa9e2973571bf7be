"""The skill of each of the Pacific's four kaijus."""

import pytest

from app.engine.kday.game import PACIFIC
from tests.games.kday.positions import pacific, tampered


def test_keelfin_steps_into_an_ocean_free_once_a_day():
    game = pacific(kaiju="keelfin").do("move:east-pacific")
    assert (game.view.action_points, game.costs["south-pacific"]) == (4, 1)

    assert game.do("pass").costs["south-pacific"] == 0


def test_keelfins_free_step_may_be_any_step_of_a_route_and_needs_no_action_point():
    assert pacific("hong-kong", kaiju="keelfin").costs["philippine-sea"] == 1
    assert pacific("manila", kaiju="keelfin", action_points=0).costs == {"philippine-sea": 0}


def test_the_breach_is_no_ocean_for_keelfin():
    assert pacific("east-pacific", kaiju="keelfin").costs["the-breach"] == 1


def test_shorebreaker_steps_from_an_ocean_into_a_city_free_once_a_day():
    game = pacific("north-pacific", kaiju="shorebreaker")
    assert (game.costs["tokyo"], game.costs["bering-sea"]) == (0, 1)

    game.do("move:tokyo").do("move:north-pacific")

    assert (game.view.action_points, game.costs["hawaii"]) == (3, 1)
    assert game.do("pass").costs["hawaii"] == 0


def test_shorebreaker_pays_from_city_to_city():
    assert pacific("tokyo", kaiju="shorebreaker").costs["shanghai"] == 1


def test_the_breach_is_no_ocean_for_shorebreaker():
    game = tampered(PACIFIC, "cities", hawaii={"links": ["the-breach"]})

    assert pacific(kaiju="shorebreaker", game=game).costs["hawaii"] == 1


@pytest.mark.parametrize(
    ("kaiju", "dice", "left"),
    [
        ("bilespit", "522222", 4),
        ("bilespit", "552222", 2),
        ("bilespit", "555522", 1),
        ("keelfin", "552222", 3),
    ],
)
def test_bilespit_destroys_one_more_army_unit(kaiju, dice, left):
    assert pacific("lima", kaiju=kaiju, army={"lima": 4}).attack(dice).left_of("lima") == (4, left)


@pytest.mark.parametrize(("kaiju", "health"), [("barnacle-back", 3), ("keelfin", 2)])
def test_barnacle_back_has_an_extra_dodge_in_the_first_turn_only(kaiju, health):
    game = pacific("lima", {"marathon": "B-5"}, kaiju=kaiju)

    assert game.turn("11111", "44111").turn("21111", "44411").view.health == health


def test_barnacle_backs_extra_dodge_is_no_help_against_an_air_strike():
    game = pacific("bering-sea", kaiju="barnacle-back", health=3).do("regenerate", "111111")

    assert game.settle(dice="41111").view.health == 2


def test_a_free_step_leaves_the_day_whole_for_regenerating():
    game = pacific("manila", kaiju="keelfin", health=1).do("move:philippine-sea")

    assert "regenerate" in game.moves
