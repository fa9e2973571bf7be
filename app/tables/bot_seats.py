"""Plays the bots' seats, by the same path as people's moves."""

import asyncio
from random import Random

from app.bots import team
from app.engine.game import Kind
from app.store.records import Move
from app.tables.errors import NotNowError, UnavailableError
from app.tables.live import LiveTable
from app.tables.logs import log_of
from app.tables.table import Table
from app.tables.thinking import think

_RETRY_SECONDS = 2
_RANDOM_TRIES = 10


class BotSeats:
    """Runs one task for each table that is waiting for a bot."""

    def __init__(self, pace: float) -> None:
        self._pace = pace
        self._rng = Random()
        self._tasks: dict[LiveTable, asyncio.Task[None]] = {}

    def wake(self, live: LiveTable) -> None:
        if live not in self._tasks and _awaits_a_bot(live.now):
            self._tasks[live] = asyncio.create_task(self._play(live))

    def stop(self, live: LiveTable) -> None:
        if task := self._tasks.pop(live, None):
            task.cancel()

    async def _play(self, live: LiveTable) -> None:
        """Go on until the table stays as it is. Its next change wakes the bots again."""
        try:
            considered = 0
            while live.now.version > considered and _awaits_a_bot(live.now):
                considered = live.now.version
                try:
                    await self._move_somehow(live, live.now)
                except UnavailableError:
                    await asyncio.sleep(_RETRY_SECONDS)
                    considered = 0
                except NotNowError:
                    continue  # A person got in first.
        finally:
            if self._tasks.get(live) is asyncio.current_task():
                del self._tasks[live]

    async def _move_somehow(self, live: LiveTable, table: Table) -> None:
        """A bug in one plan or one card must not leave the table waiting for a bot for ever."""
        for policy in (team.by_plan, *[team.at_random] * _RANDOM_TRIES):
            try:
                return await self._move(live, table, policy)
            except (NotNowError, UnavailableError):
                raise
            except Exception:
                log_of(table.code).exception("a bot could not make its move")
        return None

    async def _move(self, live: LiveTable, table: Table, policy: team.Policy) -> None:
        if table.match is None:
            return
        people = [seat for seat, player in enumerate(table.players) if not player.bot]
        move = await think(policy, table.match.game, table.match.state, people, self._rng)
        if move is None:
            return
        seat, action = move
        if action.kind not in (Kind.ABSTAIN, Kind.PASS):  # There is nothing to follow in those.
            await asyncio.sleep(self._pace)
        await live.act_for_bot(Move(seat, action.id, None), table)


def _awaits_a_bot(table: Table) -> bool:
    # A bot that went first, even to help, could change the card that is there to be tried.
    if table.is_sandbox and table.awaited_people:
        return False
    return table.match is not None and any(table.players[s].bot for s in table.match.waiting_for)
