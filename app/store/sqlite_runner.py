"""Runs transactions on SQLite, so that the event loop never waits for a lock or an fsync.

Handing a move to a thread costs more than committing it. So the loop commits it itself when nothing
stands in the way, which only writes to the system's cache. All else runs on the threads.
"""

import asyncio
import logging
import os
import sqlite3
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from app.store import files, sqlite
from app.store.dialects import cause, insert_version_sql
from app.store.errors import ConflictError, StoreError
from app.store.records import NewVersion

logger = logging.getLogger(__name__)

T = TypeVar("T")

MOVES_BETWEEN_CHECKS = 100
"""How many moves the loop commits before the write thread looks at the size of the log."""

_INSERT_VERSION = insert_version_sql("?")


class SqliteRunner:
    def __init__(self, engine: Engine) -> None:
        self._file = Path(str(engine.url.database))
        self._opened = self._file.stat()
        self._writer = engine
        self._reader = engine.execution_options(read_only=True)
        self._impatient = sqlite.connect_without_waiting(self._file)
        # SQLite has one writer at a time. Reads have a thread of their own, so that screens can
        # still open while a write waits for a lock.
        self._write_thread = ThreadPoolExecutor(1, "store-write")
        self._read_thread = ThreadPoolExecutor(1, "store-read")
        self._last_job: Future[None] = Future()  # The first write starts the log, with an fsync.
        self._moves_unchecked = 0

    async def read(self, work: Callable[[Connection], T]) -> T:
        job = self._read_thread.submit(self._transact, self._reader, work)
        return await asyncio.wrap_future(job)

    async def write(self, work: Callable[[Connection], T]) -> T:
        job = self._write_thread.submit(self._transact, self._writer, work)
        self._check_log_soon()
        return await asyncio.wrap_future(job)

    async def insert_version(self, row: NewVersion) -> None:
        # The time is spelt as SQLAlchemy spells it, since SQLite compares it as text.
        values = (*row[:-1], row.stored_at.isoformat(" ", "microseconds").removesuffix("+00:00"))
        if not (self._last_job.done() and self._insert_at_once(values)):
            await self.write(lambda db: db.exec_driver_sql(_INSERT_VERSION, values).close())

    def close(self) -> None:
        self._write_thread.shutdown()
        self._read_thread.shutdown()
        self._impatient.close()
        self._writer.dispose()

    def _insert_at_once(self, values: tuple[object, ...]) -> bool:
        """On any trouble, store nothing and return false. The thread will wait, or say why not."""
        self._require_file()
        try:
            self._impatient.execute(_INSERT_VERSION, values)
        except sqlite3.Error:
            return False
        self._moves_unchecked += 1
        if self._moves_unchecked >= MOVES_BETWEEN_CHECKS:
            self._check_log_soon()
        return True

    def _check_log_soon(self) -> None:
        self._moves_unchecked = 0
        self._last_job = self._write_thread.submit(self._checkpoint_if_due)

    def _checkpoint_if_due(self) -> None:
        try:
            if files.beside(self._file, "-wal").stat().st_size > sqlite.LOG_BYTES:
                with closing(self._writer.raw_connection()) as db:
                    db.cursor().execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
                    # The next write starts the log afresh, with an fsync. So it is made here.
                    db.cursor().execute("PRAGMA user_version = 0")
        except (OSError, sqlite3.Error) as error:
            logger.warning("Couldn't checkpoint %s: %s", self._file, files.cause(error))

    def _transact(self, engine: Engine, work: Callable[[Connection], T]) -> T:
        self._require_file()
        try:
            with engine.begin() as db:
                return work(db)
        except IntegrityError as error:
            raise ConflictError(cause(error)) from error
        except SQLAlchemyError as error:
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
