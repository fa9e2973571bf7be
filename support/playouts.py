"""Seeded random games of any title, through the `Game` protocol alone."""

from functools import cache
from random import Random

import msgspec
import pytest

from app.cardsets.files import shipped_cards
from app.games import TITLES
from app.screens.options_form import option_fields

NAMES = ("Gnash", "Bonk", "Slurp", "Thud", "Zap", "Ick")
MOST_MOVES = 10_000

each_title = pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
each_table = pytest.mark.parametrize(
    ("title", "players"),
    [pytest.param(t, n, id=f"{t.id}-{n}") for t in TITLES.values() for n in t.seats],
)
smallest_and_largest = pytest.mark.parametrize(
    ("title", "players"),
    [
        pytest.param(t, n, id=f"{t.id}-{n}")
        for t in TITLES.values()
        for n in sorted({t.seats[0], t.seats[-1]})
    ],
)


@cache
def _shipped(game_id):
    return TITLES[game_id].with_cards(shipped_cards(TITLES[game_id]))


def game_of(title):
    return _shipped(title.id)


def shown_to(game, state, seat):
    actions = [] if seat is None else game.actions(state, seat)
    return msgspec.json.encode([game.view(state, seat), actions, game.waiting_for(state)]).decode()


def options_for(title, seed):
    """In turn: the defaults, any that the lobby offers, and the daily challenge or practice."""
    rng = Random(seed)
    offered = {f.name: rng.choice(f.choices).value for f in option_fields(title.options())}
    special = {"daily": f"2030-01-{rng.randint(10, 31)}"} if title.has_daily else title.practice
    return ({}, offered, special)[seed % 3]


def random_game(game, names, options, seed):
    """Yield each state with the events that led to it. Any legal action may be taken."""
    rng = Random(seed)
    state, events = game.setup(names, options, str(seed))
    for _ in range(MOST_MOVES):
        yield state, events
        if game.outcome(state):
            return
        moves = [(seat, each) for seat in range(len(names)) for each in game.actions(state, seat)]
        weights = [1 if action.kind in ("pass", "resume") else 6 for _, action in moves]
        ((seat, action),) = rng.choices(moves, weights)
        state, events = game.apply(state, seat, action.id)
    raise AssertionError(f"Game {seed} did not finish.")


def playout(title, players, seed):
    return random_game(game_of(title), NAMES[:players], options_for(title, seed), seed)


def moves(title, players, games):
    """Yield each position of some games with one legal move in it, as (state, seat, action)."""
    game, rng = game_of(title), Random(0)
    for seed in range(games):
        for state, _ in playout(title, players, seed):
            if waiting := game.waiting_for(state):
                seat = rng.choice(waiting)
                yield state, seat, rng.choice(game.actions(state, seat))
