"""Bots play whole games, with no table and no database."""

import os
import sys
from collections import Counter, deque
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from random import Random
from typing import Any

from msgspec.structs import replace

from app.bots import rivals, team
from app.bots.planner import BUDGET
from app.bots.team import Move
from app.engine.game import GOING_FIRST, Action, Kind, Mark, Outcome, Seat
from app.engine.title import Game, Title
from app.processes import ProcessPool

MAX_MOVES = 20_000
"""Custom cards can make a game very long. It is given up after this many moves."""
GAMES_PER_TASK = 2
IN_SEAT_ORDER = "in seat order"
"""A planner that doesn't plan the team's order, to measure what that is worth."""
CORES = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


@dataclass
class Record:
    """What happened in one game, to the side of one seat."""

    outcome: Outcome | None = None
    moves: int = 0
    marks: set[Mark] = field(default_factory=set)
    offered: Counter[str] = field(default_factory=Counter)
    """How often each card could be played at a moment when its seat played or passed."""
    chosen: Counter[str] = field(default_factory=Counter)
    seat: Seat = 0
    rivals: Sequence["Record"] = ()
    """Seat 0's record holds those of the other sides."""
    value: float = 0
    """How the game's analyst rates the last position."""

    @property
    def won(self) -> bool:
        outcome = self.outcome
        return outcome is not None and (outcome.status == "won" or outcome.winner == self.seat)

    @property
    def standing(self) -> tuple[bool, float, float]:
        """Sorts games from worst to best: losses by how near they came, then wins by speed."""
        rounds = self.outcome.rounds if self.outcome else 0
        return (True, -rounds, self.value) if self.won else (False, self.value, rounds)

    @property
    def sides(self) -> tuple["Record", ...]:
        return (self, *self.rivals)

    @property
    def opener(self) -> "Record":
        """The side that went first."""
        return next((side for side in self.rivals if GOING_FIRST in side.marks), self)

    def count(self, action: Action, actions: Sequence[Action]) -> None:
        plays = (other.card for other in actions if other.kind is Kind.PLAY and other.card)
        self.offered.update(set(plays))  # A card counts once, however many ways it can be aimed.
        self.chosen.update([action.card] if action.card else [])


@dataclass(frozen=True)
class Series:
    """A run of games. Each has a seed of its own, so it is the same whoever else plays what."""

    game: Game[Any]
    players: int
    options: Mapping[str, Any]
    bot: str
    seed: int
    rival_bot: str | None = None
    """In a competitive game, what plays every seat but the first."""
    budget: int = BUDGET
    """How long a team's planners think."""
    tryout: tuple[Mark, str] | None = None
    """A card to deal to seat 0, and the way, as `Game.setup_for` takes them."""

    @classmethod
    def of(
        cls,
        title: Title,
        game: Game[Any],
        players: int,
        options: Mapping[str, Any],
        bot: str,
        seed: int,
        against: str | None = None,
    ) -> "Series":
        rival_bot = (against or bot) if title.is_competitive else None
        return cls(game, players, options, bot, seed, rival_bot)

    def play(self, number: int, script: list[Move] | None = None) -> Record:
        """The moves are added to `script`, for `replay`."""
        rng = Random(f"bots/{self._seed(number)}")

        def next_move(state: object) -> Move | None:
            move = self._next_move(state, rng)
            if move and script is not None:
                script.append(move)
            return move

        return self._record(number, next_move)

    def replay(self, number: int, script: Sequence[Move]) -> Record:
        """Make the moves of a game with other cards, leaving out those that these don't allow."""
        moves = iter(script)

        def next_move(state: object) -> Move | None:
            # Not by id, which counts questions and lasting effects, and so differs between sets.
            alike = (
                (seat, action)
                for seat, made in moves
                for action in self.game.actions(state, seat)
                if replace(made, id=action.id) == action
            )
            return next(alike, None)

        return self._record(number, next_move)

    def _seed(self, number: int) -> str:
        return f"{self.seed}/{self.players}/{number}"

    def _record(self, number: int, next_move: Callable[[object], Move | None]) -> Record:
        game = self.game
        deal = [f"Bot {seat + 1}" for seat in range(self.players)], self.options, self._seed(number)
        state, _ = (
            game.setup_for(*deal, *self.tryout, staged=False) if self.tryout else game.setup(*deal)
        )
        sides = [
            Record(marks=set(game.analyst.dealt(state, seat)), seat=seat)
            for seat in range(self.players if self.rival_bot else 1)
        ]
        moves = 0
        while moves < MAX_MOVES and (move := next_move(state)):
            seat, action = move
            if action.kind in (Kind.PLAY, Kind.PASS):
                sides[seat if self.rival_bot else 0].count(action, game.actions(state, seat))
            state, events = game.apply(state, seat, action.id)
            moves += 1
            for side in sides:
                side.marks.update(game.analyst.marks(events, side.seat))
        for side in sides:
            side.outcome, side.moves = game.outcome(state), moves
            side.value = game.analyst.value(state, side.seat)
        sides[0].rivals = sides[1:]
        return sides[0]

    def _next_move(self, state: object, rng: Random) -> Move | None:
        if self.rival_bot is None and self.bot == "random":
            return team.at_random(self.game, state, (), rng)
        if self.rival_bot is None:
            policy = team.in_seat_order if self.bot == IN_SEAT_ORDER else team.by_plan
            return policy(self.game, state, (), rng, self.budget)
        bots = (self.bot, *[self.rival_bot] * (self.players - 1))
        at_random = [seat for seat, bot in enumerate(bots) if bot == "random"]
        return rivals.by_plan(self.game, state, (), rng, at_random)

    def records(self, games: int, workers: int) -> Generator[Record, None, None]:
        """Yield the games in order. Closing the iterator stops the workers."""
        workers = min(workers, games // GAMES_PER_TASK)
        if workers <= 1:
            yield from map(self.play, range(games))
            return
        pool = ProcessPool(workers, setup=partial(_set_series, self))
        batches = (range(games)[n : n + GAMES_PER_TASK] for n in range(0, games, GAMES_PER_TASK))
        futures = (pool.submit(partial(_play, numbers)) for numbers in batches)
        try:
            # A short queue keeps the workers busy, yet costs nothing for a million games.
            queue = deque(islice(futures, 8 * workers))
            while queue:
                yield from queue.popleft().result()
                queue.extend(islice(futures, 1))
        finally:
            pool.kill()


_series: Series
"""A worker gets the cards once, rather than with every task."""


def _set_series(series: Series) -> None:
    global _series
    _series = series


def _play(numbers: range) -> list[Record]:
    return [_series.play(number) for number in numbers]
