"""Seeded random games, step by step."""

from random import Random

from tests.engine.shipped import GAME, NAMES


def playout(seed, game=GAME):
    """Yield each state with the events that led to it. Any legal action may be taken."""
    rng = Random(seed)
    options = {"quiet": seed % 5 == 0, "difficulty": ("normal", "easy", "hard")[seed % 3]}
    state, events = game.setup(NAMES[: 2 + seed % 4], options, str(seed))
    yield state, events
    while not game.outcome(state):
        moves = [(seat, action) for seat in state.seats for action in game.actions(state, seat)]
        weights = [1 if action.kind in ("pass", "resume") else 6 for _, action in moves]
        ((seat, action),) = rng.choices(moves, weights)
        state, events = game.apply(state, seat, action.id)
        yield state, events


def states(seeds):
    return (state for seed in seeds for state, _ in playout(seed))
