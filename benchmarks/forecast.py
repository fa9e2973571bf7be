"""What a five-step forecast costs, in moves of the same games: ``python -m benchmarks.forecast``.

At the start of each turn of random five-player games, everyone pencils a random skill. The plan is
forecast as that, and again once each has also pencilled the answer to their card's question.
The advice on a better order, which pages show, is timed apart: it forecasts up to eight more.
"""

import time
from collections import defaultdict
from random import Random
from statistics import fmean, median, quantiles

from msgspec.structs import replace

from app.engine.game import Kind
from app.engine.plans import Pencil
from app.engine.space.state import State
from support.flagship import GAME, NAMES

GAMES = 200


def random_plans(state: State, rng: Random) -> dict[str, list[Pencil]]:
    unanswered, answered = [], []
    for seat in rng.sample(state.seats, len(NAMES)):
        action = rng.choice([a for a in GAME.actions(state, seat) if a.kind is not Kind.PASS])
        unanswered.append(pencil := GAME.forecaster.pencil(state, seat, action))
        choices = GAME.forecaster.forecast(state, [pencil]).steps[0].choices
        answered.append(replace(pencil, answer=rng.choice(choices).value if choices else None))
    return {"answers pencilled": answered, "answers open": unanswered}


def main() -> None:
    rng, moves, forecasts = Random(0), [], defaultdict(list)
    for seed in range(GAMES):
        (state, _), clock = GAME.setup(NAMES, {}, str(seed)), None
        while seats := GAME.waiting_for(state):
            if state.clock != clock and not state.question and len(seats) == len(NAMES):
                clock = state.clock
                for name, pencils in random_plans(state, rng).items():
                    began = time.perf_counter()
                    is_known = GAME.forecaster.forecast(state, pencils).is_known
                    forecasts[name].append(((between := time.perf_counter()) - began, is_known))
                    GAME.forecaster.advice(state, pencils)
                    forecasts[f"{name}: advice"].append((time.perf_counter() - between, is_known))
            began = time.perf_counter()
            seat, action = rng.choice([(s, a) for s in seats for a in GAME.actions(state, s)])
            state, _ = GAME.apply(state, seat, action.id)
            moves.append(time.perf_counter() - began)

    move = fmean(moves)
    print(f"A move, as in benchmarks.engine, takes {move * 1000:.3f} ms. In such moves:")
    print(f"{'':<28}{'plans':>7}{'median':>8}{'mean':>8}{'p99':>8}{'to its end':>12}")
    for name, timed in forecasts.items():
        costs, known = [seconds / move for seconds, _ in timed], fmean(k for _, k in timed)
        figures = (median(costs), fmean(costs), quantiles(costs, n=100)[-1])
        print(f"{name:<28}{len(costs):>7}{''.join(f'{f:>8.1f}' for f in figures)}{known:>12.0%}")


if __name__ == "__main__":
    main()
