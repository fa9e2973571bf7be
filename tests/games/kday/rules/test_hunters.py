"""Each hunter's power, and the glossary's examples of what is adjacent."""

import pytest

from tests.games.kday.positions import pacific


def test_glossary_example_1_quickblade_on_c2_leaps_at_a_kaiju_in_hawaii():
    game = pacific("california-current", {"quickblade": "C-2"}).do("move:hawaii")

    assert (game.stops, game.view.battle.foe) == ({"quickblade": "C-1"}, "quickblade")
    assert game.view.action_points == 3


def test_quickblade_cannot_be_slipped_past():
    game = pacific("california-current", {"quickblade": "C-2"}, action_points=2)

    assert game.costs == {"hawaii": 1}


def test_quickblade_ignores_a_neighbouring_space_that_is_off_its_track():
    game = pacific("coral-sea", {"quickblade": "C-2"}).do("move:the-breach")

    assert game.view.battle is None


def test_quickblade_leaps_when_its_patrol_ends_next_to_the_kaiju():
    game = pacific("vancouver", {"quickblade": "B-4"}).do("pass", "2")

    assert (game.stops, game.view.step, game.view.day) == ({"quickblade": "B-1"}, "battle", 1)


def test_quickblade_deployed_next_to_the_kaiju_rests_that_day_and_leaps_at_dawn():
    game = pacific("hawaii", {"marathon": "C-1"}).turn("44444", picks=["quickblade", 1])
    assert (game.stops, game.view.battle) == ({"quickblade": "C-2"}, None)

    game.do("pass")

    assert (game.stops, game.view.step) == ({"quickblade": "C-1"}, "battle")
    assert (game.turn("44444", picks=["anvil"]).view.day, game.view.action_points) == (2, 4)


@pytest.mark.parametrize(
    ("space", "health"),
    [("san-francisco", 5), ("anchorage", 6), ("california-current", 6), ("acapulco", 6)],
)
def test_glossary_example_2_long_thunder_on_b1_fires_only_into_san_francisco(space, health):
    game = pacific(space, {"long-thunder": "B-1"})
    assert game.foe().threatens == ("san-francisco",)

    assert game.do("pass", "4").view.health == health


@pytest.mark.parametrize("stop", ["B-3", "B-5"])
@pytest.mark.parametrize("space", ["quito", "galapagos-waters"])
def test_glossary_note_both_spaces_of_b4_are_adjacent_to_b3_and_b5(space, stop):
    assert pacific(space, {"long-thunder": stop}).do("pass", "4").view.health == 5


@pytest.mark.parametrize(
    ("space", "stop", "health"), [("hawaii", "C-6", 5), ("vancouver", "B-6", 6)]
)
def test_only_a_loops_two_ends_are_adjacent(space, stop, health):
    assert pacific(space, {"long-thunder": stop}).do("pass", "4").view.health == health


@pytest.mark.parametrize(("stop", "health"), [("B-4", 5), ("B-2", 6)])
def test_long_thunder_fires_from_where_its_patrol_ends(stop, health):
    assert pacific("vancouver", {"long-thunder": stop}).do("pass", "2").view.health == health


def test_long_thunder_does_not_fire_on_the_day_it_is_deployed():
    game = pacific("lima", {"marathon": "B-5"}).turn("44444", picks=["long-thunder", 5])

    assert game.do("pass").view.health == 6


@pytest.mark.parametrize(("dice", "stop"), [("14", "C-3"), ("3", "C-5"), ("4", "C-1")])
def test_marathon_goes_1_space_further_whenever_it_moves(dice, stop):
    assert pacific(hunters={"marathon": "C-1"}).do("pass", dice).stops == {"marathon": stop}


def test_marathon_still_stops_at_the_kaiju():
    assert pacific("santiago", {"marathon": "B-5"}).do("pass", "3").stops == {"marathon": "B-6"}


def test_first_salute_costs_1_health_as_the_battle_begins():
    game = pacific("lima", {"first-salute": "B-5"}).do("engage", "22222")
    assert game.view.health == 5

    assert game.settle(dice="11111").turn().view.health == 5


def test_anvil_has_an_extra_dodge_in_every_battle_turn():
    game = pacific("lima", {"anvil": "B-5"}).turn("44111").turn("44411", "31111")

    assert game.foe().health == 2


def test_white_noise_leaves_one_reroll_in_each_battle_turn():
    game = pacific("lima", {"white-noise": "B-5"})

    for move in ("engage", "fight"):
        assert game.do(move, "22222").do("reroll:2", "2").moves == {"settle"}
        game.settle(dice="11111")
