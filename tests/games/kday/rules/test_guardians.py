"""Rules 2.7 and 2.8, and each guardian of Annex A."""

import pytest

from tests.games.kday.positions import facing, japan, returned


def after_a_night(guardian, city, pips="", kaiju="sea-of-okhotsk", **fields):
    return japan(kaiju, (guardian, city), **fields).do("pass", pips)


def walks_to(*args, **fields):
    [city] = after_a_night(*args, **fields).foe().spaces
    return city


def test_2_7_unused_action_points_are_not_carried_over():
    view = japan(action_points=3).do("pass").view

    assert (view.day, view.action_points) == (2, 4)


@pytest.mark.parametrize(
    ("start", "pips", "city"),
    [
        ("tokyo", "1", "nagoya"),
        ("tokyo", "2", "kobe"),
        ("sendai", "3", "kobe"),
        ("matsuyama", "4", "kobe"),
        ("matsuyama", "5", "nagoya"),
        ("nagasaki", "6", "kobe"),
    ],
)
def test_2_7_the_die_moves_a_guardian_1_to_3_spaces_left_or_right(start, pips, city):
    assert walks_to("duskwing", start, pips) == city


@pytest.mark.parametrize(
    ("start", "pips", "kaiju", "city"),
    [
        ("nagoya", "4", "east-plant", "tokyo"),
        ("nagoya", "4", "nagano", "nagano"),
        ("kobe", "1", "west-plant", "hiroshima"),
        ("kobe", "1", "matsuyama", "matsuyama"),
    ],
)
def test_2_7_at_a_fork_it_takes_the_route_nearer_to_the_kaiju(start, pips, kaiju, city):
    assert walks_to("duskwing", start, pips, kaiju) == city


@pytest.mark.parametrize("guardian", ["duskwing", "skyrazor"])
@pytest.mark.parametrize("kaiju", ["east-china-sea", "philippine-sea", "east-plant", "sapporo"])
def test_2_7_it_keeps_out_of_oceans_and_plants_and_within_its_bounds(guardian, kaiju):
    cities = japan().game.catalog.cities
    land = {city.id for city in cities.values() if 2 <= city.number <= 12}

    assert {walks_to(guardian, city, pips, kaiju) for city in land for pips in "1346"} <= land


@pytest.mark.parametrize(
    ("start", "pips", "city"),
    [("nagasaki", "1", "nagasaki"), ("fukuoka", "3", "nagasaki"), ("aomori", "4", "aomori")],
)
def test_2_7_it_stops_at_nagasaki_and_at_aomori(start, pips, city):
    assert walks_to("duskwing", start, pips) == city


def test_2_7_it_stops_to_battle_a_kaiju_in_its_way():
    game = after_a_night("duskwing", "nagoya", "3", kaiju="kobe")

    assert (game.foe().spaces, game.view.step) == (("kobe",), "battle")


@pytest.mark.parametrize("guardian", ["stormcrown", "duskwing", "skyrazor"])
def test_2_8_a_guardian_that_has_returned_heals_1_for_standing_still_but_only_once(guardian):
    game = after_a_night(guardian, "nagasaki", "1", foes={guardian: returned(1)})
    assert game.foe().health == 2

    assert game.do("pass", "1").foe().health == 2


def test_2_8_the_healing_may_take_it_above_the_3_that_it_returned_with():
    game = after_a_night("duskwing", "aomori", "4", foes={"duskwing": returned(3)})

    assert game.foe().health == 4


def test_2_8_a_guardian_that_moves_does_not_heal():
    game = after_a_night("duskwing", "nagasaki", "4", foes={"duskwing": returned(1)})

    assert game.foe().health == 1


def test_2_8_a_guardian_that_has_never_retreated_does_not_heal():
    game = facing("duskwing", "nagasaki").turn("44111").do("retreat").do("pass", "1")

    assert game.foe().health == 2


def test_2_8_the_burrower_never_heals():
    game = after_a_night(
        "old-delver", "kobe", kaiju="philippine-sea", foes={"old-delver": returned(1)}
    )

    assert (game.foe().spaces, game.foe().health) == (("kobe",), 1)


@pytest.mark.parametrize(
    ("guardian", "points"),
    [("stormcrown", 40), ("duskwing", 30), ("old-delver", 30), ("skyrazor", 30)],
)
def test_each_guardian_retreats_at_4_damage_and_is_eliminated_at_3_more(guardian, points):
    game = facing(guardian).turn("44411")
    assert game.view.points == 0

    game.turn("41111", picks=[guardian, 7])
    assert (game.view.points, game.view.eliminated) == (points, ())

    game.do("move:nagoya").turn("44111")
    assert game.view.points == points

    game.turn("41111")
    assert (game.view.points, game.view.eliminated) == (2 * points, (guardian,))


@pytest.mark.parametrize(("mine", "health"), [("11111", 1), ("22211", 4), ("22222", 6)])
def test_stormcrowns_special_is_2_attacks_that_may_be_dodged(mine, health):
    assert facing("stormcrown").turn(mine, "66411").view.health == health


@pytest.mark.parametrize(("mine", "health"), [("11111", 3), ("21111", 4), ("22222", 4)])
def test_duskwings_special_is_1_attack_that_cannot_be_dodged(mine, health):
    assert facing("duskwing").turn(mine, "66411").view.health == health


@pytest.mark.parametrize(
    ("kaiju", "city"), [("nagasaki", "kobe"), ("sendai", "tokyo"), ("nagano", "nagano")]
)
def test_old_delver_burrows_1_space_towards_the_kaiju_without_a_roll(kaiju, city):
    assert walks_to("old-delver", "nagoya", kaiju=kaiju) == city


def test_old_delver_does_not_burrow_beyond_aomori():
    assert walks_to("old-delver", "aomori", kaiju="hakodate") == "aomori"


@pytest.mark.parametrize(
    ("start", "pips", "city"),
    [
        ("tokyo", "1", "kobe"),
        ("nagasaki", "6", "nagoya"),
        ("fukuoka", "1", "nagasaki"),
        ("nagasaki", "1", "nagasaki"),
    ],
)
def test_skyrazor_glides_1_space_further_if_the_map_permits(start, pips, city):
    assert walks_to("skyrazor", start, pips) == city
