"""Measure the World Tour's balance with the planner, and print the tables in docs/balance.md.

python -m benchmarks.world_tour [PART ...] [--seed N] [--scale FRACTION]
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from itertools import product
from random import Random
from statistics import fmean
from typing import Any

from app.bots.report import summarise, wilson_interval
from app.bots.simulator import CORES, IN_SEAT_ORDER, Record, Series
from app.engine.game import MOMENT
from app.engine.tours import Progress, Visit
from support.flagship import GAME

ATLAS, NAMES = GAME.atlas, GAME.catalog.names
CITIES = list(GAME.catalog.cities)
SIZES = (2, 3, 4, 5)
MUTATION_CHANCE = 0.25
LEAST_OFFERS = 60
"""A skill that was on offer less often than this says too little about a city."""

Options = Mapping[str, Any]


def play_game(players: int, options: Options, bot: str, seed: int, number: int) -> Record:
    return Series(GAME, players, options, bot, seed).play(number)


def play_tour(players: int, seed: int, number: int) -> bool:
    """The crew picks its cities and mutations at random."""
    progress, rng = Progress(f"{seed}/{players}/{number}"), Random(f"{seed}/{players}/{number}")
    while progress.tour == 1:
        while decision := progress.decision(ATLAS):
            progress = progress.decided(decision, rng.choice(decision.choices))
        record = play_game(players, progress.options(ATLAS), "planner", seed, rng.getrandbits(32))
        visit = Visit(code="", day="", names=(), is_won=record.won, rounds=record.outcome.rounds)
        progress = progress.after(ATLAS, visit)
    return progress.visits[-1].is_won


class Bench:
    def __init__(self, pool: Executor, seed: int, scale: float) -> None:
        self._pool, self._seed, self._scale = pool, seed, scale

    def games(
        self,
        each: int,
        options: Options | Callable[[Random], Options],
        bot: str = "planner",
        sizes: Sequence[int] = SIZES,
    ) -> list[list[Record]]:
        """Return so many for each table size."""

        def submit(players: int, number: int) -> Any:
            rng = Random(f"{self._seed}/{players}/{number}")
            chosen = options(rng) if callable(options) else options
            return self._pool.submit(play_game, players, chosen, bot, self._seed, number)

        queued = [[submit(players, number) for number in self._range(each)] for players in sizes]
        return [[future.result() for future in futures] for futures in queued]

    def tours(self, each: int) -> list[bool]:
        wanted = product(SIZES, [self._seed], self._range(each))
        return [f.result() for f in [self._pool.submit(play_tour, *tour) for tour in wanted]]

    def _range(self, games: int) -> range:
        return range(max(round(games * self._scale), 1))


def pooled(by_size: Sequence[Sequence[Record]]) -> list[Record]:
    return [record for records in by_size for record in records]


def rate(results: Sequence[bool]) -> str:
    low, high = wilson_interval(sum(results), len(results))
    return f"{fmean(results):.0%} ({low * 100:.0f}-{high * 100:.0f})"


def wins(records: Sequence[Record]) -> str:
    return rate([record.won for record in records])


def by_sizes(by_size: Sequence[Sequence[Record]]) -> str:
    return ", ".join(f"{100 * fmean(r.won for r in records):.0f}" for records in by_size)


def shares_chosen(records: Sequence[Record], least: int = 1) -> dict[str, float]:
    offered = sum((record.offered for record in records), Counter())
    chosen = sum((record.chosen for record in records), Counter())
    return {skill: chosen[skill] / times for skill, times in offered.items() if times >= least}


def cities(bench: Bench) -> Iterator[str]:
    usual = shares_chosen(pooled(bench.games(60, {})), LEAST_OFFERS)
    yield "| City | Wins | By size | Boss beaten | Gain most | Lose most |"
    for city in CITIES:
        records = pooled(by_size := bench.games(60, {"city": city}))
        here = shares_chosen(records, LEAST_OFFERS)
        changes = sorted((here[s] - usual[s], NAMES[s]) for s in here.keys() & usual.keys())
        gains, losses = (
            ", ".join(f"{name} {change * 100:+.0f}" for change, name in ends)
            for ends in (changes[:-3:-1], changes[:2])
        )
        beaten = fmean((MOMENT, "the boss is beaten") in record.marks for record in records)
        cells = wins(records), by_sizes(by_size), f"{beaten:.0%}", gains, losses
        yield f"| {GAME.catalog.cities[city].name} | {' | '.join(cells)} |"


def alerts(bench: Bench) -> Iterator[str]:
    for alert in range(1, ATLAS.alerts + 1):
        by_size = bench.games(35, {"city": CITIES[0], "alert": alert})
        yield f"Alert {alert}: {wins(pooled(by_size))}; by size {by_sizes(by_size)}"


def tours(bench: Bench) -> Iterator[str]:
    yield f"Tours finished at alert 0: {rate(bench.tours(35))}"


def cards(bench: Bench) -> Iterator[str]:
    """In the hardest cities, where a shift has most room to show."""

    def options(rng: Random) -> Options:
        mutations = [each for each in ATLAS.mutations if rng.random() < MUTATION_CHANCE]
        return {"box": "big", "city": rng.choice(CITIES[-3:]), "mutations": mutations}

    records = pooled(bench.games(300, options))
    yield f"The big box with mutations: {wins(records)}"
    marks = summarise(records, 0).marks
    shifts = {kind: {id_: c.shift for id_, c in marks[kind].items()} for kind in ("stack", "sheet")}
    # Against all games without it. The report would compare it with the other mutations.
    shifts["mutation"] = {
        id_: fmean(r.won for r in records if ("trait", id_) in r.marks)
        - fmean(r.won for r in records if ("trait", id_) not in r.marks)
        for id_ in ATLAS.mutations
    }
    for kind, shift in shifts.items():
        ranked = (f"{id_} {shift[id_] * 100:+.1f}" for id_ in sorted(shift, key=shift.get))
        yield f"Shift by {kind}: {', '.join(ranked)}"
    shares = shares_chosen(records)
    ranked = [f"{id_} {shares[id_]:.1%}" for id_ in sorted(shares, key=shares.get)]
    yield f"Of {len(ranked)} skills, chosen least: {ranked[:5]}; and most: {ranked[-3:]}"


def order(bench: Bench) -> Iterator[str]:
    for bot in ("planner", IN_SEAT_ORDER):
        by_size = bench.games(90, {"box": "big"}, bot)
        yield f"The big box, {bot}: {wins(pooled(by_size))}; by size {by_sizes(by_size)}"


def hard(bench: Bench) -> Iterator[str]:
    [records] = bench.games(500, {"difficulty": "hard"}, sizes=[3])
    yield f"Hard for three: {wins(records)}"


PARTS = {part.__name__: part for part in (cities, alerts, tours, cards, order, hard)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=PARTS, help=f"any of: {', '.join(PARTS)}")
    parser.add_argument(
        "--seed", type=int, default=5000, help="tune on others, so this stays fresh"
    )
    parser.add_argument("--scale", type=float, default=1, help="the share of the games to play")
    arguments = parser.parse_args()
    with ProcessPoolExecutor(CORES) as pool:
        for part in arguments.parts:
            for line in PARTS[part](Bench(pool, arguments.seed, arguments.scale)):
                print(line, flush=True)


if __name__ == "__main__":
    main()
