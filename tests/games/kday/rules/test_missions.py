"""The Pacific's six missions. In these positions a city is worth 20 and a wall 10."""

import pytest

from tests.games.kday.positions import BONUS, PACIFIC_GAME, pacific


def test_a_game_has_one_of_six_missions_unless_they_are_turned_off():
    drawn = {PACIFIC_GAME.setup(["Ada"], {}, str(seed))[0].objective for seed in range(40)}

    assert len(drawn - {None}) == len(drawn) == 6
    assert PACIFIC_GAME.setup(["Ada"], {"mission": False}, "seed")[0].objective is None


@pytest.mark.parametrize(
    ("mission", "not_enough", "last"),
    [
        ("take-the-north", "anchorage vancouver san-francisco acapulco quito", "hawaii"),
        ("world-tour", "vancouver anchorage lima sydney", "tokyo"),
        ("open-the-gates", "anchorage-wall sydney-wall san-francisco", "san-francisco-wall"),
        ("big-game", "san-francisco lima hawaii", "tokyo"),
        ("big-game", "sydney tokyo", "lima"),
    ],
)
def test_a_mission_of_destruction_pays_once_as_its_last_target_falls(mission, not_enough, last):
    game = pacific(objective=mission).raze(*not_enough.split())
    objective, points = game.view.objective, game.view.points
    assert (objective.standing, objective.needed - objective.done) == ("open", 1)

    points += BONUS + (10 if last.endswith("wall") else 20)
    assert (game.raze(last).view.points, game.view.objective.standing) == (points, "met")
    assert game.raze("santiago").view.points == points + 20


@pytest.mark.parametrize(
    ("razed", "end", "bonus"),
    [
        ("lima hawaii", "the-breach", BONUS),
        ("hawaii sydney-wall", "the-breach", BONUS),
        ("lima hawaii", "east-pacific", 0),
        ("hawaii lima", "the-breach", 0),
        ("lima", "the-breach", 0),
    ],
)
def test_last_stop_hawaii_needs_hawaii_last_and_a_finish_on_the_breach(razed, end, bonus):
    game = pacific(objective="last-stop-hawaii", day=14).raze(*razed.split())

    assert game.set(space=end, points=100).do("pass").view.points == 100 + bonus


def test_last_stop_hawaii_fails_as_another_city_falls():
    game = pacific(objective="last-stop-hawaii").raze("lima", "hawaii")
    assert game.view.objective.standing == "open"

    assert game.raze("tokyo").view.objective.standing == "failed"


def test_last_stop_hawaiis_bonus_counts_towards_an_early_win():
    game = pacific(objective="last-stop-hawaii", points=280 - BONUS).raze("hawaii")
    assert "claim" not in game.moves

    view = game.do("move:the-breach").do("claim").view

    assert (view.ending, view.points) == ("won", 300)


def test_last_stop_hawaii_can_be_won_by_fleeing_the_last_battle():
    game = pacific("hawaii", {"anvil": "C-6"}, objective="last-stop-hawaii", day=14)
    game.set(points=280 - BONUS).attack("444444").do("pass", "2").turn()

    assert game.do("retreat").view.ending == "won"


def santiago():
    return pacific("santiago", objective="light-touch", buildings={"santiago": 2})


@pytest.mark.parametrize(
    ("rolls", "bonus"),
    [
        ([("333322", "")], BONUS),
        ([("333222", ""), ("333442", "")], BONUS),
        ([("333366", "army-army")], BONUS),
        ([("333366", "light-light")], BONUS),
        ([("333222", ""), ("333444", "")], BONUS),
        ([("333622", "light")], 0),
        ([("444222", "")], 0),
        ([("333444", "")], 0),
        ([("336222", "light"), ("333322", "")], 0),
    ],
)
def test_light_touch_needs_santiago_destroyed_by_3s_and_no_wild(rolls, bonus):
    game = santiago()
    for dice, wilds in rolls:
        game.attack(dice, wilds=wilds)

    assert game.view.points == 20 + bonus
    assert game.view.objective.standing == ("met" if bonus else "failed")


def test_light_touch_is_spoilt_by_a_special_attack():
    assert santiago().attack("333222").do("ray:buildings", "1").view.points == 20


def test_light_touch_minds_no_other_city():
    game = santiago().raze("lima").do("move:santiago").attack("333322")

    assert game.view.points == 40 + BONUS


@pytest.mark.parametrize("mission", PACIFIC_GAME.catalog.objectives)
def test_a_mission_left_undone_neither_costs_points_nor_stops_a_win(mission):
    view = pacific(objective=mission, points=300, day=14).do("pass").view

    assert (view.ending, view.points) == ("won", 300)
