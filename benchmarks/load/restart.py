"""A crash and a restart, after which every page dials again."""

import asyncio
import random
import statistics
import time
from contextlib import suppress

import uvloop

from benchmarks.load import hall
from benchmarks.load.errors import DisconnectedError
from benchmarks.load.measure import Figures
from benchmarks.load.screens import PageScreen, Screen
from benchmarks.load.server import installed_server, usage_of
from benchmarks.load.table import Table
from benchmarks.load.tasks import patience, together
from support.live_server import LiveServer

# The back-off of static/js/connection.js.
FIRST_DELAY_SECONDS = 0.5
LONGEST_DELAY_SECONDS = 3
JITTER = 0.3

LONGEST_WAIT_SECONDS = 300


def run(tables: int) -> Figures:
    """Times count from the crash, so they include the start-up."""
    with installed_server() as server:
        return uvloop.run(_crash(server, [Table(server.port, PageScreen) for _ in range(tables)]))


async def _crash(server: LiveServer, tables: list[Table]) -> Figures:
    async with hall.seated(tables):
        await hall.warm_up(tables)
        screens = [screen for table in tables for screen in table.screens]
        crashed_at, driver_before = time.perf_counter(), time.process_time()
        async with patience("every screen to come back", LONGEST_WAIT_SECONDS):
            restart = asyncio.to_thread(server.restart)
            _, *shown_at = await together([restart, *map(_come_back, screens)])
        driver_seconds, used = time.process_time() - driver_before, usage_of(server)
    seconds = [moment - crashed_at for moment in shown_at]
    return {
        "first_screen_s": min(seconds),
        "median_screen_s": statistics.median(seconds),
        "last_screen_s": max(seconds),
        "server_cpu_s": used.cpu_ms / 1000,
        "rss_end_mb": used.rss_kb / 1024,
        "driver_cpu_share": driver_seconds / max(seconds),
    }


async def _come_back(screen: Screen) -> float:
    """Wait for the line to drop, and return the time at which the table was shown again."""
    with suppress(DisconnectedError):
        await screen.until(lambda: False)
    delay = FIRST_DELAY_SECONDS
    while True:
        await asyncio.sleep(delay * random.uniform(1 - JITTER, 1 + JITTER))
        with suppress(ConnectionError, DisconnectedError):
            return await screen.connect()
        delay = min(2 * delay, LONGEST_DELAY_SECONDS)
