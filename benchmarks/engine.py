"""Random playouts, beside python-chess doing the same: list the legal moves, pick one, apply it.

python -m benchmarks.engine
"""

import time
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from statistics import median

import chess

from app.cardsets.files import shipped_cards
from app.engine.registry import DEFAULT_GAME, TITLES

ROUNDS = 9
MOVES = 20_000
CHESS_PLIES = 200


def kaiju_moves(rng: Random) -> Iterator[None]:
    """Every seat's moves are listed, and dealing each new game is on the clock."""
    title = TITLES[DEFAULT_GAME]
    game = title.with_cards(shipped_cards(title))
    for number in count():
        players = title.seats[number % len(title.seats)]
        state, _ = game.setup(["Bot"] * players, {}, str(number))
        while seats := game.waiting_for(state):
            seat, action = rng.choice([(s, a) for s in seats for a in game.actions(state, s)])
            state, _ = game.apply(state, seat, action.id)
            yield


def chess_moves(rng: Random) -> Iterator[None]:
    """It is spared the tests for a draw; a game stops at mate, stalemate or a fixed length."""
    while True:
        board = chess.Board()
        while board.ply() < CHESS_PLIES and (moves := list(board.legal_moves)):
            board.push(rng.choice(moves))
            yield


def moves_per_second(moves: Iterator[None]) -> float:
    started = time.process_time()
    return sum(1 for _ in islice(moves, MOVES)) / (time.process_time() - started)


def main() -> None:
    ours, theirs = kaiju_moves(Random(0)), chess_moves(Random(0))
    next(ours)  # Reads the cards.
    rounds = [(moves_per_second(ours), moves_per_second(theirs)) for _ in range(ROUNDS)]
    print(f"Kaijus from Space!  {median(rate for rate, _ in rounds):>8,.0f} moves/s")
    print(f"python-chess        {median(rate for _, rate in rounds):>8,.0f} moves/s")
    print(f"ratio               {median(a / b for a, b in rounds):>8.2f}")


if __name__ == "__main__":
    main()
