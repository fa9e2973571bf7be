"""Runs bots' searches in worker processes, where they can't hold up the event loop."""

import asyncio
import logging
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

import msgspec
from cachetools import LRUCache

from app.bots.team import Thought
from app.engine.game import Seat
from app.engine.title import Game, Title
from app.processes import WorkerProcess

logger = logging.getLogger(__name__)

T = TypeVar("T")

MAX_WORKERS = 4
SLOW_SECONDS = 1.0
# Not the lowest priority, at which bots would all but stop on a machine with no core to spare.
NICENESS = 10

_games: LRUCache[str, Game[Any]] = LRUCache(maxsize=16)
"""In a worker, by revision."""


@dataclass(frozen=True)
class Search(Generic[T]):
    """All that a worker needs to find a bot's move."""

    policy: Thought[T]
    title: Title
    revision: str
    cards: bytes
    """The revision as JSON, which is parsed only the first time."""
    state: bytes
    people: list[Seat]
    seed: int

    def run(self) -> T:
        if self.revision not in _games:
            _games[self.revision] = self.title.with_pinned_cards(msgspec.json.decode(self.cards))
        game = _games[self.revision]
        return self.policy(game, game.load(self.state), self.people, Random(self.seed))


class BotWorkers:
    """One worker does the searches in turn. Another is added only when a slow one holds them up."""

    def __init__(self) -> None:
        self._workers: list[WorkerProcess] = []
        self._idle: asyncio.LifoQueue[WorkerProcess] = asyncio.LifoQueue()
        self._first_in_line = asyncio.Lock()

    async def run(self, search: Search[T]) -> T:
        async with self._first_in_line:
            worker = await self._free_worker()
        try:
            return await worker.run(search.run)
        except BrokenProcessPool:
            logger.warning("The bots' worker has stopped, so another is being started")
            return await worker.run(search.run)
        finally:
            self._idle.put_nowait(worker)

    async def aclose(self) -> None:
        for worker in self._workers:
            await worker.aclose()

    async def _free_worker(self) -> WorkerProcess:
        if len(self._workers) == MAX_WORKERS:
            return await self._idle.get()
        try:
            async with asyncio.timeout(SLOW_SECONDS if self._workers else 0):
                return await self._idle.get()
        except TimeoutError:
            self._workers.append(worker := WorkerProcess(NICENESS))
            return worker
