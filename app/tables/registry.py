"""Makes tables and finds them. A table is in memory only while it is in use."""

import asyncio
import logging
import time
from collections.abc import Mapping
from typing import Any

from app.store.records import TableSummary
from app.tables import changes
from app.tables.archive import Archive
from app.tables.bot_seats import BotSeats
from app.tables.codes import new_code, read_code
from app.tables.credentials import new_secret
from app.tables.errors import BadInputError, UnavailableError
from app.tables.history import History
from app.tables.live import LiveTable, Ticket
from app.tables.table import Table

logger = logging.getLogger(__name__)

IDLE_SECONDS = 300
_CODE_ATTEMPTS = 20


class Tables:
    def __init__(self, archive: Archive, bot_pace: float, keep_days: int | None = None) -> None:
        self._archive = archive
        self._bots = BotSeats(bot_pace)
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
        host = changes.new_person(name, token, browser)
        chosen = changes.read_options(titles[game], options or {})
        for _ in range(_CODE_ATTEMPTS):
            table = Table(new_code(), titles[game], 1, chosen, (host,))
            if await self._archive.create(table):
                logger.info("Table %s: opened for %s", table.code, game)
                return Ticket(table.code, host.id, 0, token)
        raise UnavailableError("The server couldn't find a free table code. Try again.")

    async def open(self, typed_code: str) -> LiveTable:
        """Return the table, or raise `NoSuchTableError`. To keep it for long, watch it."""
        code = read_code(typed_code)
        if code not in self._live:
            table = await self._archive.load(code)
            # Several screens may have loaded it at once. They must all get the same one.
            self._live.setdefault(code, LiveTable(table, self._archive, self._bots.wake))
            self._bots.wake(self._live[code])
        live = self._live[code]
        live.used_at = time.monotonic()
        return live

    async def unfinished(self, browser: str, limit: int = 10) -> list[TableSummary]:
        """Return the lobbies and running games of the browser with this secret, newest first."""
        return await self._archive.tables_of(browser, ("lobby", "playing"), limit)

    async def finished(self, browser: str, limit: int = 50) -> list[TableSummary]:
        return await self._archive.tables_of(browser, ("won", "lost", "over"), limit)

    async def history(self, live: LiveTable) -> History:
        return await History.of(live.now, self._archive)

    async def check_health(self) -> None:
        await self._archive.ping()

    def unload_idle(self, idle_seconds: float) -> None:
        now = time.monotonic()
        for code, live in list(self._live.items()):
            if not live.in_use and now - live.used_at >= idle_seconds:
                self._bots.stop(live)
                del self._live[code]

    async def run(self) -> None:
        """Unload idle tables until cancelled, and then stop the bots."""
        try:
            while True:
                await asyncio.sleep(IDLE_SECONDS / 5)
                self.unload_idle(IDLE_SECONDS)
        finally:
            for live in self._live.values():
                self._bots.stop(live)
