"""The cost of a move after many stored versions, against one after few.

Real games are far shorter, so the history is made of passes that are taken back.
"""

import asyncio
from functools import partial

import uvloop

from benchmarks.load import hall
from benchmarks.load.errors import LoadError
from benchmarks.load.measure import Figures, timed
from benchmarks.load.players import PASS, RESUME
from benchmarks.load.rounds import Rounds
from benchmarks.load.screens import SCREENS
from benchmarks.load.server import installed_server
from benchmarks.load.table import Table
from benchmarks.load.tasks import together
from support.live_server import LiveServer

EARLY = 10
TIMED_MOVES = 2 * EARLY
"""At each table, half before and half after the move in question."""


def run(socket: str, tables: int, late: int, rounds: int) -> Rounds:
    """Both kinds of game are on one server and at the same stage. Only their histories differ."""
    with installed_server() as server:

        def around(move: int) -> Figures:
            return uvloop.run(_around(move, server, socket, tables))

        around(EARLY)  # A warm-up.
        return Rounds.of({f"move {move}": partial(around, move) for move in (EARLY, late)}, rounds)


async def _around(move: int, server: LiveServer, socket: str, count: int) -> Figures:
    tables = [Table(server.port, SCREENS[socket]) for _ in range(count)]

    async def one_at_a_time() -> list[float]:
        return [await table.move() for _ in range(TIMED_MOVES) for table in tables]

    async with hall.seated(tables):
        await together(_dither(table, move - EARLY) for table in tables)
        for table in tables:
            await table.check()  # This also gets the driver's reading done before the timing.
        await asyncio.sleep(hall.SETTLING_SECONDS)
        return await timed(server, tables, one_at_a_time())


async def _dither(table: Table, moves: int) -> None:
    """Lengthen a game without moving it on: a player passes and takes it back, again and again."""
    last_version, game = table.version + moves, table.code
    while table.version < last_version:
        shown = [(phone, id_) for phone in table.phones for id_ in phone.pushes.action_ids()]
        resumes = [(phone, id_) for phone, id_ in shown if id_.endswith(RESUME)]
        passes = [(phone, id_) for phone, id_ in shown if id_.endswith(PASS)]
        if choices := resumes or passes:
            await table.play(*choices[0])
        else:  # A question comes first.
            await table.move()
        if table.code != game:
            raise LoadError(f"The game at {game} ended before it was long enough.")
