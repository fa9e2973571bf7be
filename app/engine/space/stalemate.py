"""The rule that ends every game: the humans win if the kaijus go too long without a token.

It is ours, for custom cards that stall both sides. Its limits lie far beyond any game with the box.
"""

from typing import Final

from app.engine.space import events
from app.engine.space.run import Run
from app.engine.space.state import Stall

MOST_ROUNDS_WITHOUT_TOKEN: Final = 100
MOST_ROUNDS_WITHOUT_MOVE: Final = 20
"""Shorter, since there is nothing to play for while no kaiju can act."""
ROUNDS_OF_WARNING: Final = 10

STALLS: Final[dict[Stall, str]] = {
    "no_move": f"no kaiju could act for {MOST_ROUNDS_WITHOUT_MOVE} rounds",
    "no_token": f"no token was earned in {MOST_ROUNDS_WITHOUT_TOKEN} rounds",
}


def end_if_stalled(run: Run) -> None:
    state = run.state
    if state.rounds_without_move >= MOST_ROUNDS_WITHOUT_MOVE:
        state.stalemate = "no_move"
    elif state.rounds_without_token >= MOST_ROUNDS_WITHOUT_TOKEN:
        state.stalemate = "no_token"
    if state.stalemate:
        state.status = "lost"
        run.tell(events.Stalemate(state.stalemate))


def count_round(run: Run) -> None:
    """Count a round that has just begun. A token, or a kaiju that can act, takes it back."""
    state = run.state
    rounds_left = MOST_ROUNDS_WITHOUT_TOKEN - state.rounds_without_token
    if rounds_left <= ROUNDS_OF_WARNING:
        run.tell(events.StalemateNeared(rounds_left))
    state.rounds_without_token += 1
    state.rounds_without_move += 1
