"""Makes tables and finds them. A table is in memory only while it is in use."""

import asyncio
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import count, islice
from typing import Any
from weakref import WeakValueDictionary

from cachetools import TTLCache

from app import metrics
from app.store import browser_queries, crew_queries, picture_queries, queries, room_queries
from app.store.records import TableSummary
from app.store.table_list import ListedTable, TableFilter, list_tables
from app.tables import lineup, lobby, next_game, sandbox
from app.tables.archive import Archive
from app.tables.bot_seats import BotSeats
from app.tables.changes import Change
from app.tables.codes import CODE_ATTEMPTS, new_codes, no_free_code, read_code
from app.tables.credentials import Ticket, digest, new_secret
from app.tables.errors import TableError, UnavailableError, WriteConflictError
from app.tables.live import LiveTable
from app.tables.logs import log_of, logging_errors
from app.tables.presence import OpenScreens
from app.tables.searches import BotSearch, search_here
from app.tables.table import FINISHED, SANDBOX, Status, Table

IDLE_SECONDS = 300
CROWDED = 100
MOST_LIVE = 5_000
LOBBY_LIFE = timedelta(days=1)
CREW_LIFE = timedelta(days=365)
"""However few days games are kept, a crew may pause for this long."""
_TICK_SECONDS = 60
_TICKS_PER_SWEEP = 60
_IDLE_SECONDS_WHEN_CROWDED = 5
_STARTED: tuple[Status, ...] = ("playing", *FINISHED)


class Tables:
    def __init__(
        self,
        archive: Archive,
        bot_pace: float,
        keep_days: int | None = None,
        bot_search: BotSearch = search_here,
        grace: float = 0,
    ) -> None:
        self._archive, self._db = archive, archive.db
        self.crews = archive.crews
        self._keep_days, self._grace = keep_days, grace
        self._live: dict[str, LiveTable] = {}
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._away: TTLCache[str, frozenset[str]] = TTLCache(MOST_LIVE, grace)
        """Of a table that was unloaded to make room, the players who were only away."""
        self._next_eviction = 0.0
        self._bots = BotSeats(bot_pace, bot_search)

    async def create(
        self,
        name: str,
        game: str,
        options: Mapping[str, Any] | None = None,
        browser: str | None = None,
    ) -> Ticket:
        """Open a lobby with its host seated, and let the browser with this secret play as them."""
        title, token = lobby.read_title(self._archive.titles, game), new_secret()
        host = lineup.new_person(name, token, browser)
        chosen = lobby.playable(
            title, await self._archive.cards.offered(title, None), options or {}
        )
        code = await self._store_new(
            lambda code: Change(Table(code, title, 1, chosen, (host,), host_id=host.id))
        )
        return Ticket(code, host.id, 0, token)

    async def create_sandbox(self, tryout: sandbox.Tryout, browser: str) -> Ticket:
        """Deal a game for trying a card, in which the browser with this secret has seat 0."""
        token = new_secret()
        tester = lineup.new_person(sandbox.TESTER, token, browser)
        pinning = self._archive.cards.pinning_draft(tryout.title, tryout.cards)
        async with pinning as (game, revision):
            code = await self._store_new(
                lambda code: sandbox.deal(code, tester, tryout, game, revision, seed=new_secret())
            )
        return Ticket(code, tester.id, 0, token)

    async def open(self, typed_code: str) -> LiveTable:
        """Return the table, or raise `NoSuchTableError`. To keep it for long, watch it."""
        code = read_code(typed_code)
        if code not in self._live:
            # Screens that arrive together wait for one load, and all get the same table.
            async with self._loading.setdefault(code, asyncio.Lock()):
                if code not in self._live:
                    return await self._load(code)
        live = self._live[code]
        live.used_at = time.monotonic()
        return live

    async def onward(self, live: LiveTable) -> list[str]:
        """Return the codes of the night's later tables. The last is the present one."""
        if live.now.rematch is None:
            return []
        return await self._db.read(room_queries.onward, live.now.rematch)

    async def present(self, live: LiveTable) -> LiveTable:
        later = await self.onward(live)
        return await self.open(later[-1]) if later else live

    async def start(self, live: LiveTable, by: str) -> Table:
        """Start a lobby's game, and fetch those who are still at the last one's ending."""
        table = await live.start(by)
        for previous in table.room.results[-1:]:
            with suppress(TableError):
                await (await self.open(previous.code)).change(next_game.call_stragglers)
        return table

    async def unlist(self, browser: str, code: str) -> None:
        await self._db.write(browser_queries.unlist, digest(browser), read_code(code))

    async def of_browser(
        self, browser: str, statuses: tuple[Status, ...], limit: int = 10
    ) -> list[TableSummary]:
        """Return the tables of the browser with this secret, the last one played first.

        Sandboxes are left out, since each card that is tried makes one.
        """
        read = browser_queries.tables_of
        return await self._db.read(read, digest(browser), statuses, limit, SANDBOX)

    async def best_scores(
        self, browser: str, game: str, daily: str | None = None, limit: int = 5
    ) -> list[TableSummary]:
        """Return the browser's best games with the shipped cards, of one daily challenge or all."""
        return await self._db.read(browser_queries.best_scores, digest(browser), game, daily, limit)

    async def listed(self, wanted: TableFilter, limit: int) -> list[ListedTable]:
        """Return anybody's tables, newest first, without loading them."""
        return await self._db.read(list_tables, wanted, limit)

    def on_screens(self) -> dict[str, OpenScreens]:
        """Return the tables that someone has open now, by code."""
        every = ((code, live.watchers.open_screens) for code, live in self._live.items())
        return {code: found for code, found in every if found.screens}

    def wake_screens(self) -> None:
        """Have every screen on this server look for a change that is not its table's."""
        for live in self._live.values():
            live.watchers.wake()

    async def check_health(self) -> None:
        """Raise `UnavailableError` if requests would fail here, or screens lag."""
        await self._db.read(queries.ping)

    async def delete(self, code: str, unless_changed_since: datetime | None = None) -> bool:
        """Delete a table for good, even one that can't be read, and return whether it went."""
        if not await self._db.write(queries.delete_table, code, unless_changed_since):
            return False
        log_of(code).info("deleted")
        if live := self._live.get(code):
            live.mark_deleted()
        for linked in [live for live in self._live.values() if _refers_to(live.now, code)]:
            with suppress(TableError):
                await linked.reload()
        return True

    async def sweep(self, now: datetime) -> None:
        """Delete left lobbies and sandboxes, games kept long enough, and cards that none needs."""
        kept = None if self._keep_days is None else max(timedelta(days=self._keep_days), CREW_LIFE)
        await self._db.write(
            crew_queries.delete_abandoned, now - LOBBY_LIFE, now - kept if kept else None
        )
        await self._expire(now - LOBBY_LIFE, ("lobby",))
        await self._expire(now - LOBBY_LIFE, _STARTED, SANDBOX)
        if self._keep_days is not None:
            await self._expire(now - timedelta(days=self._keep_days), _STARTED)
        await self._archive.cards.delete_unused_revisions()
        await self._db.write(picture_queries.delete_unused_pictures, now)

    def unload_idle(self, idle_seconds: float) -> None:
        now = time.monotonic()
        for live in list(self._live.values()):
            if not live.in_use and now - live.used_at >= idle_seconds:
                self._unload(live)

    async def run(self) -> None:
        """Unload and sweep tables until cancelled, and then stop the bots."""
        try:
            await self._maintain()
        finally:
            for live in list(self._live.values()):
                self._unload(live)

    async def _maintain(self) -> None:
        for ticks in count():
            await asyncio.sleep(_TICK_SECONDS)
            with logging_errors("Could not unload the idle tables"):
                self.unload_idle(IDLE_SECONDS)
            if ticks % _TICKS_PER_SWEEP == 0:
                # An outage is logged already, and the next sweep catches up.
                with logging_errors("The sweep failed"), suppress(UnavailableError):
                    await self.sweep(datetime.now(UTC))

    async def _load(self, code: str) -> LiveTable:
        self._make_room()
        live = self._live[code] = self._make_live(await self._archive.load(code))
        metrics.LIVE_TABLES.set(len(self._live))
        for player_id in self._away.pop(code, ()):
            live.watchers.expect(player_id)
        self._on_change(live)  # It may be a bot's turn.
        return live

    def _make_live(self, table: Table) -> LiveTable:
        return LiveTable(table, self._archive, self._on_change, self._grace)

    def _on_change(self, live: LiveTable) -> None:
        if self._live.get(live.now.code) is not live:
            return
        if live.is_deleted:
            self._unload(live)
        else:
            self._bots.wake(live)

    async def _store_new(self, first_version: Callable[[str], Change]) -> str:
        """Store a new table under a free code, and return that."""
        for code in islice(new_codes(), CODE_ATTEMPTS):
            first = first_version(code)
            with suppress(WriteConflictError):
                await self._archive.create(first)
                game = first.table.title.id
                log_of(code).info("opened for %s", game)
                metrics.TABLES_OPENED.labels(game).inc()
                return code
        raise no_free_code()

    async def _expire(
        self, cutoff: datetime, statuses: tuple[Status, ...], card_set: str | None = None
    ) -> None:
        for code in await self._db.read(queries.untouched_since, cutoff, statuses, card_set):
            if not self._is_in_use(code):
                await self.delete(code, unless_changed_since=cutoff)

    def _is_in_use(self, code: str) -> bool:
        return code in self._live and self._live[code].in_use

    def _make_room(self) -> None:
        # Python keeps most of the memory of a peak, so abandoned tables must not pile up.
        now = time.monotonic()
        if len(self._live) >= min(CROWDED, MOST_LIVE) and now >= self._next_eviction:
            self.unload_idle(_IDLE_SECONDS_WHEN_CROWDED)
            # It looks at every table, which is too much to do each time that one is opened.
            self._next_eviction = now + _IDLE_SECONDS_WHEN_CROWDED / 5
        if len(self._live) >= MOST_LIVE:
            metrics.LIMITS_MET.labels("live_tables").inc()
            raise UnavailableError("The server has too many tables in play. Try again soon.")

    def _unload(self, live: LiveTable) -> None:
        self._bots.stop(live)
        if online := live.watchers.open_screens.presence.online:
            self._away[live.now.code] = online
        live.close()
        del self._live[live.now.code]
        metrics.LIVE_TABLES.set(len(self._live))


def _refers_to(table: Table, code: str) -> bool:
    return table.rematch == code or any(result.code == code for result in table.room.results)
