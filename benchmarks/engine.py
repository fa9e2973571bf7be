"""Random playouts, beside python-chess doing the same: list the legal moves, pick one, apply it.

python -m benchmarks.engine
"""

import time
from collections.abc import Iterator
from itertools import count, islice, pairwise
from random import Random
from statistics import fmean, median, quantiles

import chess

from app.cardsets.files import shipped_cards
from app.engine.title import Title
from app.games import TITLES

ROUNDS = 9
MOVES = 20_000
CHESS_PLIES = 200
CHESS = "python-chess"


def game_moves(title: Title, rng: Random) -> Iterator[None]:
    """Every seat's moves are listed, and dealing each new game is on the clock."""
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


def timed(moves: Iterator[None]) -> tuple[float, float]:
    """Return the mean and the 99th percentile of a move, in seconds."""
    # Not processor time, whose clock is too slow to read at every move.
    times = [time.perf_counter() for _ in islice(moves, MOVES + 1)]
    seconds = [after - before for before, after in pairwise(times)]
    return fmean(seconds), quantiles(seconds, n=100)[-1]


def main() -> None:
    games = {title.name: game_moves(title, Random(0)) for title in TITLES.values()}
    games[CHESS] = chess_moves(Random(0))
    # They take turns, so that a busy spell on the machine slows them alike.
    rounds = [{name: timed(moves) for name, moves in games.items()} for _ in range(ROUNDS)]
    print(f"{'':<20}{'moves/s':>9}{'mean ms':>9}{'p99 ms':>9}{'ratio':>7}")
    for name in games:
        mean, p99 = map(median, zip(*(each[name] for each in rounds), strict=True))
        ratio = median(each[CHESS][0] / each[name][0] for each in rounds)
        print(f"{name:<20}{1 / mean:>9,.0f}{mean * 1000:>9.3f}{p99 * 1000:>9.3f}{ratio:>7.2f}")


if __name__ == "__main__":
    main()
