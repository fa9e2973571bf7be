"""The one path that every change to a table takes: lock, decide, commit, push."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeAlias

from app import metrics
from app.tables.archive import Archive
from app.tables.changes import Change
from app.tables.codes import no_such_table
from app.tables.errors import RulesBugError, TableError, UnavailableError
from app.tables.logs import log_of
from app.tables.table import Table

_ATTEMPTS = 5

Proposal: TypeAlias = Callable[[Table], Change | Awaitable[Change]]
RepeatCheck: TypeAlias = Callable[[Table], Awaitable[bool]]


async def _never(_table: Table) -> bool:
    return False


class CommitPath(ABC):
    """Holds a table's newest version, and stores the next ones strictly in turn.

    It is a base class because a part that called its owner back would make a cycle, which would
    keep an unloaded table in memory.
    """

    def __init__(self, table: Table, archive: Archive) -> None:
        self.now = table
        self._archive = archive
        self._deleted = False
        self._lock = asyncio.Lock()

    def require_present(self) -> None:
        if self._deleted:
            raise no_such_table()

    @abstractmethod
    def _push(self) -> None:
        """Tell whoever follows the table that `now` is a newer version."""

    async def _change(self, propose: Proposal, is_repeat: RepeatCheck = _never) -> Table:
        # Even if the caller goes away, a change that gets committed must also get pushed.
        return await asyncio.shield(self._enqueue(propose, is_repeat))

    def _enqueue(self, propose: Proposal, is_repeat: RepeatCheck = _never) -> asyncio.Task[Table]:
        task = asyncio.create_task(self._change_in_turn(propose, is_repeat))
        task.add_done_callback(partial(_measure, time.perf_counter()))
        return task

    async def _change_in_turn(self, propose: Proposal, is_repeat: RepeatCheck) -> Table:
        async with self._lock:
            self.require_present()
            for _ in range(_ATTEMPTS):
                try:
                    if await self._commit(propose):
                        return self.now
                except TableError:
                    if await is_repeat(self.now):
                        return self.now
                    raise
                self._publish(await self._archive.load(self.now.code))
                if await is_repeat(self.now):
                    return self.now
        raise UnavailableError("The table is too busy just now. Try again.")

    async def _commit(self, propose: Proposal) -> bool:
        """Return false if the store already has that version or key."""
        try:
            proposed = propose(self.now)
            change = proposed if isinstance(proposed, Change) else await proposed
            stored = await self._archive.append(self.now, change)
        except TableError:
            raise
        except Exception as error:
            log_of(self.now.code).exception("a change to v%d failed", self.now.version)
            raise RulesBugError(
                "Something went wrong on the server, so nothing changed. Try a different move."
            ) from error
        if stored:
            self._publish(change.table)
            if change.news:
                log_of(self.now.code).info(change.news)
        return stored

    def _publish(self, table: Table) -> None:
        if table.version > self.now.version:
            self.now = table
            self._push()


def _measure(began: float, change: asyncio.Task[Table]) -> None:
    """This also fetches a refusal that nobody is left to hear, or asyncio would log a crash."""
    if change.cancelled():
        return
    error = change.exception()
    failed = isinstance(error, RulesBugError | UnavailableError)
    metrics.CHANGES.labels("failed" if failed else "refused" if error else "stored").inc()
    metrics.CHANGE_SECONDS.observe(time.perf_counter() - began)
