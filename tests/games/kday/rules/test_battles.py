"""Rules 2.4, 2.5 and 2.9."""

from collections import Counter

import pytest

from app.engine.kday import events as e
from app.engine.kday.state import Condition
from tests.games.kday.positions import ELIMINATED, facing, japan, returned


def ambushed(**fields):
    """The guardian has walked in on the kaiju at nightfall."""
    return japan("kobe", ("duskwing", "nagoya"), **fields).do("pass", "1")


def test_2_4_a_guardian_cannot_be_bypassed():
    game = japan("philippine-sea", ("duskwing", "kobe"))
    assert game.costs == {"kobe": 1}

    assert game.do("move:kobe").moves == {"engage"}


def test_2_4_engaging_costs_a_point_on_top_of_the_move():
    game = japan("philippine-sea", ("duskwing", "kobe")).do("move:kobe").do("engage", "11111")

    assert (game.view.action_points, game.view.battle.foe) == (2, "duskwing")


def test_2_4_with_no_point_left_the_guardian_attacks_instead_of_moving():
    game = japan("philippine-sea", ("duskwing", "kobe"), action_points=1, army={"kobe": 2})

    game.do("move:kobe").do("pass")

    assert (game.view.step, game.view.day, game.view.health) == ("battle", 1, 6)


@pytest.mark.parametrize(
    ("mine", "theirs", "my_health", "its_health"),
    [
        ("11111", "11111", 6, 4),
        ("44411", "11111", 6, 1),
        ("44411", "33111", 6, 3),
        ("41111", "33311", 6, 4),
        ("11111", "44411", 3, 4),
        ("22111", "44411", 5, 4),
        ("22222", "41111", 6, 4),
        ("44422", "34444", 4, 2),
    ],
)
def test_2_4_damage_is_attacks_less_dodges(mine, theirs, my_health, its_health):
    game = facing().turn(mine, theirs)

    assert (game.view.health, game.foe().health) == (my_health, its_health)


@pytest.mark.parametrize(
    ("wilds", "healths"),
    [("attack-attack", (4, 2)), ("attack-dodge", (5, 3)), ("dodge-dodge", (6, 4))],
)
def test_2_4_a_wild_is_an_attack_or_a_dodge(wilds, healths):
    game = facing().do("engage", "66111").settle(wilds, "44111")

    assert (game.view.health, game.foe().health) == healths


def test_2_4_each_turn_has_two_rerolls_and_a_wild_unlocks_one_die():
    game = facing().turn().do("fight", "11116")
    assert game.moves == {"settle:attack", "settle:dodge", "reroll:6", "reroll:16"}

    game.do("reroll:16", "22").do("reroll:22", "44")

    assert game.moves == {"settle"}


def test_2_4_every_three_turns_cost_a_day_and_the_action_points():
    game, days = facing(), []

    for _ in range(7):
        days.append((game.turn().view.day, game.view.action_points))

    assert days == [(1, 3)] * 3 + [(2, 0)] * 3 + [(3, 0)]


@pytest.mark.parametrize(("turns", "next_day"), [(3, 2), (4, 3)])
@pytest.mark.parametrize("at_night", [False, True])
def test_2_4_a_long_battle_costs_one_whole_day_by_day_or_by_night(at_night, turns, next_day):
    game = ambushed() if at_night else facing()
    for _ in range(turns - 1):
        game.turn()

    game.turn("44444")
    if not at_night or turns > 3:
        game.do("pass")

    assert (game.view.day, game.view.action_points) == (next_day, 4)


def test_2_4_the_day_that_a_night_battle_drags_into_has_its_own_night():
    game = ambushed().turn().turn().turn().turn().do("retreat")
    assert (game.view.day, game.view.action_points, game.moves) == (2, 0, {"pass"})

    game.do("pass", "4")

    assert (game.told(e.DayEnded), game.foe().spaces) == ([e.DayEnded(2)], ("nagoya",))


@pytest.mark.parametrize(
    ("fields", "moves"),
    [
        ({"day": 13}, {"lose_day", "retreat"}),
        ({"day": 14}, {"give_in"}),
        ({"day": 14, "points": 300}, {"retreat"}),
    ],
)
def test_2_4_what_follows_a_third_turn_is_never_a_plain_fight(fields, moves):
    assert facing(rays=0, tail_sweeps=0, **fields).turn().turn().turn().moves == moves


def test_2_4_the_army_is_ignored_during_and_after_a_battle():
    game = facing(army={"kobe": 3}).turn().turn().turn().turn("44444").do("pass")

    assert (game.view.day, game.view.health) == (3, 6)


def test_2_4_a_kaiju_that_falls_as_it_strikes_scores_nothing():
    view = facing(health=1).turn("44444", "41111").view

    assert (view.ending, view.points) == ("slain", 0)


def test_2_5_a_win_leaves_the_rest_of_the_day():
    view = facing().turn("44441").view

    assert (view.step, view.points, view.action_points) == ("roaming", 30, 3)


def test_2_5_damage_beyond_retreats_is_not_carried_over():
    game = facing("skyrazor").turn("44444", picks=["skyrazor"])

    assert (game.foe().health, game.foe().has_returned) == (3, True)


def test_2_5_a_new_guardian_comes_at_once_but_does_not_move_that_day():
    game = facing().turn("44444", picks=["duskwing", 9])
    assert (game.foe().id, game.foe().spaces) == ("duskwing", ("tokyo",))

    assert game.do("pass").foe().spaces == ("tokyo",)
    assert game.do("pass", "4").foe().spaces != ("tokyo",)


def test_2_5_a_new_guardians_rest_ends_with_a_day_that_is_lost():
    game = facing().turn("44444", picks=["duskwing", 7]).do("move:nagoya")
    game.turn().turn().turn().turn().do("retreat")

    assert game.do("pass", "1").foe().spaces == ("kobe",)


def test_2_5_an_eliminated_guardian_and_the_kaijus_city_are_rolled_again():
    game = facing("duskwing", "nagoya", foes={"duskwing": returned()}).turn("44411")

    guardians, cities = map(Counter, game.pools)
    assert guardians == {"stormcrown": 1, "old-delver": 2, "skyrazor": 1}
    assert cities == {2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 8: 5, 9: 4, 10: 3, 11: 2, 12: 1}


def test_2_5_nobody_follows_the_last_guardian():
    others = dict.fromkeys(("stormcrown", "duskwing", "old-delver"), ELIMINATED)

    game = facing("skyrazor", foes=others | {"skyrazor": returned()}).turn("44411").do("pass")

    assert (game.view.foes, len(game.view.eliminated), game.view.day) == ((), 4, 2)


def test_2_5_the_kaiju_may_retreat_only_after_the_dice_are_resolved():
    game = ambushed()
    assert game.moves == {"fight"}
    assert "retreat" not in game.do("fight", "11111").moves

    assert "retreat" in game.settle(dice="11111").moves


def test_2_5_a_retreat_within_three_turns_costs_the_action_points_but_no_day():
    game = facing().turn().turn().turn().do("retreat")

    assert (game.view.day, game.view.action_points, game.view.battle) == (1, 0, None)
    assert game.do("pass", "4").view.day == 2


def test_2_5_the_next_day_follows_a_retreat_by_night():
    view = ambushed().turn().do("retreat").view

    assert (view.day, view.action_points, view.space) == (2, 4, "philippine-sea")


@pytest.mark.parametrize(
    ("start", "city", "ocean"),
    [
        ("east-china-sea", "fukuoka", "east-china-sea"),
        ("kobe", "fukuoka", "philippine-sea"),
        ("sapporo", "aomori", "sea-of-okhotsk"),
        ("tokyo", "aomori", "philippine-sea"),
        ("east-plant", "tokyo", "philippine-sea"),  # No ocean lies behind, so the nearest does.
    ],
)
def test_2_5_a_retreat_goes_backwards_to_the_nearest_ocean(start, city, ocean):
    game = japan(start, ("duskwing", city)).do(f"move:{city}").turn().do("retreat")

    assert game.view.space == ocean


def test_2_5_a_guardian_keeps_its_wounds_when_the_kaiju_retreats():
    assert facing().turn("44411").do("retreat").foe().health == 1


def test_2_9_a_guardian_that_arrives_on_the_last_night_must_be_battled():
    game = ambushed(day=14, points=300)

    assert (game.view.status, game.moves) == ("playing", {"fight"})


def test_2_9_with_300_points_the_kaiju_may_retreat_after_a_turn_and_win():
    assert ambushed(day=14, points=300).turn().do("retreat").view.ending == "won"


def test_2_9_that_one_turn_can_kill():
    assert ambushed(day=14, points=300, health=1).turn("11111", "41111").view.ending == "slain"


def test_2_9_without_300_points_there_is_no_retreat():
    assert "retreat" not in ambushed(day=14, points=290).turn().moves


@pytest.mark.parametrize(("points", "ending"), [(270, "won"), (260, "out_of_days")])
def test_2_9_a_win_within_three_turns_counts_towards_the_300(points, ending):
    view = ambushed(day=14, points=points).turn().turn().turn("44444").view

    assert (view.ending, view.points, view.day) == (ending, points + 30, 14)


def test_2_9_three_turns_without_a_win_lose_the_game():
    game = ambushed(day=14, points=290).turn().turn().turn().do("give_in")

    assert (game.view.ending, game.told(e.Rolled)) == ("last_battle", [])


def test_2_9_a_special_attack_may_still_follow_the_third_turn():
    game = ambushed(day=14, points=290, foes={"duskwing": Condition(2)}).turn().turn().turn()

    assert game.do("ray:foe", "1").view.ending == "won"


def test_2_9_a_battle_that_drags_into_the_14th_day_has_three_turns_more():
    game = ambushed(day=13)
    for _ in range(6):
        game.turn()

    assert game.do("give_in").view.ending == "last_battle"


@pytest.mark.parametrize(("points", "can"), [(290, False), (300, True)])
def test_2_9_the_same_holds_for_a_battle_that_the_kaiju_starts_on_the_last_day(points, can):
    assert ("retreat" in facing(day=14, points=points).turn().moves) == can
