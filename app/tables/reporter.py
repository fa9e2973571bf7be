"""Tells the other servers what this one holds, and that it is alive."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress

import msgspec

from app.store.notices import Notices
from app.store.store import StoreError
from app.tables.live import LiveTable
from app.tables.peers import Holding, Report
from app.tables.presence import Audience

logger = logging.getLogger(__name__)

BEAT_SECONDS = 1.0
_MOST_UNHEARD_BEATS = 4
_GOODBYE_SECONDS = 1.0


class Reporter:
    """Sends one report at a time. Whatever changes meanwhile goes in the next."""

    def __init__(self, notices: Notices, own_id: str, live: Mapping[str, LiveTable]) -> None:
        self._notices, self._own_id, self._live = notices, own_id, live
        self._noted: dict[str, Audience] = {}
        self._codes: set[str] = set()
        self._is_whole = self._asks = self._is_beat = False
        self._due = asyncio.Event()
        self._unheard_beats = 0

    @property
    def is_deaf(self) -> bool:
        """Whether the database takes our beats, but they don't come back as notices."""
        return self._unheard_beats > _MOST_UNHEARD_BEATS

    @property
    def misses_echoes(self) -> bool:
        """It may be deaf. The echo of one beat may just be on its way."""
        return self._unheard_beats > 1

    def hear_echo(self) -> None:
        """Call this when one of our own reports has come back."""
        if self.is_deaf:
            self.report_all(asks=True)
        self._unheard_beats = 0

    def note(self, code: str) -> None:
        """Report the table if it has come or gone, or its screens have. A move needs no report."""
        live = self._live.get(code)
        if live is None:
            self._noted.pop(code, None)
        elif (audience := live.audience) != self._noted.get(code):
            self._noted[code] = audience
        else:
            return
        self.report(code)

    def report(self, code: str) -> None:
        self._codes.add(code)
        self._due.set()

    def report_all(self, *, asks: bool) -> None:
        self._is_whole = True
        self._asks |= asks
        self._due.set()

    async def beat(self) -> None:
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            self._is_beat = True
            self._due.set()

    async def run(self) -> None:
        while True:
            await self._due.wait()
            self._due.clear()
            asks = self._asks
            try:
                report = self._take_report()
                await self._send(report)
            except Exception as error:  # The next beat makes up for it.
                if not isinstance(error, StoreError):
                    logger.exception("Could not report to the other servers")
                self._is_whole = True
                self._asks |= asks
            else:
                self._unheard_beats += report.is_beat

    async def say_goodbye(self) -> None:
        """Spare the others the wait for missed beats."""
        with suppress(StoreError, TimeoutError):
            async with asyncio.timeout(_GOODBYE_SECONDS):
                await self._send(Report(self._own_id, is_whole=True))

    def _take_report(self) -> Report:
        if self.is_deaf:
            # Our tables lag, so the others must not leave their bots to us. This empty
            # report still goes out, since its echo is how we learn that we can hear again.
            report = Report(self._own_id, is_whole=True)
        else:
            tables = {c: self._holding(c) for c in (self._live if self._is_whole else self._codes)}
            report = Report(self._own_id, tables, self._is_whole, self._asks, self._is_beat)
        self._is_whole = self._asks = self._is_beat = False
        self._codes.clear()
        return report

    def _holding(self, code: str) -> Holding | None:
        live = self._live.get(code)
        return Holding(live.audience, live.now.version, live.timer.seconds_left) if live else None

    async def _send(self, report: Report) -> None:
        await self._notices.broadcast(msgspec.json.encode(report).decode())
