from collections import Counter

import pytest

from app.bots import simulator
from app.bots.report import summarise, wilson_interval
from app.bots.simulator import Record, Series
from app.engine.game import GOING_FIRST, Outcome
from support import countdown
from support.flagship import GAME

COUNTDOWN = Series(
    countdown.COUNTDOWN.with_cards({"word": "pebble"}),
    2,
    {"stones": 5, "idle_host": False},
    "planner",
    0,
)


def test_the_report_adds_up_the_games():
    report = summarise(list(COUNTDOWN.records(4, workers=1)), 0)

    assert (report.wins, report.win_rate, report.unfinished, report.moves) == (4, 1, 0, 20)


def test_an_endless_game_is_given_up(monkeypatch):
    monkeypatch.setattr(simulator, "MAX_MOVES", 3)

    report = summarise(list(COUNTDOWN.records(2, workers=1)), 0)

    assert (report.wins, report.unfinished, report.median_rounds, report.moves) == (0, 2, None, 6)


def test_a_record_has_the_deal_and_every_chosen_skill_was_on_offer():
    record = Series(GAME, 3, {}, "random", 0).play(0)
    groups = Counter(group for group, _ in record.marks)

    assert (groups["sheet"], groups["stack"]) == (3, 6)
    assert Counter() < record.chosen < record.offered


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611)],
)
def test_the_interval_is_wilsons(wins, games, low, high):
    assert wilson_interval(wins, games) == pytest.approx((low, high), abs=1e-4)


def test_among_rivals_each_seat_is_credited_with_its_own_wins_and_a_draw_with_none():
    def game(winner, opener):
        first, *others = [
            Record(Outcome("over", 1, winner=winner), 1, {("monster", name)}, seat=seat)
            for seat, name in enumerate("abc")
        ]
        first.rivals = others
        first.sides[opener].marks.add(GOING_FIRST)
        return first

    games = [game(0, 0), game(2, 2), game(2, 1), game(None, 1)]
    report = summarise(games, 0)

    assert (report.wins, report.wins_by_seat) == (1, [1, 0, 2])
    assert [seen.wins for seen in report.marks["monster"].values()] == [1, 0, 2]
    assert [game.opener.won for game in games] == [True, True, False, False]


def test_a_champion_is_not_credited_with_the_wins_of_long_games():
    def game(status, *champions):
        return Record(Outcome(status, 1), 1, {("champion", name) for name in champions})

    games = [game("lost"), game("lost"), game("won", "a"), game("won", "b")]

    assert summarise(games, 0).marks["champion"]["a"].shift == 0


def test_a_shift_compares_the_games_with_something_to_those_without():
    def game(status, rounds, stack, chosen):
        marks = {("stack", stack), ("sheet", "always")}
        return Record(Outcome(status, rounds), 1, marks, Counter(stomp=2), Counter(stomp=chosen))

    report = summarise(
        [
            game("won", 4, "a", 2),
            game("won", 6, "a", 0),
            game("won", 6, "b", 0),
            game("lost", 9, "b", 0),
        ],
        0,
    )

    assert (report.marks["stack"]["a"].shift, report.marks["stack"]["b"].shift) == (0.5, -0.5)
    assert report.marks["sheet"]["always"].shift is None
    assert (report.skills["stomp"].offered, report.skills["stomp"].chosen) == (8, 2)
    assert report.skills["stomp"].shift == pytest.approx(1 / 3)
    assert (report.rounds, report.median_rounds) == ({4: 1, 6: 2, 9: 1}, 6)
