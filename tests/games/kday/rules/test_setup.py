"""Rules 1.1 to 1.4, the difficulties and the daily challenge."""

from collections import Counter

import pytest
from msgspec.structs import replace

from app.engine.game import Outcome
from app.engine.kday.events import AirStrike
from tests.games.kday.positions import JAPAN_GAME, PACIFIC_GAME, Position, japan, loaded

BOTH = pytest.mark.parametrize("game", [JAPAN_GAME, PACIFIC_GAME], ids=["japan", "pacific"])
TWO_DICE = {2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 7: 6, 8: 5, 9: 4, 10: 3, 11: 2, 12: 1}


def dealt(dice="1", picks=(), pools=None, **options):
    with loaded(dice, picks, pools)[0]:
        return Position(JAPAN_GAME, JAPAN_GAME.setup(["Ada"], options, "seed")[0])


def test_1_1_the_game_starts_on_day_1_with_300_points_to_go():
    view = dealt().view

    assert (view.day, view.points, view.goal, view.status) == (1, 0, 300, "playing")


def test_1_1_300_points_win_before_the_14th_day():
    game = japan("kobe", points=290, day=3, health=1)
    assert "claim" not in game.moves

    game.attack("444444").do("claim")

    assert game.game.outcome(game.state) == Outcome("won", 3, 300)
    assert game.moves == set()


def test_1_1_a_kaiju_with_its_points_may_play_on_for_more():
    assert japan(points=300).do("pass").view.status == "playing"


@pytest.mark.parametrize(("points", "ending"), [(300, "won"), (290, "out_of_days")])
def test_1_1_the_14th_day_is_the_last(points, ending):
    game = japan(points=points, day=13).do("pass")
    assert (game.view.day, game.view.ending) == (14, None)

    assert game.do("pass").view.ending == ending


def test_1_1_no_health_loses_even_with_300_points():
    game = japan("kobe", points=290, health=1, army={"kobe": 1}, buildings={"kobe": 1})

    game.attack("333221")

    assert game.game.outcome(game.state) == Outcome("lost", 1, 300)


def test_1_2_the_kaiju_has_six_dice_and_its_opponents_five():
    game = japan("west-plant", health=3).do("regenerate", "111111")
    assert len(game.view.roll.dice) == 6

    [strike] = game.settle(dice="11111").told(AirStrike)
    assert len(strike.dice) == 5


def test_1_3_one_die_puts_the_kaiju_in_one_of_three_oceans():
    starts = Counter(dealt(pips).view.space for pips in "123456")

    assert list(starts.values()) == [2, 2, 2]
    assert all(JAPAN_GAME.catalog.is_terrain(space, "ocean") for space in starts)


def test_1_3_one_die_picks_the_guardian_and_two_dice_its_city():
    pools = []

    game = dealt(picks=["duskwing", 9], pools=pools)

    assert Counter(pools[0]) == {"stormcrown": 1, "duskwing": 2, "old-delver": 2, "skyrazor": 1}
    assert Counter(pools[1]) == TWO_DICE
    assert [(foe.id, foe.spaces) for foe in game.view.foes] == [("duskwing", ("tokyo",))]


def test_1_3_the_first_guardian_moves_on_the_first_night():
    game = dealt(picks=["duskwing", 7]).do("pass", "1")

    assert game.foe().spaces == ("kobe",)


def test_1_4_there_is_no_event_unless_it_is_asked_for():
    assert dealt().view.objective is None


def test_1_4_one_of_six_events_holds_for_the_whole_game():
    pools = []

    game = dealt(picks=["sea-poison"], pools=pools, event=True)

    assert len(set(pools[0])) == len(pools[0]) == 6
    assert game.do("pass", "1").view.objective.id == "sea-poison"


@BOTH
@pytest.mark.parametrize(("difficulty", "goal"), [("easy", 240), ("normal", 300), ("hard", 330)])
def test_difficulty_changes_the_goal_and_nothing_else(game, difficulty, goal):
    printed, _ = game.setup(["Ada"], {}, "seed")

    state, _ = game.setup(["Ada"], {"difficulty": difficulty}, "seed")

    assert state == replace(printed, goal=goal)


@pytest.mark.parametrize(("goal", "ending"), [(240, "won"), (330, "out_of_days")])
def test_the_difficultys_goal_is_the_one_that_wins(goal, ending):
    game = japan(goal=goal, points=300, day=14)

    assert ("claim" in game.moves) == (ending == "won")
    assert game.do("pass").view.ending == ending


def daily(game, seed, date="2026-12-25"):
    return game.setup(["Ada"], {"daily": date}, seed)[0]


@BOTH
def test_the_daily_challenge_gives_everyone_the_same_start(game):
    first, *others = [game.view(daily(game, f"seed {n}"), 0) for n in range(8)]

    assert all(view == first for view in others)
    assert (first.daily, first.step) == ("2026-12-25", "roaming")
    assert first.objective is not None


@BOTH
def test_the_daily_challenge_gives_everyone_other_dice(game):
    def first_roll(seed):
        state = replace(daily(game, seed), space="tokyo", posts=())
        return game.apply(state, 0, f"t{state.clock}:attack:tokyo")[0].roll.dice

    assert len({first_roll(f"seed {n}") for n in range(5)}) == 5


@BOTH
def test_the_daily_challenge_changes_with_the_date(game):
    views = [game.view(daily(game, "seed", f"2027-01-{day}"), 0) for day in range(10, 20)]

    assert len({(view.space, view.foes, view.objective) for view in views}) > 5


@pytest.mark.parametrize("date", ["2027-01-31", "2028-02-29", "2000-02-29"])
def test_the_daily_challenge_takes_any_day_of_the_calendar(date):
    assert daily(JAPAN_GAME, "seed", date).daily == date


@pytest.mark.parametrize(
    "date",
    [
        "",
        "today",
        "2027-1-5",
        "2027-13-01",
        "2027-04-31",
        "2027-01-00",
        "2027-02-29",
        "2100-02-29",
        "0000-01-01",
        "2027-01-05\n",
    ],
)
def test_the_daily_challenge_refuses_what_is_no_date(date):
    with pytest.raises(ValueError, match="Give a date such as"):
        daily(JAPAN_GAME, "seed", date)
