"""Plays the bots' seats, by the same path as people's moves."""

import asyncio
from functools import partial
from random import Random
from weakref import WeakKeyDictionary

from app.bots import rivals, team
from app.engine.game import Action, Kind
from app.store.records import Move
from app.tables import bot_pencils, changes
from app.tables.errors import NotNowError, UnavailableError
from app.tables.live import LiveTable
from app.tables.logs import log_of
from app.tables.plan import Signals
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
        self._considered: dict[LiveTable, tuple[int, Signals]] = {}
        self._pencilled: WeakKeyDictionary[LiveTable, int] = WeakKeyDictionary()
        """The version for which the bots' pencils were last worked out."""

    def wake(self, live: LiveTable) -> None:
        if live not in self._tasks and self._has_work(live):
            self._tasks[live] = asyncio.create_task(self._play(live))

    def stop(self, live: LiveTable) -> None:
        self._considered.pop(live, None)
        if task := self._tasks.pop(live, None):
            task.cancel()

    def _has_work(self, live: LiveTable) -> bool:
        table = live.now
        is_new = (table.version, live.signals) != self._considered.get(live)
        return is_new and _awaits_a_bot(table) and live.runs_bots

    async def _play(self, live: LiveTable) -> None:
        """Go on until the table stays as it is. Its next change wakes the bots again."""
        try:
            while self._has_work(live):
                self._considered[live] = live.now.version, live.signals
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
        for attempt in (self._move_by_plan, *[self._move_at_random] * _RANDOM_TRIES):
            try:
                return await attempt(live, table)
            except UnavailableError:
                raise
            except Exception as error:
                # Only a new version brings a new plan, so any other refusal counts as a bug.
                if isinstance(error, NotNowError) and live.now.version != table.version:
                    raise
                log_of(table.code).exception("a bot could not make its move")
        return None

    async def _move_by_plan(self, live: LiveTable, table: Table) -> None:
        if bot_pencils.is_planning(live.plan):
            return await self._move_in_turn(live, table)
        by_plan = rivals.by_plan if table.title.is_competitive else team.by_plan
        move = bot_pencils.due_answer(live.plan) or await self._search(by_plan, table, self._seed())
        return await self._move(live, table, move)

    async def _move_in_turn(self, live: LiveTable, table: Table) -> None:
        if self._pencilled.get(live) != table.version:
            intentions = await self._search(team.intentions, table, self._seed())
            if live.now.version != table.version:
                return
            bot_pencils.pencil_in(live, intentions)
            self._pencilled[live] = table.version
        move = bot_pencils.due_move(live.plan)
        await self._pause(table, move)
        if move == bot_pencils.due_move(live.plan):  # The order may have changed meanwhile.
            await _make(live, table, move)

    async def _move_at_random(self, live: LiveTable, table: Table) -> None:
        await self._move(live, table, await search_here(team.at_random, table, self._seed()))

    def _seed(self) -> int:
        return self._rng.getrandbits(64)

    async def _move(self, live: LiveTable, table: Table, move: team.Move | None) -> None:
        await self._pause(table, move)
        await _make(live, table, move)

    async def _pause(self, table: Table, move: team.Move | None) -> None:
        if move and (paces := paces_before(table, move[1])):
            await asyncio.sleep(paces * self._pace)


async def _make(live: LiveTable, table: Table, move: team.Move | None) -> None:
    if move:
        seat, action = move
        planned = Move(seat, action.id, None)
        await live.change(partial(changes.play_as_planned, planned, table, live.crowd.so_far()))


def paces_before(table: Table, action: Action) -> float:
    if not table.title.is_competitive and action.kind in (Kind.ABSTAIN, Kind.PASS):
        return 0  # There is nothing to follow in those.
    # A move hurries the last one's animation, so a busy move is given longer.
    lines = sum(line.version == table.version for line in table.log)
    return min(max(lines / _LINES_A_PACE, 1), _MOST_PACES)


def _awaits_a_bot(table: Table) -> bool:
    # A bot that went first, even to help, could change the card that is there to be tried.
    if table.is_sandbox and table.awaited_people:
        return False
    return table.match is not None and any(table.players[s].bot for s in table.match.waiting_for)
