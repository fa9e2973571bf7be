"""Limits on what one address may do in a minute, far above what a party needs."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from cachetools import TTLCache

from app.tables.errors import TableError

WINDOW_SECONDS = 60
NEW_TABLES = 120
WRONG_CODES = 120
MAX_ADDRESSES = 10_000


class TooManyRequestsError(TableError):
    """The address has used up a limit."""


@dataclass(slots=True)
class _Window:
    count: int = 0


class RateLimit:
    """Counts in fixed windows. When too many addresses are busy, the quietest is forgotten."""

    def __init__(
        self, allowed: float, refusal: str, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._allowed = allowed
        self._refusal = refusal
        self._windows = TTLCache[str, _Window](MAX_ADDRESSES, WINDOW_SECONDS, clock)

    def check(self, address: str) -> None:
        window = self._windows.get(address)
        if window and window.count >= self._allowed:
            raise TooManyRequestsError(f"{self._refusal} Wait a minute and try again.")

    def count(self, address: str) -> None:
        self._windows.setdefault(address, _Window()).count += 1


class RateLimits:
    def __init__(self, *, enabled: bool) -> None:
        self.new_tables = RateLimit(
            NEW_TABLES if enabled else float("inf"), "That is a lot of new tables."
        )
        self.wrong_codes = RateLimit(
            WRONG_CODES if enabled else float("inf"), "That was too many wrong codes."
        )
