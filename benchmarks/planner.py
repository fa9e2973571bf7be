"""How long the planner takes over a decision, in whole games at every table size.

python -m benchmarks.planner
"""

import time
from random import Random
from statistics import median, quantiles

from app.bots.planner import REAL_LIFE
from app.bots.team import by_plan
from app.cardsets.files import shipped_cards
from app.engine.game import Kind
from app.games import DEFAULT_GAME, TITLES

GAMES = 40


def main() -> None:
    title = TITLES[DEFAULT_GAME]
    game, rng = title.with_cards(shipped_cards(title)), Random(0)
    timed: list[tuple[Kind, float]] = []
    for number in range(GAMES):
        state, _ = game.setup(["Bot"] * title.seats[number % len(title.seats)], {}, str(number))
        started = time.process_time()
        while move := by_plan(game, state, (), rng):
            seat, action = move
            timed.append((action.kind, 1000 * (time.process_time() - started)))
            state, _ = game.apply(state, seat, action.id)
            started = time.process_time()
    for name, times in {
        "Every decision": [ms for kind, ms in timed if kind not in REAL_LIFE],
        "Which skill to play": [ms for kind, ms in timed if kind is Kind.PLAY],
    }.items():
        slowest = quantiles(times, n=100)[-1]
        print(f"{name}: median {median(times):.1f} ms, 99th percentile {slowest:.0f} ms")


if __name__ == "__main__":
    main()
