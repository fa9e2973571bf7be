"""Hints for the players at a table."""

import asyncio
from collections.abc import Callable
from typing import TypeVar
from weakref import WeakValueDictionary

from app.bots.hints import Hint, TeamTurn
from app.engine.game import Seat
from app.tables.errors import NotNowError
from app.tables.logs import refusing_on_bugs
from app.tables.searches import run_in_thread
from app.tables.table import Match, Table

T = TypeVar("T")

_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
"""By code. A table gets one search at a time, or it could take every thread."""


async def hint_for(table: Table, by: str) -> Hint:
    """Return a suggested move for this version of the table."""
    if found := await _search(Match.hint, table, by):
        return found
    raise NotNowError(
        "There is no hint now. Hints are for your plays and choices, not asks or votes."
    )


async def team_turn_for(table: Table, by: str) -> TeamTurn:
    if found := await _search(Match.team_turn, table, by):
        return found
    raise NotNowError("There is no turn to plan together just now.")


async def _search(search: Callable[[Match, Seat], T | None], table: Table, by: str) -> T | None:
    seat = table.require_seat(by)
    refusal = "The server couldn't work out a hint. Trust your gut."
    with refusing_on_bugs(table.code, f"a hint for v{table.version} failed", refusal):
        async with _locks.setdefault(table.code, asyncio.Lock()):
            return await run_in_thread(search, table.match, seat) if table.match else None
