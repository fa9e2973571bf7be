"""Plays the bots' seats, by the same path as people's moves."""

import asyncio
from functools import partial
from random import Random

from app.bots import rivals, team
from app.engine.game import Action, Kind
from app.store.records import Move
from app.tables import changes
from app.tables.errors import NotNowError, UnavailableError
from app.tables.live import LiveTable
from app.tables.logs import log_of
from app.tables.searches import BotSearch, search_here
from app.tables.table import Table

_RETRY_SECONDS = 2
_RANDOM_TRIES = 10
_LINES_A_PACE = 3
_MOST_PACES = 3


class BotSeats:
    """Runs one task for each table that is waiting for a bot."""

    def __init__(self, pace: float, search: BotSearch) -> None:
        self._pace, self._search = pace, search
        self._rng = Random()
        self._tasks: dict[LiveTable, asyncio.Task[None]] = {}
        self._considered: dict[LiveTable, int] = {}

    def wake(self, live: LiveTable) -> None:
        if live not in self._tasks and self._has_work(live):
            self._tasks[live] = asyncio.create_task(self._play(live))

    def stop(self, live: LiveTable) -> None:
        self._considered.pop(live, None)
        if task := self._tasks.pop(live, None):
            task.cancel()

    def _has_work(self, live: LiveTable) -> bool:
        table = live.now
        is_new = table.version != self._considered.get(live)
        return is_new and _awaits_a_bot(table) and live.runs_bots

    async def _play(self, live: LiveTable) -> None:
        """Go on until the table stays as it is. Its next change wakes the bots again."""
        try:
            while self._has_work(live):
                self._considered[live] = live.now.version
                try:
                    await self._move_with_fallbacks(live, live.now)
                except UnavailableError:
                    await asyncio.sleep(_RETRY_SECONDS)
                    self._considered.pop(live, None)
                except NotNowError:
                    continue  # A person got in first.
        finally:
            if self._tasks.get(live) is asyncio.current_task():
                del self._tasks[live]

    async def _move_with_fallbacks(self, live: LiveTable, table: Table) -> None:
        """A bug in one plan or one card must not leave the table waiting for a bot for ever."""
        fallbacks = [(search_here, team.at_random)] * _RANDOM_TRIES
        by_plan: team.Policy = rivals.by_plan if table.title.is_competitive else team.by_plan
        for search, policy in ((self._search, by_plan), *fallbacks):
            try:
                move = await search(policy, table, self._rng.getrandbits(64))
                return await self._move(live, table, move)
            except UnavailableError:
                raise
            except Exception as error:
                # Only a new version brings a new plan, so any other refusal counts as a bug.
                if isinstance(error, NotNowError) and live.now.version != table.version:
                    raise
                log_of(table.code).exception("a bot could not make its move")
        return None

    async def _move(self, live: LiveTable, table: Table, move: team.Move | None) -> None:
        if move is None:
            return
        seat, action = move
        if paces := paces_before(table, action):
            await asyncio.sleep(paces * self._pace)
        await live.change(partial(changes.play_as_planned, Move(seat, action.id, None), table))


def paces_before(table: Table, action: Action) -> float:
    if not table.title.is_competitive:
        return action.kind not in (Kind.ABSTAIN, Kind.PASS)  # There is nothing to follow in those.
    # A rival's move cuts the last one's animation short, so a busy move is given longer.
    lines = sum(line.version == table.version for line in table.log)
    return min(max(lines / _LINES_A_PACE, 1), _MOST_PACES)


def _awaits_a_bot(table: Table) -> bool:
    # A bot that went first, even to help, could change the card that is there to be tried.
    if table.is_sandbox and table.awaited_people:
        return False
    return table.match is not None and any(table.players[s].bot for s in table.match.waiting_for)
