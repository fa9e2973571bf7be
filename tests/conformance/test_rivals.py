"""What must hold where the seats are rivals with hidden hands."""

from random import Random

import pytest

from app.bots.rivals import by_plan
from app.engine.game import Action, IllegalMoveError, Kind, LogEntry
from app.games import TITLES
from app.tables.bot_seats import paces_before
from app.tables.table import Table, extend_log
from app.tables.turn_timer import moves_at_time_out
from support.playouts import NAMES, game_of, moves, playout
from support.staging import Stage

CLASH = TITLES["clash"]
each_rivalry = pytest.mark.parametrize(
    ("title", "players"),
    [
        pytest.param(title, players, id=f"{title.id}-{players}")
        for title in TITLES.values()
        if title.is_competitive
        for players in title.seats
    ],
)


@each_rivalry
def test_a_move_that_can_be_undone_shows_a_rival_nothing_of_the_movers_hand(title, players):
    game, rng, undoable = game_of(title), Random(0), 0
    for state, seat, action in moves(title, players, games=3):
        after, events = game.apply(state, seat, action.id)
        if game.outcome(after) or any(event.is_final for event in events):
            continue
        undoable += 1
        rival = (seat + 1) % players
        try:
            other, other_events = game.apply(game.resample(state, rival, rng), seat, action.id)
        except IllegalMoveError:
            pytest.fail(f"Only some hands allow {action.id}.")

        assert other_events == events
        assert game.view(other, rival) == game.view(after, rival)
    assert undoable


def test_which_bot_goes_first_does_not_depend_on_the_hands():
    game = game_of(CLASH)
    state = next(state for state, _ in playout(CLASH, 4, 0) if state.round)
    while state.phase == "action":
        (seat,) = game.waiting_for(state)
        state, _ = game.apply(state, seat, f"{state.stamp}:pass")

    worlds = [game.resample(state, 0, Random(deal)) for deal in range(12)]

    assert len(game.waiting_for(state)) == 4
    assert len({by_plan(game, world, (), Random(0))[0] for world in worlds}) == 1


def test_people_choose_their_monsters_before_the_bots():
    game, (state, _) = game_of(CLASH), next(playout(CLASH, 3, 0))

    assert by_plan(game, state, [1], Random(0)) is None


def test_when_time_runs_out_everyone_gets_a_monster_of_their_own():
    state, _ = next(playout(CLASH, 4, 0))
    table = Stage(CLASH, game_of(CLASH), state, NAMES[:4]).table

    assert len({move.action for move in moves_at_time_out(table)}) == 4


@pytest.mark.parametrize(
    ("game", "lines", "paces"),
    [("space", 6, 0), ("clash", 1, 1), ("clash", 6, 2), ("duel", 30, 3)],
)
def test_a_rival_bot_lets_the_last_move_be_seen_even_before_a_pass(game, lines, paces):
    title, log = TITLES[game], extend_log((), 1, [LogEntry("note", "Something happens.")] * lines)
    table = Table("TABLE", title, 1, title.options(), (), log=log)

    assert paces_before(table, Action("pass", Kind.PASS, "Pass")) == paces
    assert paces_before(table, Action("play", Kind.PLAY, "Play")) == (paces or 2)
