"""Hints for the players at a table."""

import asyncio
from weakref import WeakValueDictionary

from app.bots.hints import Hint
from app.tables.errors import NotNowError, RulesBugError
from app.tables.logs import log_of
from app.tables.searches import run_in_thread
from app.tables.table import Table

_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
"""By code. A table gets one search at a time, or it could take every thread."""


async def hint_for(table: Table, by: str) -> Hint:
    """Return a suggested move for this version of the table."""
    seat = table.require_seat(by)
    try:
        async with _locks.setdefault(table.code, asyncio.Lock()):
            found = await run_in_thread(table.match.hint, seat) if table.match else None
    except Exception as error:
        log_of(table.code).exception("a hint for v%d failed", table.version)
        raise RulesBugError("The server couldn't work out a hint. Trust your gut.") from error
    if found is None:
        raise NotNowError(
            "There is no hint now. Hints are for your plays and choices, not asks or votes."
        )
    return found
