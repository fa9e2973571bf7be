"""Random playouts: list the legal moves, pick one, apply it.

python -m benchmarks.engine
"""

import time
from random import Random

from app.cardsets.files import shipped_cards
from app.engine.registry import DEFAULT_GAME, TITLES

SECONDS = 3


def main() -> None:
    title = TITLES[DEFAULT_GAME]
    game, rng = title.with_cards(shipped_cards(title)), Random(0)
    moves = games = 0
    started = time.process_time()
    while time.process_time() - started < SECONDS:
        players = title.seats[games % len(title.seats)]
        state, _ = game.setup(["Bot"] * players, {}, str(games))
        while seats := game.waiting_for(state):
            seat = rng.choice(seats)
            state, _ = game.apply(state, seat, rng.choice(game.actions(state, seat)).id)
            moves += 1
        games += 1
    print(f"{moves / (time.process_time() - started):,.0f} moves/s over {games} games")


if __name__ == "__main__":
    main()
