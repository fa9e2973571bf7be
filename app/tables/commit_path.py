"""The one path that every change to a table takes: lock, decide, commit, push."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeAlias

from app import metrics
from app.tables.archive import Archive
from app.tables.changes import Change
from app.tables.codes import no_such_table
from app.tables.errors import NoSuchTableError, RulesBugError, TableError, UnavailableError
from app.tables.logs import log_of
from app.tables.table import Table

_ATTEMPTS = 20
"""Each one that fails was beaten by another server's change, so the table as a whole moves on."""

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
        self.is_deleted = False
        self._lock = asyncio.Lock()
        self._looks_begun = self._last_good_look = 0

    def require_present(self) -> None:
        if self.is_deleted:
            raise no_such_table()

    def mark_deleted(self) -> None:
        """Wake the screens, which then find that it is no longer present."""
        self.is_deleted = True
        self._push()

    async def catch_up(self, version: int | None = None) -> None:
        """Take in what other servers have stored: up to that version at least, or all so far."""
        begun_before = self._looks_begun
        async with self._lock:
            self.require_present()
            # Callers that queue up share one look, as long as it began after they asked.
            if self._last_good_look <= begun_before and (not version or version > self.now.version):
                await self._look()

    @abstractmethod
    def _push(self) -> None:
        """Tell whoever follows the table that `now` is newer, or that it is deleted."""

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
                tried_on = self.now
                try:
                    if await self._commit(propose):
                        return self.now
                except UnavailableError:
                    # It may be committed with only the answer lost, so it isn't tried again.
                    with suppress(UnavailableError):
                        if await self._is_done(is_repeat, look=self._archive.is_shared):
                            return self.now
                    raise
                except TableError:
                    if await self._is_done(is_repeat, look=self._archive.is_shared):
                        return self.now
                    if self.now is tried_on:  # Otherwise it was judged on a copy that was behind.
                        raise
                else:
                    if await self._is_done(is_repeat, look=True):
                        return self.now
        raise UnavailableError("The table is too busy just now. Try again.")

    async def _is_done(self, is_repeat: RepeatCheck, *, look: bool) -> bool:
        """The look comes second, so that `now` is sure to show the change that was repeated."""
        is_done = await is_repeat(self.now)
        if look:
            await self._look()
        return is_done

    async def _look(self) -> None:
        self._looks_begun += 1
        try:
            newest = await self._archive.newest(self.now)
        except NoSuchTableError:
            self.mark_deleted()
            raise
        self._last_good_look = self._looks_begun
        if newest is not self.now:
            self._publish(newest)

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
        self.now = table
        self._push()


def _measure(began: float, change: asyncio.Task[Table]) -> None:
    """This also fetches a refusal that nobody is left to hear, or asyncio would log a crash."""
    if change.cancelled():
        return
    if (error := change.exception()) is None:
        metrics.CHANGES_STORED.inc()
    elif isinstance(error, RulesBugError | UnavailableError):
        metrics.CHANGES_FAILED.inc()
    else:
        metrics.CHANGES_REFUSED.inc()
    metrics.CHANGE_SECONDS.observe(time.perf_counter() - began)
