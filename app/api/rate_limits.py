"""Counts what callers do in a minute, and the sockets that they have open.

The `limits` library doesn't fit: its memory storage has no bound, and a thread that scans every key
up to a hundred times a second.
"""

import asyncio
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network

from cachetools import TTLCache
from starlette.types import Scope

from app.api.guards import limits
from app.api.guards.limits import Limit

WINDOW_SECONDS = 60
MAX_CALLERS = 10_000


def address_of(scope: Scope) -> str:
    """Return whom a request counts against."""
    host: str = scope["client"][0] if scope.get("client") else ""
    return _network_of(host) if ":" in host else host


@lru_cache(maxsize=1024)
def _network_of(host: str) -> str:
    """One IPv6 subscriber has a whole /64 of addresses to pick from."""
    try:
        address = IPv6Address(host)
    except ValueError:  # A proxy may forward anything.
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


@dataclass(slots=True)
class _Window:
    count: int = 0


class RateLimit:
    """Counts in fixed windows. When too many callers are busy, the least recent is forgotten."""

    def __init__(
        self, limit: Limit, *, enabled: bool = True, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._limit = limit
        self._enabled = enabled
        self._windows = TTLCache[Hashable, _Window](MAX_CALLERS, WINDOW_SECONDS, clock)

    def is_used_up(self, caller: Hashable) -> bool:
        window = self._windows.get(caller)
        return window is not None and window.count >= self._limit.maximum

    def spend(self, caller: Hashable) -> None:
        """Count one use, or raise `GuardError` if there is none left."""
        if not self._enabled:
            return
        window = self._windows.get(caller)
        if window is None:
            window = self._windows[caller] = _Window()
        window.count += 1
        self._limit.check(window.count)

    def refund(self, caller: Hashable) -> None:
        if window := self._windows.get(caller):
            window.count -= 1


class Quota:
    """Limits the open sockets of each group. An empty group takes no memory."""

    def __init__(self, limit: Limit, *, enabled: bool = True) -> None:
        self._limit = limit
        self._enabled = enabled
        self._groups: dict[Hashable, dict[asyncio.Event, None]] = {}

    @contextmanager
    def hold(self, group: Hashable, *, evict_oldest: bool = False) -> Iterator[asyncio.Event]:
        """Count a socket while it is open, and yield an event that is set if it is evicted.

        A full group raises `GuardError`, unless `evict_oldest` makes room.
        """
        members = self._groups.setdefault(group, {})
        if self._enabled and len(members) >= self._limit.maximum:
            if not evict_oldest:
                raise self._limit.exceeded()
            oldest = next(iter(members))
            del members[oldest]
            oldest.set()
        evicted = asyncio.Event()
        members[evicted] = None
        try:
            yield evicted
        finally:
            if not evicted.is_set():
                del members[evicted]
                if not members:
                    del self._groups[group]


class RateLimits:
    """``--no-rate-limits`` lifts all but the one on passwords."""

    def __init__(self, *, enabled: bool) -> None:
        self.passwords = RateLimit(limits.PASSWORDS)
        self.requests = RateLimit(limits.REQUESTS, enabled=enabled)
        self.costly_requests = RateLimit(limits.COSTLY_REQUESTS, enabled=enabled)
        self.new_tables = RateLimit(limits.NEW_TABLES, enabled=enabled)
        self.tv_codes = RateLimit(limits.TV_CODES, enabled=enabled)
        self.wrong_guesses = RateLimit(limits.WRONG_GUESSES, enabled=enabled)
        self.messages = RateLimit(limits.MESSAGES, enabled=enabled)
        self.chat = RateLimit(limits.CHAT, enabled=enabled)
        self.guest_changes = RateLimit(limits.GUEST_CHANGES, enabled=enabled)
        self.server_sockets = Quota(limits.SERVER_SOCKETS, enabled=enabled)
        self.address_sockets = Quota(limits.ADDRESS_SOCKETS, enabled=enabled)
        self.spectators = Quota(limits.SPECTATORS, enabled=enabled)
        self.seat_sockets = Quota(limits.SEAT_SOCKETS, enabled=enabled)

    @contextmanager
    def open_socket(self, address: str) -> Iterator[None]:
        with self.address_sockets.hold(address), self.server_sockets.hold(None):
            yield
