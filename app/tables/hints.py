"""Hints for the players at a table."""

import asyncio
from weakref import WeakValueDictionary

from app.bots.hints import Hint
from app.tables.errors import NotNowError
from app.tables.logs import refusing_on_bugs
from app.tables.searches import run_in_thread
from app.tables.table import Table

_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
"""By code. A table gets one search at a time, or it could take every thread."""


async def hint_for(table: Table, by: str) -> Hint:
    """Return a suggested move for this version of the table."""
    seat = table.require_seat(by)
    refusal = "The server couldn't work out a hint. Trust your gut."
    with refusing_on_bugs(table.code, f"a hint for v{table.version} failed", refusal):
        async with _locks.setdefault(table.code, asyncio.Lock()):
            found = await run_in_thread(table.match.hint, seat) if table.match else None
    if found is None:
        raise NotNowError(
            "There is no hint now. Hints are for your plays and choices, not asks or votes."
        )
    return found
