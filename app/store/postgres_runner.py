"""Runs transactions on PostgreSQL, on threads that each have a connection of the pool to use.

Queries run several at a time, in any order. Broadcasts have a thread of their own, so they keep
their order and never queue behind queries. A caller waits only so long, but a transaction that has
begun runs on without it.
"""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import closing, contextmanager
from typing import TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from app.store.dialects import insert_versions_sql
from app.store.errors import ConflictError, StoreError, UnsureError, cause
from app.store.postgres import CONNECTIONS
from app.store.records import NewVersion
from app.store.table_notices import CHANNEL, payload_of

T = TypeVar("T")

TIMEOUT_SECONDS = 7.0
"""Longer than the statement timeout, so it runs out only on a database that has gone silent."""

_INSERT_VERSION = f"""
    WITH stored AS ({insert_versions_sql("%s")} RETURNING 1)
    SELECT pg_notify('{CHANNEL}', %s) FROM stored
"""


class PostgresRunner:
    def __init__(self, engine: Engine) -> None:
        self._writer = engine
        self._reader = engine.execution_options(read_only=True)
        self._driver = engine.dialect.loaded_dbapi
        self._threads = ThreadPoolExecutor(CONNECTIONS - 1, "store")
        self._broadcast_thread = ThreadPoolExecutor(1, "store-broadcast")

    async def read(self, work: Callable[[Connection], T]) -> T:
        def transact() -> T:
            with self._reader.begin() as db:
                return work(db)

        return await self._run(self._threads, transact, on_timeout=StoreError)

    async def write(self, work: Callable[[Connection], T]) -> T:
        return await self._write(self._threads, work)

    async def broadcast(self, work: Callable[[Connection], None]) -> None:
        await self._write(self._broadcast_thread, work)

    async def insert_version(self, row: NewVersion) -> None:
        """One statement stores it, commits it and announces it."""

        def insert() -> None:
            with closing(self._writer.raw_connection()) as db, self._committing():
                db.cursor().execute(_INSERT_VERSION, (*row, payload_of(row.code, row.version)))

        await self._run(self._threads, insert, on_timeout=UnsureError)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        self._broadcast_thread.shutdown(cancel_futures=True)
        self._writer.dispose()

    async def _write(self, threads: Executor, work: Callable[[Connection], T]) -> T:
        def transact() -> T:
            with self._writer.connect() as db:
                result = work(db)
                with self._committing():
                    db.commit()
                return result

        return await self._run(threads, transact, on_timeout=UnsureError)

    async def _run(
        self, threads: Executor, transact: Callable[[], T], on_timeout: type[StoreError]
    ) -> T:
        job = threads.submit(transact)
        try:
            # Not `wait_for`, which in Python 3.11 lets a result beat a cancellation.
            async with asyncio.timeout(TIMEOUT_SECONDS):
                return await asyncio.wrap_future(job)
        except TimeoutError:
            failure = StoreError if job.cancel() else on_timeout
            raise failure(f"PostgreSQL gave no answer in {TIMEOUT_SECONDS:g} seconds.") from None
        except (SQLAlchemyError, self._driver.Error) as error:
            # Not chained, because the driver's details quote the row.
            is_conflict = _state(error).startswith("23")
            raise (ConflictError if is_conflict else StoreError)(cause(error)) from None

    @contextmanager
    def _committing(self) -> Iterator[None]:
        try:
            yield
        except (SQLAlchemyError, self._driver.Error) as error:
            # Any other state is the database's own refusal. These are a lost connection or a stop.
            if not _state(error) or _state(error).startswith(("08", "57P")):
                raise UnsureError(cause(error)) from None
            raise


def _state(error: BaseException) -> str:
    """The SQLSTATE, if the database sent one."""
    return getattr(getattr(error, "orig", error), "sqlstate", None) or ""
