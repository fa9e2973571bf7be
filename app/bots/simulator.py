"""Bots play whole games, with no table and no database."""

import multiprocessing
import os
import signal
import sys
from collections import Counter, deque
from collections.abc import Generator, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from random import Random
from typing import Any

from app.bots.team import POLICIES
from app.engine.game import Game, Kind, Mark, Outcome

MAX_MOVES = 20_000
"""A card set may allow a game that never ends. It is given up after this many moves."""
GAMES_PER_TASK = 2
CORES = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


@dataclass
class Record:
    """What happened in one game."""

    outcome: Outcome | None = None
    moves: int = 0
    marks: set[Mark] = field(default_factory=set)
    offered: Counter[str] = field(default_factory=Counter)
    """How often each card could be played at a moment when its seat played or passed."""
    chosen: Counter[str] = field(default_factory=Counter)

    @property
    def won(self) -> bool:
        return self.outcome is not None and self.outcome.status == "won"


@dataclass(frozen=True)
class Series:
    """A run of games. Each has a seed of its own, so it is the same whoever else plays what."""

    game: Game[Any]
    players: int
    options: Mapping[str, Any]
    bot: str
    seed: int

    def play(self, number: int) -> Record:
        game, policy, seed = self.game, POLICIES[self.bot], f"{self.seed}/{self.players}/{number}"
        rng = Random(f"bots/{seed}")
        names = [f"Bot {seat + 1}" for seat in range(self.players)]
        state, _ = game.setup(names, self.options, seed)
        record = Record(marks=set(game.analyst.dealt(state, 0)))
        while record.moves < MAX_MOVES and (move := policy(game, state, (), rng)):
            seat, action = move
            if action.kind in (Kind.PLAY, Kind.PASS):
                plays = [other for other in game.actions(state, seat) if other.kind is Kind.PLAY]
                record.offered.update(play.card for play in plays if play.card)
                record.chosen.update([action.card] if action.card else [])
            state, events = game.apply(state, seat, action.id)
            record.marks.update(game.analyst.marks(events, 0))
            record.moves += 1
        record.outcome = game.outcome(state)
        return record

    def records(self, games: int, workers: int) -> Generator[Record, None, None]:
        """Yield the games in order. Closing the iterator stops the workers."""
        workers = min(workers, games // GAMES_PER_TASK)
        if workers <= 1:
            yield from map(self.play, range(games))
            return
        pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _adopt, (self,))
        # A short queue keeps the workers busy, yet costs nothing for a million games.
        numbers = iter(range(games))
        tasks = iter(lambda: list(islice(numbers, GAMES_PER_TASK)), [])
        try:
            with holding_back_ctrl_c():
                queue = deque(pool.submit(_play, task) for task in islice(tasks, 8 * workers))
            while queue:
                yield from queue.popleft().result()
                queue.extend(pool.submit(_play, task) for task in islice(tasks, 1))
        finally:
            pool.shutdown(cancel_futures=True)


@contextmanager
def holding_back_ctrl_c() -> Iterator[None]:
    """Workers started meanwhile inherit the block, so they can't be interrupted as they load."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


_adopted: Series


def _adopt(series: Series) -> None:
    """A worker gets the cards once, rather than with every task."""
    global _adopted
    _adopted = series
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play(numbers: list[int]) -> list[Record]:
    return [_adopted.play(number) for number in numbers]
