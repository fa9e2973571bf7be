"""Who is at a table just now. None of it is stored."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from msgspec import Struct


class Presence(Struct, frozen=True, array_like=True, gc=False):
    """Players' ids. Someone who is online but not connected is away, and keeps all their rights."""

    connected: frozenset[str] = frozenset()
    """They have the table on show."""
    online: frozenset[str] = frozenset()
    """They have it on show, or had it within the grace."""

    def __or__(self, other: "Presence") -> "Presence":
        return Presence(self.connected | other.connected, self.online | other.online)


class OpenScreens(Struct, frozen=True, array_like=True, gc=False):
    """How many screens a table has, spectators' too, and the players behind them."""

    screens: int = 0
    presence: Presence = Presence()

    def __add__(self, other: "OpenScreens") -> "OpenScreens":
        return OpenScreens(self.screens + other.screens, self.presence | other.presence)


class Watchers:
    """One table's screens on this server, and the players who have only just looked away."""

    def __init__(self, grace: float, on_change: Callable[[], None]) -> None:
        self._grace, self._on_change = grace, on_change
        self._screens: dict[asyncio.Event, str | None] = {}
        """The event that wakes each screen, and its player."""
        self._graces: dict[str, asyncio.TimerHandle] = {}

    @property
    def open_screens(self) -> OpenScreens:
        connected = frozenset(filter(None, self._screens.values()))
        return OpenScreens(len(self._screens), Presence(connected, connected.union(self._graces)))

    @contextmanager
    def watch(self, player_id: str | None) -> Iterator[asyncio.Event]:
        """Count the player as connected, and yield an event that is set at each change.

        It starts out set, and a change of presence sets it too. Clear it, then read the table.
        """
        changed = asyncio.Event()
        changed.set()
        self._screens[changed] = player_id
        try:
            self._on_change()
            yield changed
        finally:
            del self._screens[changed]
            self.expect(player_id)

    def expect(self, player_id: str | None) -> None:
        """Count the player as online from now until the grace is over, even with no screen."""
        if player_id and self._grace:
            if earlier := self._graces.get(player_id):
                earlier.cancel()
            loop = asyncio.get_running_loop()
            self._graces[player_id] = loop.call_later(self._grace, self._give_up_on, player_id)
        self._on_change()

    def wake(self) -> None:
        for screen in self._screens:
            screen.set()

    def close(self) -> None:
        """Its timers and its callback would keep the table in memory."""
        self._grace, self._on_change = 0, lambda: None
        while self._graces:
            self._graces.popitem()[1].cancel()

    def _give_up_on(self, player_id: str) -> None:
        del self._graces[player_id]
        self._on_change()
