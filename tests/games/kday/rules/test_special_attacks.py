"""Rule 2.6."""

import pytest

from tests.games.kday.positions import facing, japan


def specials(game):
    return {move for move in game.moves if move.startswith(("ray", "tail_sweep"))}


def after_a_miss(**fields):
    return japan(army={"kobe": 4}, **fields).attack("222222")


def test_2_6_special_attacks_come_only_after_an_attacks_dice_are_resolved():
    game = japan(army={"kobe": 1})
    assert not specials(game)
    assert not specials(game.do("attack:kobe", "222222"))

    assert specials(game.settle()) == {
        "ray:buildings",
        "ray:army",
        "tail_sweep:buildings",
        "tail_sweep:army",
    }


@pytest.mark.parametrize("move", ["move:nagoya", "pass"])
def test_2_6_the_chance_goes_with_the_next_move(move):
    assert not specials(after_a_miss().do(move))


def test_2_6_a_special_attack_needs_no_action_point():
    game = after_a_miss(action_points=1).do("ray:army", "1")

    assert (game.left_of("kobe"), game.view.action_points) == ((4, 2), 0)


@pytest.mark.parametrize(("pips", "damage"), [("1", 2), ("3", 2), ("4", 3), ("6", 3)])
def test_2_6_the_ray_deals_2_or_3_once_a_game(pips, damage):
    game = after_a_miss().do("ray:buildings", pips)

    assert (game.left_of("kobe"), game.view.health) == ((4 - damage, 4), 6)
    assert "ray:buildings" not in game.do("pass").attack("222222").moves


@pytest.mark.parametrize(("pips", "damage"), [("1", 1), ("3", 1), ("4", 2), ("6", 2)])
def test_2_6_the_tail_sweep_deals_1_or_2_for_a_health(pips, damage):
    game = after_a_miss().do("tail_sweep:army", pips)

    assert (game.left_of("kobe"), game.view.health) == ((4, 4 - damage), 5)


def test_2_6_there_are_two_tail_sweeps_in_a_game():
    game = after_a_miss().do("tail_sweep:army", "1").do("tail_sweep:army", "1")

    assert specials(game) == {"ray:buildings", "ray:army"}


def test_2_6_the_last_health_cannot_pay_for_a_tail_sweep():
    assert specials(after_a_miss(health=1)) == {"ray:buildings", "ray:army"}


def test_2_6_a_special_attack_can_finish_a_city():
    assert japan("tokyo").attack("444222").do("ray:buildings", "6").view.points == 60


def test_2_6_a_special_attack_can_finish_a_guardian_whatever_it_dodged():
    game = facing().turn("44444", "33311")
    assert specials(game) == {"ray:foe", "tail_sweep:foe"}

    game.do("ray:foe", "1")

    assert (game.view.points, game.view.battle, specials(game)) == (30, None, set())


def test_2_6_regenerating_is_no_attack_for_one_to_follow():
    game = japan("west-plant", health=3).do("regenerate", "111111").settle(dice="11111")

    assert not specials(game)


def test_2_6_a_battle_must_have_had_a_turn_before_one_is_used():
    game = japan("kobe", ("old-delver", "nagoya")).attack("222222").do("pass")

    assert game.moves == {"fight"}


def test_2_6_a_tail_sweep_wounds_a_guardian_and_takes_no_battle_turn():
    game = facing().turn().do("tail_sweep:foe", "6")

    assert (game.foe().health, game.view.health, game.view.battle.turns) == (2, 5, 1)


def test_2_6_damage_to_spare_does_not_pass_from_the_army_to_the_buildings():
    game = japan(army={"kobe": 1}).attack("222222").do("ray:army", "6")

    assert game.left_of("kobe") == (4, 0)


def test_2_6_locked_dice_hurt_before_a_special_attack_can_clear_the_army():
    game = japan(army={"kobe": 1}).attack("122222").do("ray:army", "1")

    assert (game.left_of("kobe"), game.view.health) == ((4, 0), 5)
