"""People's tables beside others at which bots are thinking."""

import time
from http import HTTPStatus
from random import Random
from typing import NoReturn

import uvloop

from benchmarks.load import hall
from benchmarks.load.errors import HttpError
from benchmarks.load.line import Line
from benchmarks.load.measure import Figures, Load, timed
from benchmarks.load.players import new_names, random_action
from benchmarks.load.screens import SCREENS, JsonScreen, PageScreen
from benchmarks.load.server import installed_server
from benchmarks.load.table import PLAYERS, Table
from benchmarks.load.tasks import patience, task_group, together
from support.live_server import LiveServer

LEAD_SECONDS = 3
"""The bots start this much earlier, so that the opening of their tables isn't timed."""


class BotTable:
    """Three bots, a TV, and the one person that a table must have, who never keeps them waiting."""

    def __init__(self, port: int) -> None:
        self.bot_moves = 0
        self._line = Line(port)
        self._rng = Random()

    async def play_on(self) -> NoReturn:
        while True:
            await self._play_a_game()

    async def _play_a_game(self) -> None:
        line, [name] = self._line, new_names(1, self._rng)
        async with patience("a table of bots"):
            seat = await line.api("POST", "/tables", {"name": name})
            code, token = seat["code"], seat["token"]
            for step in [*["bots"] * (PLAYERS - 1), "start"]:
                await line.api("POST", f"/tables/{code}/{step}", token=token)
            host, tv = await JsonScreen.at(line, code, token), await PageScreen.at(line, code)
            await together([host.connect(), tv.connect()])

        while host.pushes.status() == "playing":
            seen = host.version
            async with patience(f"a move at {code}"):
                own_moves = await self._move(code, token, host)
                await host.reach(seen + 1)
                await tv.reach(host.version)
            self.bot_moves += host.version - seen - own_moves
        host.close()
        tv.close()

    async def _move(self, code: str, token: str, host: JsonScreen) -> int:
        """Make the person's move if there is one, and return how many were made."""
        if action_id := random_action(host.pushes.action_ids(), self._rng):
            move = {"action": action_id, "key": str(host.version)}
            try:
                moved = await self._line.api("POST", f"/tables/{code}/actions", move, token)
            except HttpError as refusal:
                if refusal.status != HTTPStatus.CONFLICT:  # Which means that a bot got in first.
                    raise
            else:
                await host.reach(moved["version"])
                return 1
        return 0


def run(load: Load, socket: str, bot_tables: int, bot_pace: float) -> Figures:
    """The times and bytes are the people's, but the CPU time is all the server's."""
    with installed_server(bot_pace) as server:
        bots = [BotTable(server.port) for _ in range(bot_tables)]
        return uvloop.run(_beside(bots, server, load, socket))


async def _beside(bots: list[BotTable], server: LiveServer, load: Load, socket: str) -> Figures:
    tables = [Table(server.port, SCREENS[socket]) for _ in range(load.tables)]
    async with hall.seated(tables):
        await hall.warm_up(tables)
        async with task_group() as group:
            games = [group.create_task(table.play_on()) for table in bots]
            await hall.play(tables, LEAD_SECONDS, load.rate)
            moves_before, start = sum(table.bot_moves for table in bots), time.perf_counter()
            figures = await timed(server, tables, hall.play(tables, load.seconds, load.rate))
            moves = sum(table.bot_moves for table in bots) - moves_before
            for game in games:
                game.cancel()
            return figures | {"bot_moves_per_s": moves / (time.perf_counter() - start)}
