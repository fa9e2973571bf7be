"""Many tables at once: seating them, warming them up and pacing their moves."""

import asyncio
import math
import random
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from benchmarks.load.table import Table
from benchmarks.load.tasks import together

OPENED_AT_ONCE = 10
WARMED_AT_ONCE = 100
"""With more tables flat out, a slow machine keeps each waiting past its patience."""
WARM_UP_MOVES = 3000
WARM_UP_SECONDS = 8
SETTLING_SECONDS = 0.3
GAME_MOVES = 67
"""The mean length of a random game for four, by ``kaijus simulate``."""


@asynccontextmanager
async def seated(tables: Sequence[Table]) -> AsyncIterator[None]:
    """Open the tables. Afterwards, check that every screen reached its table's last version."""
    for first in range(0, len(tables), OPENED_AT_ONCE):
        await together(table.open() for table in tables[first : first + OPENED_AT_ONCE])
    yield
    for table in tables:
        await table.check()
    for table in tables:
        table.close()


async def warm_up(tables: Sequence[Table]) -> None:
    """Take each game to a stage of its own, and then play out what is left of the warm-up."""
    places = asyncio.Semaphore(WARMED_AT_ONCE)

    async def advance(table: Table, moves: int) -> None:
        async with places:
            for _ in range(moves):
                await table.move()

    end = time.perf_counter() + WARM_UP_SECONDS
    stages = [GAME_MOVES * place // len(tables) for place in range(len(tables))]
    await together(map(advance, tables, stages))
    await play(tables, end - time.perf_counter(), rate=0, most_moves=WARM_UP_MOVES - sum(stages))
    await asyncio.sleep(SETTLING_SECONDS)


async def play(
    tables: Sequence[Table], seconds: float, rate: float, most_moves: float = math.inf
) -> list[float]:
    """Return each move's seconds. A table has one move in flight, and a rate of 0 is flat out."""
    latencies: list[float] = []
    gap = len(tables) / rate if rate else 0
    start = time.perf_counter()
    end = start + seconds

    async def keep_pace(table: Table) -> None:
        due = start + gap * random.random()
        while due < end:
            if (early := due - time.perf_counter()) > 0:
                await asyncio.sleep(early)
            if time.perf_counter() >= end or len(latencies) >= most_moves:
                break
            latencies.append(await table.move())
            due += gap * random.uniform(0.5, 1.5)  # So that tables don't fall into step.

    await together(map(keep_pace, tables))
    return latencies
