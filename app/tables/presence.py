"""Who has a table open on a screen. None of it is stored."""

import asyncio

from msgspec import Struct

from app.store.records import Player
from app.tables.table import Table


class Audience(Struct, frozen=True, array_like=True, gc=False):
    """The open screens of a table, spectators' too, and the ids of the players behind them."""

    screens: int = 0
    connected: frozenset[str] = frozenset()

    def __add__(self, other: "Audience") -> "Audience":
        return Audience(self.screens + other.screens, self.connected | other.connected)


class Presence:
    """Each screen is known by the event that wakes it. A spectator's has no player."""

    def __init__(self) -> None:
        self._screens: dict[asyncio.Event, str | None] = {}
        self._elsewhere: frozenset[str] = frozenset()
        self._connected: frozenset[str] = frozenset()
        self._worked_out_for: tuple[Player, ...] | None = None

    @property
    def screens(self) -> int:
        return len(self._screens)

    @property
    def audience(self) -> Audience:
        return Audience(len(self._screens), frozenset(filter(None, self._screens.values())))

    def connected(self, table: Table) -> frozenset[str]:
        """Return the players who have a screen open. It is the same object for the same members."""
        if table.players is not self._worked_out_for:
            watching = {*self._screens.values(), *self._elsewhere}
            connected = frozenset(p.id for p in table.players if p.id in watching)
            if connected != self._connected:
                self._connected = connected
            self._worked_out_for = table.players
        return self._connected

    def arrive(self, screen: asyncio.Event, player_id: str | None) -> None:
        self._screens[screen] = player_id
        self._worked_out_for = None

    def leave(self, screen: asyncio.Event) -> None:
        del self._screens[screen]
        self._worked_out_for = None

    def see_elsewhere(self, player_ids: frozenset[str]) -> None:
        self._elsewhere = player_ids
        self._worked_out_for = None

    def wake_all(self) -> None:
        for screen in self._screens:
            screen.set()
