from app.bots import simulator
from tests.tables.countdown import Countdown

GAME = Countdown({"word": "pebble"})


def test_the_report_adds_up_the_games():
    report = simulator.simulate(GAME, players=2, options={"stones": 5}, games=4, seed=0)

    assert (report.wins, report.win_rate, report.unfinished, report.moves) == (4, 1, 0, 20)


def test_an_endless_game_is_given_up(monkeypatch):
    monkeypatch.setattr(simulator, "MAX_MOVES", 3)

    report = simulator.simulate(GAME, players=2, options={"stones": 5}, games=2, seed=0)

    assert (report.wins, report.unfinished, report.median_rounds, report.moves) == (0, 2, None, 6)
