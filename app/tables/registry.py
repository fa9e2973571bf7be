"""Makes tables and finds them. A table is in memory only while it is in use."""

import asyncio
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import count, islice
from typing import Any

from app import metrics
from app.store.records import TableSummary
from app.store.table_list import ListedTable, TableFilter
from app.tables import changes, sandbox, seating
from app.tables.archive import Archive
from app.tables.bot_seats import BotSeats
from app.tables.changes import Change
from app.tables.codes import new_codes, read_code
from app.tables.credentials import new_secret
from app.tables.errors import BadInputError, UnavailableError
from app.tables.history import History
from app.tables.live import LiveTable, Ticket
from app.tables.logs import log_of
from app.tables.table import FINISHED, SANDBOX, Status, Table

IDLE_SECONDS = 300
CROWDED = 100
MOST_LIVE = 5_000
LOBBY_LIFE = timedelta(days=1)
_UPKEEP_SECONDS = 60
_UPKEEPS_PER_SWEEP = 60
_IDLE_SECONDS_WHEN_CROWDED = 5
_CODE_ATTEMPTS = 20
_STARTED: tuple[Status, ...] = ("playing", *FINISHED)


class Tables:
    def __init__(self, archive: Archive, bot_pace: float, keep_days: int | None = None) -> None:
        self._archive = archive
        self._bots = BotSeats(bot_pace)
        self._keep_days = keep_days
        self._live: dict[str, LiveTable] = {}

    async def create(
        self,
        name: str,
        game: str,
        options: Mapping[str, Any] | None = None,
        browser: str | None = None,
    ) -> Ticket:
        """Open a lobby with its host seated, and let the browser with this secret play as them."""
        titles = self._archive.titles
        if game not in titles:
            raise BadInputError(f"This server has no such game. It has: {', '.join(titles)}.")
        token = new_secret()
        host = seating.new_person(name, token, browser)
        chosen = changes.read_options(titles[game], options or {})
        code = await self._store_new(
            lambda code: Change(Table(code, titles[game], 1, chosen, (host,), host_id=host.id))
        )
        return Ticket(code, host.id, 0, token)

    async def create_sandbox(self, tryout: sandbox.Tryout, browser: str) -> Ticket:
        """Deal a game for trying a card, in which the browser with this secret has seat 0."""
        token = new_secret()
        tester = seating.new_person(sandbox.TESTER, token, browser)
        async with self._archive.pinning_draft(tryout.title, tryout.cards) as (game, revision):
            code = await self._store_new(
                lambda code: sandbox.deal(code, tester, tryout, game, revision, seed=new_secret())
            )
        return Ticket(code, tester.id, 0, token)

    async def open(self, typed_code: str) -> LiveTable:
        """Return the table, or raise `NoSuchTableError`. To keep it for long, watch it."""
        code = read_code(typed_code)
        if code not in self._live:
            self._make_room()
            table = await self._archive.load(code)
            # Several screens may have loaded it at once. They must all get the same one.
            self._live.setdefault(code, LiveTable(table, self._archive, self._bots.wake))
            self._bots.wake(self._live[code])
            metrics.LIVE_TABLES.set(len(self._live))
        live = self._live[code]
        live.used_at = time.monotonic()
        return live

    async def unfinished(self, browser: str, limit: int = 10) -> list[TableSummary]:
        """Return the lobbies and running games of the browser with this secret, newest first."""
        return await self._archive.tables_of(browser, ("lobby", "playing"), limit)

    async def finished(self, browser: str, limit: int = 50) -> list[TableSummary]:
        return await self._archive.tables_of(browser, FINISHED, limit)

    async def listed(self, wanted: TableFilter, limit: int) -> list[ListedTable]:
        """Return anybody's tables, newest first, without loading them."""
        return await self._archive.listed(wanted, limit)

    def on_screens(self) -> dict[str, LiveTable]:
        """Return the tables that someone has open now, by code."""
        return {code: live for code, live in self._live.items() if live.screens}

    async def history(self, live: LiveTable) -> History:
        return await History.of(live.now, self._archive)

    async def check_health(self) -> None:
        await self._archive.ping()

    async def delete(self, code: str, unless_changed_since: datetime | None = None) -> bool:
        """Delete a table for good, even one that can't be read, and return whether it went."""
        if not await self._archive.delete(code, unless_changed_since):
            return False
        log_of(code).info("deleted")
        if live := self._live.get(code):
            live.mark_deleted()
            self._unload(live)
        return True

    async def sweep(self, now: datetime) -> None:
        """Delete left lobbies and sandboxes, games kept long enough, and cards that none needs."""
        await self._expire(now - LOBBY_LIFE, ("lobby",))
        await self._expire(now - LOBBY_LIFE, _STARTED, SANDBOX)
        if self._keep_days is not None:
            await self._expire(now - timedelta(days=self._keep_days), _STARTED)
        await self._archive.delete_unused_revisions()

    def unload_idle(self, idle_seconds: float) -> None:
        now = time.monotonic()
        for live in list(self._live.values()):
            if not live.in_use and now - live.used_at >= idle_seconds:
                self._unload(live)

    async def run(self) -> None:
        """Unload idle tables and sweep old ones until cancelled, and then stop the bots."""
        try:
            for upkeeps in count():
                await asyncio.sleep(_UPKEEP_SECONDS)
                self.unload_idle(IDLE_SECONDS)
                if upkeeps % _UPKEEPS_PER_SWEEP == 0:
                    with suppress(UnavailableError):  # It is logged, and the next sweep catches up.
                        await self.sweep(datetime.now(UTC))
        finally:
            for live in self._live.values():
                self._bots.stop(live)

    async def _store_new(self, first_version: Callable[[str], Change]) -> str:
        """Store a new table under a free code, and return that."""
        for code in islice(new_codes(), _CODE_ATTEMPTS):
            first = first_version(code)
            if await self._archive.create(first):
                game = first.table.title.id
                log_of(code).info("opened for %s", game)
                metrics.TABLES_OPENED.labels(game).inc()
                return code
        raise UnavailableError("The server couldn't find a free table code. Try again.")

    async def _expire(
        self, cutoff: datetime, statuses: tuple[Status, ...], card_set: str | None = None
    ) -> None:
        for code in await self._archive.untouched_since(cutoff, statuses, card_set):
            if code not in self._live or not self._live[code].in_use:
                await self.delete(code, unless_changed_since=cutoff)

    def _make_room(self) -> None:
        # Python keeps most of the memory of a peak, so abandoned tables must not pile up.
        if len(self._live) >= min(CROWDED, MOST_LIVE):
            self.unload_idle(_IDLE_SECONDS_WHEN_CROWDED)
        if len(self._live) >= MOST_LIVE:
            metrics.LIMITS_MET.labels("live_tables").inc()
            raise UnavailableError("The server has too many tables in play. Try again soon.")

    def _unload(self, live: LiveTable) -> None:
        self._bots.stop(live)
        self._live.pop(live.now.code, None)
        metrics.LIVE_TABLES.set(len(self._live))
