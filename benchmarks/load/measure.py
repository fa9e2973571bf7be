"""One run: a fresh server, a hall of tables, and the figures of a timed stretch of play."""

import gc
import time
from collections.abc import Awaitable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeAlias

import uvloop

from benchmarks.load import hall
from benchmarks.load.errors import LoadError
from benchmarks.load.screens import SCREENS
from benchmarks.load.server import installed_server, usage_of
from benchmarks.load.table import Table
from support.live_server import LiveServer

Figures: TypeAlias = dict[str, float]


@dataclass(frozen=True)
class Load:
    tables: int
    rate: float
    seconds: float


def run(
    load: Load, socket: str, *, previews: bool = False, database_url: str | None = None
) -> Figures:
    with installed_server(database_url=database_url) as server:
        return uvloop.run(_under_load(server, load, socket, previews))


async def _under_load(server: LiveServer, load: Load, socket: str, previews: bool) -> Figures:
    idle = usage_of(server)
    tables = [Table(server.port, SCREENS[socket], previews=previews) for _ in range(load.tables)]
    async with hall.seated(tables):
        await hall.warm_up(tables)
        figures = await timed(server, tables, hall.play(tables, load.seconds, load.rate))
        end = usage_of(server)
    return figures | {
        "rss_idle_mb": idle.rss_kb / 1024,
        "rss_end_mb": end.rss_kb / 1024,
        "rss_kb_per_table": (end.rss_kb - idle.rss_kb) / load.tables,
    }


async def timed(
    server: LiveServer, tables: Sequence[Table], play: Awaitable[list[float]]
) -> Figures:
    """Return what the moves of `play` cost, including the new tables that replace old ones."""

    def totals() -> tuple[float, ...]:
        return (
            usage_of(server).cpu_ms,
            sum(table.line.bytes_received for table in tables),
            sum(table.opening_bytes for table in tables),
            sum(table.games for table in tables),
            time.process_time(),
            time.perf_counter(),
        )

    with _no_collector():
        before = totals()
        latencies = sorted(await play)
        spent = [after - start for start, after in zip(before, totals(), strict=True)]
    cpu_ms, all_bytes, opening_bytes, games, driver_seconds, seconds = spent
    if not (moves := len(latencies)):
        raise LoadError("No move was made. Give it more seconds or a higher rate.")
    return {
        "moves": moves,
        "new_tables": games,
        "moves_per_s": moves / seconds,
        "cpu_ms_per_move": cpu_ms / moves,
        "p50_ms": 1000 * latencies[int(moves * 0.5)],
        "p99_ms": 1000 * latencies[int(moves * 0.99)],
        "max_ms": 1000 * latencies[-1],
        "bytes_per_move": all_bytes / moves,
        "opening_bytes_per_move": opening_bytes / moves,
        "driver_cpu_share": driver_seconds / seconds,
    }


@contextmanager
def _no_collector() -> Iterator[None]:
    """A pause to collect the driver's garbage would pass for the server's latency."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
