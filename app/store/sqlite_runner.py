"""Runs transactions on SQLite, on threads, so that the event loop never waits for the disk.

Every commit is synced. The moves that arrive during one sync share the next.
"""

import asyncio
import os
import sqlite3
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from app.store.dialects import cause, insert_versions_sql
from app.store.errors import ConflictError, StoreError
from app.store.records import NewVersion

T = TypeVar("T")

_LARGEST_GROUP = 100
"""Moves in one statement. An older SQLite takes only 999 parameters."""


class _QueuedMove(NamedTuple):
    values: tuple[object, ...]
    stored: Future[None]


class SqliteRunner:
    def __init__(self, engine: Engine) -> None:
        self._file = Path(str(engine.url.database))
        self._opened = self._file.stat()
        self._writer = engine
        self._reader = engine.execution_options(read_only=True)
        # SQLite has one writer at a time. Reads have a thread of their own, so that screens can
        # still open while a write waits for a lock.
        self._write_thread = ThreadPoolExecutor(1, "store-write")
        self._read_thread = ThreadPoolExecutor(1, "store-read")
        self._queue: deque[_QueuedMove] = deque()

    async def read(self, work: Callable[[Connection], T]) -> T:
        job = self._read_thread.submit(self._transact, self._reader, work)
        return await asyncio.wrap_future(job)

    async def write(self, work: Callable[[Connection], T]) -> T:
        job = self._write_thread.submit(self._transact, self._writer, work)
        return await asyncio.wrap_future(job)

    async def insert_version(self, row: NewVersion) -> None:
        # The time is spelt as SQLAlchemy spells it, since SQLite compares it as text.
        values = (*row[:-1], row.stored_at.isoformat(" ", "microseconds").removesuffix("+00:00"))
        self._queue.append(move := _QueuedMove(values, Future()))
        self._write_thread.submit(self._commit_queued)
        await asyncio.wrap_future(move.stored)

    def close(self) -> None:
        self._write_thread.shutdown()
        self._read_thread.shutdown()
        self._writer.dispose()

    def _commit_queued(self) -> None:
        queued = [self._queue.popleft() for _ in range(min(len(self._queue), _LARGEST_GROUP))]
        if group := [move for move in queued if move.stored.set_running_or_notify_cancel()]:
            self._commit(group)

    def _commit(self, group: Sequence[_QueuedMove]) -> None:
        """It is one statement, because after each the thread must win the GIL from the loop."""
        values = [value for move in group for value in move.values]
        try:
            with self._using_file(), closing(self._writer.raw_connection()) as db:
                db.cursor().execute(insert_versions_sql("?", len(group)), values)
        except Exception as error:
            for move in group:
                if isinstance(error, ConflictError) and len(group) > 1:
                    self._commit([move])  # One table's conflict must not fail the others.
                else:
                    move.stored.set_exception(error)
        else:
            for move in group:
                move.stored.set_result(None)

    def _transact(self, engine: Engine, work: Callable[[Connection], T]) -> T:
        with self._using_file(), engine.begin() as db:
            return work(db)

    @contextmanager
    def _using_file(self) -> Iterator[None]:
        self._require_file()
        try:
            yield
        except (IntegrityError, sqlite3.IntegrityError) as error:
            raise ConflictError(cause(error)) from error
        except (SQLAlchemyError, sqlite3.Error) as error:
            raise StoreError(cause(error)) from error

    def _require_file(self) -> None:
        """SQLite would go on committing to its open file, which the next start wouldn't find."""
        try:
            is_there = os.path.samestat(self._file.stat(), self._opened)
        except OSError:
            is_there = False
        if not is_there:
            raise StoreError(
                f"{self._file} has been moved, deleted or replaced: "
                "put it back, or restart the server."
            )
