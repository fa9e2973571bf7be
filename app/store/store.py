"""Runs queries in transactions, off the event loop."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeAlias, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

P = ParamSpec("P")
T = TypeVar("T")
Query: TypeAlias = Callable[Concatenate[Connection, P], T]


class StoreError(Exception):
    """The database is locked, full or away, and the transaction was rolled back."""


class ConflictError(StoreError):
    """Someone else stored that code, version or key first, or deleted the table."""


class Store:
    """Give `read` or `write` a function from `app.store.queries`, and its arguments."""

    def __init__(self, engine: Engine) -> None:
        self._file = Path(str(engine.url.database))
        self._opened = self._file.stat()
        self._writer = engine
        self._reader = engine.execution_options(read_only=True)
        # SQLite has one writer at a time. Reads have a thread of their own, so that screens can
        # still open while a write waits for a lock.
        self._write_thread = ThreadPoolExecutor(1, "store-write")
        self._read_thread = ThreadPoolExecutor(1, "store-read")

    async def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        job = self._read_thread.submit(
            self._transact, self._reader, lambda db: query(db, *args, **kwargs)
        )
        return await asyncio.wrap_future(job)

    async def write(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Return only once the transaction is committed."""
        job = self._write_thread.submit(
            self._transact, self._writer, lambda db: query(db, *args, **kwargs)
        )
        return await asyncio.wrap_future(job)

    def close(self) -> None:
        self._write_thread.shutdown()
        self._read_thread.shutdown()
        self._writer.dispose()

    def _transact(self, engine: Engine, work: Callable[[Connection], T]) -> T:
        self._require_file()
        try:
            with engine.begin() as db:
                return work(db)
        except IntegrityError as error:
            raise ConflictError(str(error.orig)) from error
        except SQLAlchemyError as error:
            raise StoreError(str(error.__cause__ or error)) from error

    def _require_file(self) -> None:
        """SQLite would go on committing to its open file, which the next start wouldn't find."""
        with suppress(OSError):
            if os.path.samestat(self._file.stat(), self._opened):
                return
        raise StoreError(
            f"{self._file} has been moved, deleted or replaced: put it back, or restart the server."
        )
