"""The optional timer that moves for people when a table stands still."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Container
from random import Random
from typing import TypeAlias

from app.bots.team import open_to_a_bot
from app.engine.game import Action, Kind, Seat
from app.store.records import Move
from app.tables.table import Match, Table

Alarm: TypeAlias = Callable[[], Awaitable[None]]

_TOLERANCE_SECONDS = 0.5


class TurnTimer:
    """Starts afresh at each move. It stands still while no player is online."""

    def __init__(self) -> None:
        self._task: asyncio.Task[None] | None = None
        self._match: Match | None = None
        self._seconds: float | None = None
        self._deadline = 0.0
        self._since = 0
        self._time_is_up: Alarm | None = None

    @property
    def seconds_left(self) -> float | None:
        return max(self._deadline - time.monotonic(), 0) if self._task else None

    def follow(self, table: Table, online: Container[str], time_is_up: Alarm) -> None:
        """Call this whenever the table or its presence changes.

        `time_is_up` is kept only while the timer runs, or the cycle would keep its table in memory.
        """
        runs = (
            table.timer is not None
            and table.awaited_people
            and any(person.id in online for person in table.people)
        )
        seconds = table.timer if runs else None
        if table.match is self._match and seconds == self._seconds:
            return
        self._match, self._seconds, self._since = table.match, seconds, table.version
        self._time_is_up = time_is_up if runs else None
        self.set(seconds)

    def lag_behind(self, version: int, seconds_left: float) -> float:
        """Return how much more time this shows than another server's did at that version.

        It is 0 if they are close enough, or if they aren't timing the same wait.
        """
        own = self.seconds_left
        if own is None or version < self._since or abs(own - seconds_left) < _TOLERANCE_SECONDS:
            return 0
        return own - seconds_left

    def set(self, seconds_left: float | None) -> None:
        if self._task:
            self._task.cancel()
            self._task = None
        if seconds_left is not None:
            self._deadline = time.monotonic() + seconds_left
            self._task = asyncio.create_task(self._run())

    async def _run(self) -> None:
        # A move ends this. It comes round again only if none could be stored.
        while self._time_is_up and self._seconds:
            await asyncio.sleep(self._deadline - time.monotonic())
            await self._time_is_up()
            self._deadline = time.monotonic() + self._seconds


def moves_at_time_out(table: Table) -> list[Move]:
    """Return a move for each person who is awaited. This may search, so keep it off the loop."""
    if table.match is None:
        return []
    return [
        Move(seat, _default_action(table.match, seat).id, None) for seat in table.awaited_people
    ]


def _default_action(match: Match, seat: Seat) -> Action:
    actions = match.actions(seat)
    for action in actions:
        if action.kind in (Kind.PASS, Kind.ABSTAIN):
            return action
    hint = match.hint(seat)
    return hint.action if hint else Random().choice(open_to_a_bot(actions, with_people=False))
