"""Plays the bots' seats, through the same `act` as people."""

import asyncio
from random import Random

from app.bots import random_bot
from app.tables.errors import NotNowError, TableError
from app.tables.live import LiveTable
from app.tables.table import Table

_RETRY_SECONDS = 2


class BotSeats:
    """Runs one task for each table that is waiting for a bot."""

    def __init__(self, pace: float) -> None:
        self._pace = pace
        self._rng = Random()
        self._tasks: dict[LiveTable, asyncio.Task[None]] = {}

    def wake(self, live: LiveTable) -> None:
        if live not in self._tasks and self._next_move(live.now):
            self._tasks[live] = asyncio.create_task(self._play(live))

    def stop(self, live: LiveTable) -> None:
        if task := self._tasks.pop(live, None):
            task.cancel()

    async def _play(self, live: LiveTable) -> None:
        try:
            while True:
                await asyncio.sleep(self._pace)
                move = self._next_move(live.now)
                if move is None:
                    return
                try:
                    await live.act(*move)
                except NotNowError:
                    continue  # A person got in first.
                except TableError:
                    await asyncio.sleep(_RETRY_SECONDS)
                if self._next_move(live.now) is None:
                    return
        finally:
            self._tasks.pop(live, None)

    def _next_move(self, table: Table) -> tuple[str, str] | None:
        """Return the ids of a bot and of its action."""
        with_people = table.host is not None
        for seat in table.match.waiting_for if table.match else ():
            player = table.players[seat]
            if player.bot and (
                action := random_bot.choose(table.actions(seat), self._rng, with_people=with_people)
            ):
                return player.id, action.id
        return None
