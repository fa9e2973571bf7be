"""The Breach and the walls."""

import pytest

from tests.games.kday.positions import PACIFIC_GAME, Position, pacific

WALLS = [
    ("anchorage-wall", "anchorage", "bering-sea"),
    ("san-francisco-wall", "san-francisco", "california-current"),
    ("sydney-wall", "sydney", "coral-sea"),
]


@pytest.mark.parametrize("seed", "abc")
def test_the_player_picks_one_of_4_kaijus_and_starts_at_the_breach(seed):
    game = Position(PACIFIC_GAME, PACIFIC_GAME.setup(["Ada"], {}, seed)[0])
    assert len(game.moves) == 4

    view = game.do("choose:keelfin").view

    assert (view.kaiju, view.space, view.action_points) == ("keelfin", "the-breach", 4)


def test_a_kaiju_that_flees_goes_to_the_breach():
    game = pacific("santiago", {"anvil": "B-6"}).turn().do("retreat")

    assert (game.view.space, game.view.action_points) == ("the-breach", 0)


@pytest.mark.parametrize("from_land", [False, True])
@pytest.mark.parametrize(("wall", "city", "ocean"), WALLS)
def test_a_wall_blocks_its_path_until_it_is_destroyed_from_either_side(
    wall, city, ocean, from_land
):
    here, there = (city, ocean) if from_land else (ocean, city)
    game = pacific(here).attack("444222", wall)
    assert (game.view.space, game.view.action_points, game.left_of(wall)) == (here, 3, (1, 0))
    assert game.costs.get(there) != 1

    game.attack("333222", wall)

    assert (game.costs[there], game.view.points) == (1, 10)
    assert f"attack:{wall}" not in game.moves


def test_a_wall_can_be_walked_round():
    assert pacific("coral-sea").costs["sydney"] == 2


def test_a_wall_has_no_army_to_fire_back():
    assert pacific("sydney", army={"sydney": 2}).attack("111222", "sydney-wall").view.health == 6


def test_a_special_attack_can_finish_a_wall():
    game = pacific("coral-sea").attack("333222", "sydney-wall").do("ray:buildings", "1")

    assert game.costs["sydney"] == 1
