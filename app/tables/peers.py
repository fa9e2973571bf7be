"""What the other servers on the database hold in memory, going by their reports."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec import Struct

from app.tables.credentials import digest
from app.tables.presence import Audience

MISSED_BEATS = 4
"""A server is forgotten once we have heard more than so many of our own beats, and nothing of it.

Going by our own beats, not by the clock, means that nobody is forgotten while we are deaf.
"""


class Holding(Struct, frozen=True, array_like=True, gc=False):
    """One table on one server."""

    audience: Audience
    version: int
    seconds_left: float | None


class Report(Struct, frozen=True, omit_defaults=True):
    server: str
    tables: dict[str, Holding | None] = {}
    """By code. A table that has left the server's memory has none."""
    is_whole: bool = False
    """It lists all that the server holds, rather than what has changed."""
    asks: bool = False
    """The server wants a whole report from each of the others."""
    is_beat: bool = False


@dataclass
class _Peer:
    tables: dict[str, Holding] = field(default_factory=dict)
    missed_beats: int = 0


class Peers:
    def __init__(self) -> None:
        self.own_id = secrets.token_hex(8)
        self._peers: dict[str, _Peer] = {}

    def knows(self, server: str) -> bool:
        return server in self._peers

    def hear(self, report: Report) -> set[str]:
        """Take in another server's report, and return the codes that it bears on."""
        peer = self._peers.setdefault(report.server, _Peer())
        peer.missed_beats = 0
        codes = set(report.tables)
        if report.is_whole:
            codes.update(peer.tables)
            peer.tables.clear()
        for code, holding in report.tables.items():
            if holding:
                peer.tables[code] = holding
            else:
                peer.tables.pop(code, None)
        return codes

    def hear_own_beat(self) -> set[str]:
        """Forget the servers that have fallen silent, and return the codes that they held."""
        codes: set[str] = set()
        for server, peer in list(self._peers.items()):
            peer.missed_beats += 1
            if peer.missed_beats > MISSED_BEATS:
                codes.update(self._peers.pop(server).tables)
        return codes

    def players_at(self, code: str) -> frozenset[str]:
        return frozenset().union(*(audience.connected for audience in self._audiences_at(code)))

    def have_screens_on(self, code: str) -> bool:
        return any(audience.screens for audience in self._audiences_at(code))

    def audiences(self) -> Iterator[tuple[str, Audience]]:
        """A table comes once for each server that holds it."""
        for peer in self._peers.values():
            for code, holding in peer.tables.items():
                yield code, holding.audience

    def is_our_lot(self, code: str) -> bool:
        """Whether this server plays the table's bots. Its holders all draw the same lot."""
        others = [server for server, peer in self._peers.items() if code in peer.tables]
        return all(digest(self.own_id + code) < digest(server + code) for server in others)

    def _audiences_at(self, code: str) -> list[Audience]:
        return [peer.tables[code].audience for peer in self._peers.values() if code in peer.tables]
