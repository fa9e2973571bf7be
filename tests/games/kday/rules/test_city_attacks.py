"""Rule 2.2, apart from the scoring of each roll, which is in test_every_roll.py."""

import pytest

from tests.games.kday.positions import facing, japan


def test_2_2_a_city_scores_once_its_last_building_falls():
    game = japan("tokyo").attack("444222")
    assert (game.left_of("tokyo"), game.view.points) == ((2, 0), 0)

    game.attack("444422")

    assert (game.left_of("tokyo"), game.view.points) == ((0, 0), 60)
    assert "attack:tokyo" not in game.moves


def test_2_2_the_army_need_not_be_destroyed_to_score():
    game = japan("nagasaki", army={"nagasaki": 2}).attack("444444")

    assert (game.left_of("nagasaki"), game.view.points) == ((0, 2), 30)


def test_2_2_a_ruined_citys_army_can_be_attacked_but_the_city_scores_once():
    game = japan("nagasaki", army={"nagasaki": 2}).attack("444444").attack("444552")

    assert (game.left_of("nagasaki"), game.view.points) == ((0, 1), 30)


def test_2_2_any_dice_may_be_rerolled_twice():
    game = japan().do("attack:kobe", "232425").do("reroll:222", "344")
    assert sorted(game.view.roll.dice) == [3, 3, 4, 4, 4, 5]

    game.do("reroll:345", "444")  # A die that was kept may go again.

    assert sorted(game.view.roll.dice) == [3, 4, 4, 4, 4, 4]
    assert game.moves == {"settle"}


@pytest.mark.parametrize(
    ("dice", "handfuls"),
    [
        ("111111", set()),
        ("111112", {"2"}),
        ("111116", {"6", "16"}),
        ("111126", {"2", "6", "26", "16", "126"}),
        ("111166", {"6", "66", "16", "166", "1166"}),
    ],
)
def test_2_2_a_locked_die_is_rerolled_only_together_with_a_wild(dice, handfuls):
    moves = japan().do("attack:kobe", dice).moves

    assert {move[7:] for move in moves if move.startswith("reroll")} == handfuls


def test_2_2_an_unlocked_die_draws_no_fire():
    game = japan(army={"kobe": 1}).do("attack:kobe", "162222").do("reroll:16", "22").settle()

    assert game.view.health == 6


def test_2_2_a_wild_on_the_last_roll_unlocks_nothing_and_must_be_used():
    game = japan(army={"kobe": 1}).do("attack:kobe", "222244")
    game.do("reroll:22", "22").do("reroll:22", "16")
    assert game.moves == {"settle:light", "settle:heavy", "settle:army"}

    game.settle("heavy")

    assert (game.left_of("kobe"), game.view.health) == ((2, 1), 5)


@pytest.mark.parametrize(
    ("army", "dice", "health"),
    [(0, "111222", 6), (1, "111552", 6), (2, "111552", 4), (3, "112222", 5)],
)
def test_2_2_locked_dice_hurt_only_if_an_army_unit_survives_the_roll(army, dice, health):
    assert japan(army={"kobe": army}).attack(dice).view.health == health


def test_2_2_the_army_fires_at_each_attack():
    assert japan(army={"kobe": 1}).attack("122222").attack("122222").view.health == 4


@pytest.mark.parametrize("buildings", [4, 0])
@pytest.mark.parametrize("army", [0, 1, 3])
def test_2_2_a_night_in_a_city_costs_a_health_for_each_army_unit(army, buildings):
    game = japan(army={"kobe": army}, buildings={"kobe": buildings}).do("pass")

    assert game.view.health == 6 - army


def test_2_2_passing_through_a_city_costs_no_health():
    game = japan("philippine-sea", army={"kobe": 3}).do("move:nagoya").do("pass")

    assert game.view.health == 6


def test_2_2_the_army_can_kill_before_the_guardian_moves():
    game = japan("kobe", ("duskwing", "nagoya"), army={"kobe": 3}, health=2).do("pass")

    assert (game.view.ending, game.view.health) == ("slain", 0)


def test_2_2_the_army_spares_a_kaiju_that_came_to_battle_for_that_day_only():
    game = facing(army={"kobe": 2}).turn("44444", picks=["duskwing", 12]).do("pass")
    assert game.view.health == 6

    assert game.do("pass", "4").view.health == 4


def test_2_2_the_army_does_not_spare_a_kaiju_that_also_attacked_the_city():
    game = facing(army={"kobe": 2}).turn("44444").attack("222222").do("pass")

    assert game.view.health == 4
