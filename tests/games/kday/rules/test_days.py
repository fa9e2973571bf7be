"""Rule 2.1: action points, moving, and the end of a day."""

from app.engine.kday import events as e
from tests.games.kday.positions import JAPAN_GAME, facing, japan


def test_2_1_the_kaiju_begins_with_6_health_and_4_action_points():
    view = JAPAN_GAME.view(JAPAN_GAME.setup(["Ada"], {}, "seed")[0], 0)

    assert (view.health, view.action_points) == (6, 4)


def test_2_1_moving_costs_1_for_each_space():
    game = japan("sea-of-okhotsk")
    assert game.costs == {"sapporo": 1, "hakodate": 2, "aomori": 3, "sendai": 4, "niigata": 4}

    game.do("move:aomori")

    assert (game.view.space, game.view.action_points) == ("aomori", 1)
    assert game.costs == {"hakodate": 1, "sendai": 1, "niigata": 1}


def test_2_1_an_attack_costs_1_with_both_of_its_rerolls():
    game = japan().do("attack:kobe", "222222").do("reroll:2", "2").do("reroll:2", "2").settle()

    assert game.view.action_points == 3


def test_2_1_regenerating_costs_all_4():
    assert "regenerate" not in japan("west-plant", health=2, action_points=3).moves
    assert japan("west-plant", health=2).do("regenerate", "111111").view.action_points == 0


def test_2_1_a_battle_costs_1_however_many_turns_it_takes():
    assert facing().turn().turn().turn().view.action_points == 3


def test_2_1_without_action_points_the_day_can_only_end():
    assert japan(action_points=0).moves == {"pass"}


def test_2_1_the_army_attacks_and_then_the_guardian_moves():
    game = japan("kobe", ("duskwing", "sendai"), army={"kobe": 2}).do("pass", "4")

    order = [e.DayEnded, e.Hurt, e.MovementRolled, e.FoeMoved, e.DayBegan]
    assert list(map(type, game.events)) == order
    assert (game.view.day, game.view.health) == (2, 4)
