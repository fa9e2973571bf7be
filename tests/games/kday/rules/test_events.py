"""The six events of Annex A."""

import pytest

from app.engine.kday.game import KDAY
from tests.games.kday.positions import facing, japan, tampered

GARRISONED = tampered(KDAY, "cities", nagoya={"army": 2}, niigata={"army": 2}, kobe={"army": 1})


@pytest.mark.parametrize(
    ("city", "dice"), [("nagasaki", 5), ("kobe", 5), ("sapporo", 5), ("tokyo", 6), ("fukuoka", 6)]
)
def test_hover_gunships_leave_5_dice_against_the_cities_by_an_ocean(city, dice):
    game = japan(city, objective="hover-gunships").do(f"attack:{city}", "2" * dice)

    assert len(game.do("reroll:22", "33").view.roll.dice) == dice


def test_hover_gunships_leave_a_battle_on_the_coast_as_it_is():
    game = facing(space="kobe", objective="hover-gunships").turn("44444")

    assert game.view.points == 30


def test_beam_cannon_is_harmless_until_the_end_of_day_8():
    game = japan("nagoya", objective="beam-cannon", day=7).do("move:tokyo").do("pass")

    assert (game.view.health, game.view.objective.standing) == (6, "open")


def test_beam_cannon_is_never_set_up_if_tokyo_falls_by_day_8():
    game = japan("tokyo", objective="beam-cannon", day=8).attack("444444").do("pass")

    assert game.do("move:nagoya").do("move:tokyo").view.health == 6


def test_beam_cannon_costs_2_health_in_tokyo_at_the_end_of_day_8_and_never_again():
    game = japan("tokyo", objective="beam-cannon", day=8).do("pass")
    assert game.view.health == 4

    assert game.do("move:nagoya").do("move:tokyo").view.health == 4


@pytest.mark.parametrize("goal", ["tokyo", "east-plant"])
def test_beam_cannon_costs_2_health_at_the_first_entry_even_in_passing(goal):
    game = japan("nagoya", objective="beam-cannon", day=8).do("pass")
    assert game.view.health == 6

    assert game.do(f"move:{goal}").view.health == 4
    assert game.do("move:nagoya").view.health == 4


@pytest.mark.parametrize(("start", "goal"), [("aomori", "nagoya"), ("sendai", "nagano")])
def test_beam_cannon_is_walked_round_when_that_costs_nothing(start, goal):
    game = japan(start, objective="beam-cannon", day=8).do("pass").do(f"move:{goal}")

    assert (game.view.health, game.view.action_points) == (6, 1)


def test_beam_cannon_is_not_walked_round_at_a_price():
    game = japan("sendai", objective="beam-cannon", day=8).do("pass").do("move:nagoya")

    assert (game.view.health, game.view.action_points) == (4, 2)


def test_beam_cannon_is_set_up_on_a_day_that_a_battle_costs():
    game = facing(space="tokyo", objective="beam-cannon", day=8).turn().turn().turn().turn()

    assert game.view.health == 4


def test_drowsy_guardians_cost_1_health_a_battle_from_day_5():
    assert facing(objective="drowsy-guardians", day=4).turn().view.health == 6

    game = japan("kobe", ("duskwing", "tokyo"), objective="drowsy-guardians", day=4)
    game.do("pass", "1").do("move:nagoya").turn().turn("44444", picks=["duskwing", 6])
    assert game.view.health == 5

    assert game.do("move:kobe").turn().view.health == 4


def test_drowsy_guardians_cost_nothing_after_a_win_by_the_end_of_day_4():
    game = japan("kobe", ("duskwing", "nagoya"), objective="drowsy-guardians", day=4)

    game.do("pass", "1").turn("44444", picks=["duskwing", 7]).do("move:nagoya").turn()

    assert (game.view.day, game.view.health, game.view.objective.standing) == (5, 6, "met")


@pytest.mark.parametrize(("day", "health"), [(1, 4), (5, 4), (6, 6)])
def test_furious_guardians_cost_2_health_a_battle_in_the_first_5_days(day, health):
    assert facing(objective="furious-guardians", day=day).turn().turn().view.health == health


def test_furious_guardians_cost_the_same_when_they_start_the_battle():
    game = japan("kobe", ("duskwing", "nagoya"), objective="furious-guardians", day=5, health=2)

    assert game.do("pass", "1").view.ending == "slain"


def poisoned(space, day=12, points=100):
    return japan(space, game=GARRISONED, objective="sea-poison", day=day, points=points)


def points_lost_overnight(game):
    return game.view.points - game.do("pass").view.points


@pytest.mark.parametrize(("day", "lost"), [(11, 0), (12, 20), (13, 0)])
def test_sea_poison_costs_20_points_at_the_end_of_day_12(day, lost):
    assert points_lost_overnight(poisoned("tokyo", day)) == lost


@pytest.mark.parametrize("city", ["nagoya", "niigata"])
def test_sea_poison_is_stopped_by_destroying_either_city_and_sparing_its_army(city):
    assert points_lost_overnight(poisoned(city).attack("444444")) == 0


@pytest.mark.parametrize("rolls", [["552222", "444444"], ["444222", "444552"]])
def test_sea_poison_is_not_stopped_if_an_army_unit_falls_first_or_in_the_same_roll(rolls):
    game = poisoned("nagoya").attack(rolls[0]).attack(rolls[1])

    assert (game.view.points, points_lost_overnight(game)) == (110, 20)


def test_sea_poison_minds_only_the_army_of_the_city_that_falls_and_only_until_then():
    game = poisoned("nagoya").attack("552222").raze("niigata").attack("555522")

    assert points_lost_overnight(game) == 0


def test_sea_poison_takes_no_more_points_than_there_are():
    assert poisoned("tokyo", points=10).do("pass").view.points == 0


def test_supply_lines_give_20_points_once_for_three_20_point_cities():
    game = japan(objective="supply-lines", day=14).raze("fukuoka", "tokyo", "sendai")
    assert (game.view.points, game.view.objective.done) == (100, 2)

    assert game.raze("nagano").view.points == 140
    assert game.raze("hiroshima").view.points == 160


def test_supply_lines_give_and_cost_nothing_with_only_two():
    game = japan(objective="supply-lines", day=14).raze("fukuoka", "sendai").do("pass")

    assert (game.view.ending, game.view.points) == ("out_of_days", 40)
