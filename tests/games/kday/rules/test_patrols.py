"""How hunters are deployed and replaced, and how they move along their tracks."""

import pytest

from app.engine.kday import events as e
from tests.games.kday.positions import (
    ELIMINATED,
    PACIFIC_GAME,
    Position,
    loaded,
    pacific,
    returned,
)

TRIO = {"anvil": "A-1", "first-salute": "B-5", "white-noise": "C-2"}


def after_a_night(space, dice, hunters=TRIO):
    return list(pacific(space, hunters).do("pass", dice).stops.values())


@pytest.mark.parametrize("pips", "123456")
def test_one_die_deploys_three_hunters_at_the_same_stop_of_each_track(pips):
    with loaded(f"1{pips}")[0]:
        game = Position(PACIFIC_GAME, PACIFIC_GAME.setup(["Ada"], {}, "seed")[0])

    assert list(game.stops.values()) == [f"A-{pips}", f"B-{pips}", f"C-{pips}"]


def test_any_hunter_may_be_deployed_on_any_track():
    states = [PACIFIC_GAME.setup(["Ada"], {}, str(seed))[0] for seed in range(60)]

    assert len({(post.foe, post.track) for state in states for post in state.posts}) == 6 * 3


def test_a_retreated_hunter_goes_back_to_the_pool_that_replaces_it():
    game = pacific("lima", TRIO).turn("44444", picks=["first-salute", 0])

    assert set(game.pools[0]) == {"first-salute", "quickblade", "long-thunder", "marathon"}
    assert game.stops == TRIO | {"first-salute": "B-1"}
    assert (game.foe("first-salute").health, game.view.points) == (3, 30)


def test_a_destroyed_hunter_is_discarded():
    game = pacific("lima", TRIO, foes={"first-salute": returned()}).turn("44411")

    assert set(game.pools[0]) == {"quickblade", "long-thunder", "marathon"}
    assert game.view.eliminated == ("first-salute",)


@pytest.mark.parametrize("space", ["quito", "galapagos-waters"])
def test_a_replacement_is_never_deployed_on_the_kaiju(space):
    game = pacific(space, {"marathon": "B-4"}).turn("44444")

    assert [stop + 1 for stop in game.pools[1]] == [1, 2, 3, 5, 6]


def test_a_replacement_rests_for_the_day_while_the_others_patrol():
    game = pacific("lima", TRIO).turn("44444", picks=["marathon", 0]).do("pass", "2")

    assert game.stops == {"anvil": "A-1", "marathon": "B-1", "white-noise": "C-4"}


def test_a_track_stays_empty_once_the_pool_is():
    gone = dict.fromkeys(("quickblade", "long-thunder", "marathon"), ELIMINATED)

    game = pacific("lima", TRIO, foes=gone | {"first-salute": returned()}).turn("44411")

    assert list(game.stops.values()) == ["A-1", "C-2"]


@pytest.mark.parametrize(
    ("dice", "steps"),
    [("14", 1), ("2", 2), ("3", 3), ("4", 0), ("5", 0), ("6", 0), ("12", 3), ("1116", 3)],
)
def test_the_movement_table(dice, steps):
    assert after_a_night("sydney", dice) == [f"A-{1 + steps}", "B-5", f"C-{2 + steps}"]
    assert after_a_night("vancouver", dice) == ["A-1", f"B-{5 - steps}", f"C-{2 + steps}"]


@pytest.mark.parametrize("space", ["the-breach", "anchorage", "california-current"])
def test_only_track_c_moves_when_the_kaiju_is_on_no_track(space):
    assert after_a_night(space, "2") == ["A-1", "B-5", "C-4"]


def test_track_c_loops_from_c6_to_c1():
    assert after_a_night("the-breach", "2", {"anvil": "C-6"}) == ["C-2"]


def test_track_c_goes_clockwise_even_away_from_the_kaiju():
    assert after_a_night("hawaii", "2", {"anvil": "C-2"}) == ["C-4"]


@pytest.mark.parametrize(
    ("space", "start", "stop"),
    [("hawaii", "C-6", "C-1"), ("quito", "B-2", "B-4"), ("galapagos-waters", "B-6", "B-4")],
)
def test_a_hunter_stops_to_battle_the_kaiju(space, start, stop):
    game = pacific(space, {"anvil": start}).do("pass", "3")

    assert (game.stops, game.view.battle.foe) == ({"anvil": stop}, "anvil")


def test_a_1_is_not_rolled_again_once_a_hunter_has_reached_the_kaiju():
    assert after_a_night("santiago", "1") == ["A-1", "B-6", "C-3"]


def test_nobody_patrols_on_a_night_when_the_kaiju_has_walked_into_a_hunter():
    game = pacific("santiago", TRIO, action_points=1).do("move:lima").do("pass")

    assert (game.stops, game.view.step) == (TRIO, "battle")


def test_a_hunter_on_b4_blocks_both_quito_and_its_ocean():
    game = pacific("east-pacific", {"anvil": "B-4"})

    assert "quito" not in game.costs
    assert game.do("move:galapagos-waters").moves == {"engage"}


def test_the_glossarys_worked_patrol():
    game = pacific("san-francisco", TRIO)
    assert game.foe("first-salute").spaces == ("lima",)

    game.do("pass", "13")

    assert [(moved.foe, moved.path) for moved in game.told(e.FoeMoved)] == [
        ("first-salute", ("quito",)),
        ("white-noise", ("south-pacific",)),
        ("first-salute", ("acapulco", "san-francisco")),
        ("white-noise", ("coral-sea", "philippine-sea", "north-pacific")),
    ]
    assert list(game.stops.values()) == ["A-1", "B-2", "C-6"]
    assert game.view.battle.foe == "first-salute"
