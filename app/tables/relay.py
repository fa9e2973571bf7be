"""Keeps this server's tables in step with the other servers on its database."""

import asyncio
import logging
from collections.abc import Iterable, Mapping
from contextlib import aclosing

import msgspec

from app.store.notices import Broadcast, Listening, Notice, Notices
from app.store.table_notices import TableChanged
from app.tables import reporter
from app.tables.errors import TableError, UnavailableError
from app.tables.live import LiveTable
from app.tables.logs import carrying_on, log_of
from app.tables.peers import Peers, Report

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 0.5


class Relay:
    """It follows the registry's own mappings: the tables in memory, and those being loaded."""

    def __init__(
        self,
        notices: Notices,
        peers: Peers,
        live: Mapping[str, LiveTable],
        loading: Mapping[str, asyncio.Lock],
    ) -> None:
        self._peers = peers
        self._notices, self._live, self._loading = notices, live, loading
        self._reporter = reporter.Reporter(notices, self._peers.own_id, live)

    @property
    def is_deaf(self) -> bool:
        return self._reporter.is_deaf

    def note(self, code: str) -> None:
        """Call this when a table has come into memory, changed in any way, or left."""
        self._reporter.note(code)

    async def run(self) -> None:
        """Go on until cancelled."""
        try:
            async with asyncio.TaskGroup() as tasks, aclosing(self._notices.listen()) as notices:
                tasks.create_task(self._reporter.beat())
                tasks.create_task(self._reporter.run())
                tasks.create_task(self._poll_while_deaf())
                async for notice in notices:
                    with carrying_on("Could not act on a notice"):
                        self._act_on(notice, tasks)
        finally:
            await self._reporter.say_goodbye()

    async def _poll_while_deaf(self) -> None:
        while True:
            await asyncio.sleep(reporter.BEAT_SECONDS)
            if self._reporter.misses_echoes:
                for code in [code for code, live in self._live.items() if live.in_use]:
                    await self._catch_up(code, None)

    def _act_on(self, notice: Notice, tasks: asyncio.TaskGroup) -> None:
        match notice:
            case TableChanged(code, version) if self._may_lack(code, version):
                tasks.create_task(self._catch_up(code, version))
            case Broadcast(text):
                self._hear(text)
            case Listening():
                self._reporter.report_all(asks=True)
                for code in {*self._live, *self._loading}:
                    tasks.create_task(self._catch_up(code, None))

    def _may_lack(self, code: str, version: int | None) -> bool:
        if live := self._live.get(code):
            return version is None or version > live.now.version
        return code in self._loading

    async def _catch_up(self, code: str, version: int | None) -> None:
        if loading := self._loading.get(code):
            async with loading:  # That load may have read the table before this change.
                pass
        while live := self._live.get(code):
            try:
                return await live.catch_up(version)
            except UnavailableError:
                await asyncio.sleep(_RETRY_SECONDS)
            except TableError:  # It is deleted, or unreadable and logged as that.
                break
            except Exception:  # One table must not cut all the others off.
                log_of(code).exception("could not catch up")
                break
        return None

    def _hear(self, text: str) -> None:
        try:
            report = msgspec.json.decode(text, type=Report)
        except msgspec.DecodeError as error:
            logger.warning("Can't read another server's report. Is it another release? %s", error)
            return
        if report.server == self._peers.own_id:
            self._reporter.hear_echo()
            if report.is_beat:
                self._show_presence(self._peers.hear_own_beat())
            return
        is_incomplete = not report.is_whole and not self._peers.knows(report.server)
        if report.asks or is_incomplete:
            self._reporter.report_all(asks=is_incomplete)
        self._show_presence(self._peers.hear(report))
        for code, holding in report.tables.items():
            if holding and holding.seconds_left is not None and code in self._live:
                self._compare_timers(self._live[code], holding.version, holding.seconds_left)

    def _compare_timers(self, live: LiveTable, version: int, seconds_left: float) -> None:
        """A server that opened the table late began to count late, so the least time is right."""
        lag = live.timer.lag_behind(version, seconds_left)
        if lag > 0:
            live.hurry_timer(seconds_left)
        elif lag < 0:
            self._reporter.report(live.now.code)

    def _show_presence(self, codes: Iterable[str]) -> None:
        for code in codes:
            if live := self._live.get(code):
                with carrying_on("could not show who is here", code):
                    live.see_elsewhere(self._peers.players_at(code))
