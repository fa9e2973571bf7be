"""Positions for bots, in the scenarios' terms."""

from random import Random

from app.bots.team import by_plan
from tests.games.space.scenario import Table

# Each opens one slot at position 0, or none.
SHUT = "LLLLLL"
ONLY = {1: "LLLLLA", 2: "LLLLAL", 3: "LLLALL", 4: "ALLLLL"}


def position(*kaijus, steps=(), **given):
    table = Table({"kaijus": list(kaijus), **given})
    for step in steps:
        table.take(step)
    return table


def bots_play(table, people=(), seed=0):
    """Let the bots play until the turn ends or is left to people. Return their moves."""
    moves, rng, clock = [], Random(seed), table.state.clock
    while table.state.clock == clock and (move := by_plan(table.game, table.state, people, rng)):
        seat, action = move
        table.state, _ = table.game.apply(table.state, seat, action.id)
        moves.append((seat, action.card or (action.kind if action.value is None else action.value)))
    return moves
