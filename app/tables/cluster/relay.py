"""Keeps this server's tables in step with the other servers on its database."""

import asyncio
import logging
from collections.abc import Iterable, Mapping
from contextlib import aclosing

import msgspec

from app.store.notices import Broadcast, Listening, Notice, Notices
from app.store.table_notices import TableChanged
from app.tables.cluster import reporter
from app.tables.cluster.live import SharedTable
from app.tables.cluster.peers import Peers, Report
from app.tables.errors import TableError, UnavailableError
from app.tables.logs import log_of, logging_errors

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 0.5


class Relay:
    def __init__(self, notices: Notices, peers: Peers, live: Mapping[str, SharedTable]) -> None:
        """`live` is the registry's own mapping of the tables in memory."""
        self._notices, self._peers, self._live = notices, peers, live
        self.reporter = reporter.Reporter(notices, peers.own_id, live)

    async def run(self) -> None:
        """Go on until cancelled."""
        try:
            async with asyncio.TaskGroup() as tasks, aclosing(self._notices.listen()) as notices:
                tasks.create_task(self.reporter.send_heartbeats())
                tasks.create_task(self.reporter.run())
                tasks.create_task(self._poll_without_notices())
                async for notice in notices:
                    with logging_errors("Could not act on a notice"):
                        self._act_on(notice, tasks)
        finally:
            await self.reporter.report_shutdown()

    async def _poll_without_notices(self) -> None:
        while True:
            await asyncio.sleep(reporter.HEARTBEAT_SECONDS)
            if self.reporter.may_have_lost_notices:
                for code in [code for code, live in self._live.items() if live.in_use]:
                    await self._catch_up(code, None)

    def _act_on(self, notice: Notice, tasks: asyncio.TaskGroup) -> None:
        match notice:
            case TableChanged(code, version) if self._may_lack(code, version):
                tasks.create_task(self._catch_up(code, version))
            case Broadcast(text):
                self._read_report(text)
            case Listening():
                self.reporter.report_all(wants_reports=True)
                for code in self._live:
                    tasks.create_task(self._catch_up(code, None))

    def _may_lack(self, code: str, version: int | None) -> bool:
        live = self._live.get(code)
        return live is not None and (version is None or version > live.now.version)

    async def _catch_up(self, code: str, version: int | None) -> None:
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

    def _read_report(self, text: str) -> None:
        try:
            report = msgspec.json.decode(text, type=Report)
        except msgspec.DecodeError as error:
            logger.warning("Can't read another server's report. Is it another release? %s", error)
            return
        if report.server == self._peers.own_id:
            self.reporter.own_report_returned()
            if report.is_heartbeat:
                self._follow_peers(self._peers.own_heartbeat_returned())
            return
        is_incomplete = not report.is_full and not self._peers.knows(report.server)
        if report.wants_reports or is_incomplete:
            self.reporter.report_all(wants_reports=is_incomplete)
        self._follow_peers(self._peers.update(report))
        for code, held in report.tables.items():
            if held and held.seconds_left is not None and code in self._live:
                self._compare_timers(self._live[code], held.version, held.seconds_left)

    def _compare_timers(self, live: SharedTable, version: int, seconds_left: float) -> None:
        """A server that opened the table late began to count late, so the least time is right."""
        lag = live.timer.lag_behind(version, seconds_left)
        if lag > 0:
            live.set_time_left(seconds_left)
        elif lag < 0:
            self.reporter.report(live.now.code)

    def _follow_peers(self, codes: Iterable[str]) -> None:
        for code in codes:
            if live := self._live.get(code):
                with logging_errors("could not show who is here", code):
                    live.follow_peers()
