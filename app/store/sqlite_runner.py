"""Runs transactions on SQLite, on threads, so that the event loop never waits for the disk.

Every commit is synced. The moves that arrive during one sync share the next.
"""

import asyncio
import os
import sqlite3
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from app.store.dialects import insert_versions_sql
from app.store.errors import ConflictError, StoreError, cause
from app.store.records import NewVersion

T = TypeVar("T")

_LARGEST_GROUP = 100
"""Moves in one statement. An older SQLite takes only 999 parameters."""


class _QueuedMove(NamedTuple):
    values: tuple[object, ...]
    stored: asyncio.Future[None]


class _ConnectionThread:
    """A thread that keeps one connection, and so its page cache, and runs jobs on it in order.

    An executor with the connection pool would do the same, but makes every move cost more.
    """

    def __init__(self, name: str, db: Connection) -> None:
        self._db = db
        self._jobs: SimpleQueue[Callable[[Connection], None] | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name=name, daemon=True)
        self._thread.start()

    def submit(self, job: Callable[[Connection], None]) -> None:
        if self._db.closed:
            raise StoreError("The database has been closed.")
        self._jobs.put(job)

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()
        self._db.close()

    def _run(self) -> None:
        while job := self._jobs.get():
            job(self._db)


class SqliteRunner:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._file = Path(str(engine.url.database))
        self._opened = self._file.stat()
        # SQLite has one writer at a time. Reads have a thread of their own, so that screens can
        # still open while a write waits for a lock.
        self._writer = _ConnectionThread("store-write", engine.connect())
        self._reader = _ConnectionThread(
            "store-read", engine.connect().execution_options(read_only=True)
        )
        self._moves: deque[_QueuedMove] = deque()

    async def read(self, work: Callable[[Connection], T]) -> T:
        return await self._submit(self._reader, work)

    async def write(self, work: Callable[[Connection], T]) -> T:
        return await self._submit(self._writer, work)

    async def insert_version(self, row: NewVersion) -> None:
        # The time is spelt as SQLAlchemy spells it, since SQLite compares it as text.
        values = (*row[:-1], row.stored_at.isoformat(" ", "microseconds").removesuffix("+00:00"))
        stored = asyncio.get_running_loop().create_future()
        self._moves.append(_QueuedMove(values, stored))
        self._writer.submit(self._commit_moves)
        await stored

    def close(self) -> None:
        self._writer.close()
        self._reader.close()
        self._engine.dispose()

    def _submit(
        self, thread: _ConnectionThread, work: Callable[[Connection], T]
    ) -> asyncio.Future[T]:
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        thread.submit(partial(self._transact, work, done))
        return done

    def _transact(
        self, work: Callable[[Connection], T], done: asyncio.Future[T], db: Connection
    ) -> None:
        if done.cancelled():
            return
        try:
            self._require_file()
            with db.begin():
                result = work(db)
        except Exception as error:
            _roll_back(db)
            _resolve(done, error=_as_store_error(error))
        else:
            _resolve(done, result)

    def _commit_moves(self, db: Connection) -> None:
        if count := min(len(self._moves), _LARGEST_GROUP):
            self._commit([self._moves.popleft() for _ in range(count)], db)

    def _commit(self, group: Sequence[_QueuedMove], db: Connection) -> None:
        """It is one statement, because after each the thread must win the GIL from the loop."""
        values = [value for move in group for value in move.values]
        failure = None
        try:
            self._require_file()
            db.connection.cursor().execute(insert_versions_sql("?", len(group)), values)
        except Exception as error:
            failure = _as_store_error(error)
        for move in group:
            if isinstance(failure, ConflictError) and len(group) > 1:
                self._commit([move], db)  # One table's conflict must not fail the others.
            else:
                _resolve(move.stored, error=failure)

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


def _roll_back(db: Connection) -> None:
    """A failed COMMIT leaves its transaction open, and the next move would join it unsaved."""
    try:
        db.connection.rollback()
    except (SQLAlchemyError, sqlite3.Error):
        db.invalidate()


def _as_store_error(error: Exception) -> Exception:
    if isinstance(error, IntegrityError | sqlite3.IntegrityError):
        return ConflictError(cause(error))
    return StoreError(cause(error)) if isinstance(error, SQLAlchemyError | sqlite3.Error) else error


def _resolve(
    future: asyncio.Future[Any], result: object = None, error: Exception | None = None
) -> None:
    """Finish one of the loop's futures from another thread."""

    def resolve() -> None:
        if future.cancelled():
            return
        if error:
            future.set_exception(error)
        else:
            future.set_result(result)

    with suppress(RuntimeError):  # The loop has closed.
        future.get_loop().call_soon_threadsafe(resolve)
