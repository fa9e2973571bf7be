"""Tells the other servers what this one holds, and that it is alive."""

import asyncio
import json
import logging
from collections.abc import Mapping
from contextlib import suppress

import msgspec

from app.store.notices import Notices
from app.store.store import StoreError
from app.tables.cluster.peers import Report, TableReport
from app.tables.crowd import Voices
from app.tables.live import LiveTable
from app.tables.plan import Signals
from app.tables.presence import OpenScreens

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 1.0
_MOST_UNRETURNED = 4
_SHUTDOWN_SECONDS = 1.0


class Reporter:
    """Sends one report at a time. Whatever changes meanwhile goes in the next."""

    def __init__(self, notices: Notices, own_id: str, live: Mapping[str, LiveTable]) -> None:
        self._notices, self._own_id, self._live = notices, own_id, live
        self._reported: dict[str, tuple[OpenScreens, Signals, Voices]] = {}
        self._codes: set[str] = set()
        self._is_full = self._wants_reports = self._is_heartbeat = False
        self._due = asyncio.Event()
        self._unreturned_heartbeats = 0

    @property
    def has_lost_notices(self) -> bool:
        """Whether the database takes our heartbeats, but they don't come back as notices."""
        return self._unreturned_heartbeats > _MOST_UNRETURNED

    @property
    def may_have_lost_notices(self) -> bool:
        """One heartbeat may just be on its way back, but two are a warning."""
        return self._unreturned_heartbeats > 1

    def own_report_returned(self) -> None:
        """Call this when one of our own reports has come back."""
        if self.has_lost_notices:
            self.report_all(wants_reports=True)
        self._unreturned_heartbeats = 0

    def report_if_changed(self, code: str) -> None:
        """Report the table if it has come or gone, or its screens or signals have changed."""
        live = self._live.get(code)
        if live is None:
            if self._reported.pop(code, None) is not None:
                self.report(code)
            return
        news = live.watchers.open_screens, live.signals, live.crowd.own
        if news != self._reported.get(code):
            self._reported[code] = news
            self.report(code)

    def report(self, code: str) -> None:
        self._codes.add(code)
        self._due.set()

    def report_all(self, *, wants_reports: bool) -> None:
        self._is_full = True
        self._wants_reports |= wants_reports
        self._due.set()

    async def send_heartbeats(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            self._is_heartbeat = True
            self._due.set()

    async def run(self) -> None:
        while True:
            await self._due.wait()
            self._due.clear()
            wants_reports = self._wants_reports
            try:
                report = self._take_report()
                await self._send(report)
            except Exception as error:  # The next heartbeat makes up for it.
                if not isinstance(error, StoreError):
                    logger.exception("Could not report to the other servers")
                self._is_full = True
                self._wants_reports |= wants_reports
            else:
                self._unreturned_heartbeats += report.is_heartbeat

    async def report_shutdown(self) -> None:
        """Report no tables, so that the others needn't wait for missed heartbeats."""
        with suppress(StoreError, TimeoutError):
            async with asyncio.timeout(_SHUTDOWN_SECONDS):
                await self._send(Report(self._own_id, is_full=True))

    def _take_report(self) -> Report:
        if self.has_lost_notices:
            # Our tables lag, so the others must not leave their bots to us. This empty
            # report still goes out: when it comes back, we know that notices work again.
            report = Report(self._own_id, is_full=True)
        else:
            tables = {
                c: self._table_report(c) for c in (self._live if self._is_full else self._codes)
            }
            report = Report(
                self._own_id, tables, self._is_full, self._wants_reports, self._is_heartbeat
            )
        self._is_full = self._wants_reports = self._is_heartbeat = False
        self._codes.clear()
        return report

    def _table_report(self, code: str) -> TableReport | None:
        live = self._live.get(code)
        if live is None:
            return None
        return TableReport(
            live.watchers.open_screens,
            live.now.version,
            live.timer.seconds_left,
            dict(live.signals),
            live.crowd.own,
        )

    async def _send(self, report: Report) -> None:
        await self._notices.broadcast(json.dumps(msgspec.to_builtins(report)))  # It must be ASCII.
