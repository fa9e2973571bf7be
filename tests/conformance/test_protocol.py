"""What `Game` promises. `RANDOM_GAMES=10000` makes the sample a long one."""

import json
import os
import pickle
import re
from collections import deque

import msgspec
import pytest

from app.cardsets.files import shipped_cards
from app.engine.game import IllegalMoveError, Kind, LogEntry
from support.playouts import NAMES, each_table, each_title, game_of, moves, playout

GAMES = int(os.environ.get("RANDOM_GAMES", "36"))
"""Of each title, shared among its table sizes."""
NONSENSE = ("", ":", "nonsense", "t1:play:", "t99999:pass", "🦖:🦖:🦖", "9" * 5000)


def check_actions(game, state, players):
    waiting = game.waiting_for(state)
    assert bool(waiting) == (game.outcome(state) is None)
    for seat in range(players):
        actions = game.actions(state, seat)
        assert waiting or not actions
        assert len({action.id for action in actions}) == len(actions)
        assert all(action.label and action.kind is not Kind.UNDO for action in actions)
        forward = any(action.kind not in (Kind.RESUME, Kind.CLOSE) for action in actions)
        assert forward == (seat in waiting)


@each_table
def test_random_games_finish_with_words_for_every_event_and_a_save_at_every_step(title, players):
    game = game_of(title)
    for seed in range(GAMES // len(title.seats)):
        log, before = [], None
        for state, events in playout(title, players, seed):
            check_actions(game, state, players)
            saved, entries = game.save(state), game.narrate(state, events)
            assert game.load(saved) == state
            assert not before or game.save(before[0]) == before[1], "a move changed the old state"
            assert all(entry.text for entry in entries)
            log += entries
            before = state, saved
        # The recap is made from the log as it comes back from the store.
        assert game.recap(state, msgspec.json.decode(msgspec.json.encode(log), type=list[LogEntry]))


@each_table
def test_a_seed_decides_the_whole_game(title, players):
    def saves(seed):
        return [game_of(title).save(state) for state, _ in playout(title, players, seed)]

    assert saves(3) == saves(3) != saves(6)


@each_table
def test_a_loaded_game_goes_on_exactly_as_the_live_one(title, players):
    game = game_of(title)
    for state, seat, action in moves(title, players, games=3):
        loaded = game.load(game.save(state))

        assert game.apply(loaded, seat, action.id) == game.apply(state, seat, action.id)


@each_title
def test_a_game_can_be_sent_to_a_worker_process(title):
    game = game_of(title)
    state, seat, action = next(moves(title, title.seats[0], games=1))

    sent = pickle.loads(pickle.dumps(game))

    assert sent.apply(state, seat, action.id) == game.apply(state, seat, action.id)


@each_title
def test_a_title_can_be_sent_to_a_worker_process(title):
    sent = pickle.loads(pickle.dumps(title))

    deal = NAMES[: title.seats[0]], {}, "seed"
    assert sent.with_cards(shipped_cards(sent)).setup(*deal) == game_of(title).setup(*deal)
    assert sent == title


@each_table
def test_a_save_of_a_later_format_is_refused(title, players):
    game, (state, _) = game_of(title), next(playout(title, players, 0))
    saved = json.loads(game.save(state))

    with pytest.raises(ValueError, match="format"):
        game.load(msgspec.json.encode(saved | {"format": saved["format"] + 1}))


@each_table
def test_every_action_has_a_preview_and_looking_changes_nothing(title, players):
    game = game_of(title)
    for state, seat, _ in moves(title, players, games=1):
        saved, public = game.save(state), game.view(state, None)

        for action in game.actions(state, seat):
            preview = game.preview(state, seat, action.id)
            assert all(entry.text for entry in preview.entries)
            assert all(branch.label for branch in preview.branches)

        assert game.reveal(state, seat, public) == game.view(state, seat)
        assert game.save(state) == saved


@each_table
def test_an_illegal_move_gets_a_plain_reason(title, players):
    game, recent = game_of(title), deque(maxlen=4)
    for state, _, action in moves(title, players, games=1):
        recent.append(action.id)  # For other seats and later moves, these are wrong or stale.
        for seat in range(players):
            for action_id in {*recent, *NONSENSE} - {a.id for a in game.actions(state, seat)}:
                for attempt in (game.apply, game.preview):
                    with pytest.raises(IllegalMoveError) as refusal:
                        attempt(state, seat, action_id)

                    assert re.fullmatch(r"[A-Z][^_{}\[\]]{5,200}[.!?]", str(refusal.value))


@each_table
def test_a_game_can_be_called_off_at_any_moment_until_it_is_over(title, players):
    game = game_of(title)
    *running, last = (state for state, _ in playout(title, players, 0))
    for before in running:
        saved = game.save(before)

        state, events = game.call_off(before)

        assert game.save(before) == saved
        outcome = game.outcome(game.load(game.save(state)))
        assert outcome.status == ("over" if title.is_competitive else "lost")
        assert outcome.winner is None
        check_actions(game, state, players)
        assert game.view(state, None)
        assert game.recap(state, game.narrate(state, events))
    with pytest.raises(IllegalMoveError, match="over"):
        game.call_off(last)
