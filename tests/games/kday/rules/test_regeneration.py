"""Rule 2.3, and the Pacific's healing oceans."""

import pytest

from tests.games.kday.positions import japan, pacific


def regenerated(mine, strike="11111", health=1, wilds=""):
    return japan("west-plant", health=health).do("regenerate", mine).settle(wilds, strike).view


@pytest.mark.parametrize(
    ("space", "can"), [("west-plant", True), ("kobe", False), ("philippine-sea", False)]
)
def test_2_3_regeneration_is_only_at_a_nuclear_plant(space, can):
    assert ("regenerate" in japan(space, health=2).moves) == can


@pytest.mark.parametrize(
    ("dice", "gain"),
    [("111111", 0), ("411111", 2), ("441111", 2), ("444111", 2), ("444411", 4)],
)
def test_2_3_one_to_three_dice_gain_2_and_four_gain_4(dice, gain):
    assert regenerated(dice).health == 1 + gain


@pytest.mark.parametrize("dice", ["444441", "444444"])
def test_2_3_five_dice_gain_6_which_fills_any_kaiju(dice):
    assert regenerated(dice, strike="41111", health=2).health == 6


def test_2_3_health_never_passes_6():
    assert regenerated("444411", health=5).health == 6


def test_2_3_there_are_two_rerolls_and_no_die_is_locked():
    game = japan("west-plant", health=1).do("regenerate", "111111")

    game.do("reroll:111111", "111144").do("reroll:1111", "1144")

    assert game.moves == {"settle"}


@pytest.mark.parametrize(
    ("mine", "strike", "health"),
    [
        ("411111", "12312", 5),
        ("411111", "41111", 4),  # One hit costs 1, and the gain stands.
        ("411111", "45111", 2),  # Two cost 1 and the gain.
        ("411111", "45666", 2),
        ("431111", "41111", 5),
        ("433111", "45611", 4),
        ("433111", "45661", 2),
        ("433333", "11111", 5),
    ],
)
def test_2_3_hits_are_strikes_less_dodges(mine, strike, health):
    assert regenerated(mine, strike, health=3).health == health


@pytest.mark.parametrize(("wild", "health"), [("regenerate", 5), ("dodge", 4)])
def test_2_3_a_wild_is_assigned_before_the_air_strike(wild, health):
    assert regenerated("444611", "41111", health=2, wilds=wild).health == health


def test_2_3_the_kaiju_must_survive_the_strike_to_gain():
    view = regenerated("444444", "41111", health=1)

    assert (view.ending, view.health) == ("slain", 0)


def test_in_the_pacific_only_marked_oceans_heal():
    assert "regenerate" not in pacific("the-breach", health=1).moves
    assert "regenerate" not in pacific("coral-sea", health=1).moves

    game = pacific("bering-sea", health=1).do("regenerate", "444411").settle(dice="11111")

    assert game.view.health == 5
