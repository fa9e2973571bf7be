"""What the other servers on the database hold in memory, going by their reports."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec import Struct

from app.tables.credentials import digest
from app.tables.crowd import Voices
from app.tables.plan import Signal
from app.tables.presence import OpenScreens, Presence

MISSED_HEARTBEATS = 4
"""A server is forgotten after more than so many of our own heartbeats, with no report from it.

We count those that come back to us, not seconds, so nobody is forgotten while we get no notices.
"""


class TableReport(Struct, frozen=True, array_like=True, gc=False):
    """One table on one server."""

    open_screens: OpenScreens
    version: int
    seconds_left: float | None
    signals: dict[str, Signal]
    voices: Voices


class Report(Struct, frozen=True, omit_defaults=True):
    server: str
    tables: dict[str, TableReport | None] = {}
    """By code. A table that has left the server's memory has none."""
    is_full: bool = False
    """It lists all that the server holds, rather than what has changed."""
    wants_reports: bool = False
    """The server wants a full report from each of the others."""
    is_heartbeat: bool = False


@dataclass
class _Peer:
    tables: dict[str, TableReport] = field(default_factory=dict)
    missed_heartbeats: int = 0


class Peers:
    def __init__(self) -> None:
        self.own_id = secrets.token_hex(8)
        self._peers: dict[str, _Peer] = {}

    def knows(self, server: str) -> bool:
        return server in self._peers

    def update(self, report: Report) -> set[str]:
        """Take in another server's report, and return the codes that it affects."""
        peer = self._peers.setdefault(report.server, _Peer())
        peer.missed_heartbeats = 0
        codes = set(report.tables)
        if report.is_full:
            codes.update(peer.tables)
            peer.tables.clear()
        for code, held in report.tables.items():
            if held:
                peer.tables[code] = held
            else:
                peer.tables.pop(code, None)
        return codes

    def own_heartbeat_returned(self) -> set[str]:
        """Forget the servers that have fallen silent, and return the codes that they held."""
        codes: set[str] = set()
        for server, peer in list(self._peers.items()):
            peer.missed_heartbeats += 1
            if peer.missed_heartbeats > MISSED_HEARTBEATS:
                codes.update(self._peers.pop(server).tables)
        return codes

    def presence_at(self, code: str) -> Presence:
        return self._screens_at(code).presence

    def have_screens_on(self, code: str) -> bool:
        return self._screens_at(code).screens > 0

    def open_screens(self) -> Iterator[tuple[str, OpenScreens]]:
        """A table comes once for each server on which someone has it open."""
        for peer in self._peers.values():
            for code, held in peer.tables.items():
                if held.open_screens.screens:
                    yield code, held.open_screens

    def should_run_bots(self, code: str) -> bool:
        """Whether this server plays the table's bots. Of its holders, the lowest hash does."""
        others = [server for server, peer in self._peers.items() if code in peer.tables]
        return all(digest(self.own_id + code) < digest(server + code) for server in others)

    def reports_on(self, code: str) -> list[TableReport]:
        return [peer.tables[code] for peer in self._peers.values() if code in peer.tables]

    def _screens_at(self, code: str) -> OpenScreens:
        return sum((held.open_screens for held in self.reports_on(code)), OpenScreens())
