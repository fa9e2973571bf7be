"""Who has a table open on a screen. None of it is stored."""

import asyncio

from app.tables.table import Table


class Presence:
    """Each screen is known by the event that wakes it. A spectator's has no player."""

    def __init__(self) -> None:
        self._screens: dict[asyncio.Event, str | None] = {}

    @property
    def screens(self) -> int:
        return len(self._screens)

    def connected(self, table: Table) -> frozenset[str]:
        watching = set(self._screens.values())
        return frozenset(p.id for p in table.players if p.bot or p.id in watching)

    def arrive(self, screen: asyncio.Event, player_id: str | None) -> None:
        self._screens[screen] = player_id

    def leave(self, screen: asyncio.Event) -> None:
        del self._screens[screen]

    def wake_all(self) -> None:
        for screen in self._screens:
            screen.set()
