"""Runs transactions on PostgreSQL: several at a time, each on a thread, and none for ever."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from typing import TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from app.store.dialects import CHANNEL, cause
from app.store.errors import ConflictError, StoreError, UnsureError
from app.store.postgres import CONNECTIONS
from app.store.records import NewVersion

T = TypeVar("T")

PATIENCE_SECONDS = 7.0
"""Longer than the statement timeout, so it runs out only on a database that has gone silent."""

_INSERT_VERSION = f"""
    WITH stored AS (
        INSERT INTO versions ({", ".join(NewVersion._fields)})
        VALUES ({", ".join("%s" for _ in NewVersion._fields)})
        RETURNING code, version
    )
    SELECT pg_notify('{CHANNEL}', code || ' ' || version) FROM stored
"""


class PostgresRunner:
    def __init__(self, engine: Engine) -> None:
        self._writer = engine
        self._reader = engine.execution_options(read_only=True)
        self._driver = engine.dialect.loaded_dbapi
        self._threads = ThreadPoolExecutor(CONNECTIONS, "store")

    async def read(self, work: Callable[[Connection], T]) -> T:
        def transact() -> T:
            with self._reader.begin() as db:
                return work(db)

        return await self._run(transact, if_silent=StoreError)

    async def write(self, work: Callable[[Connection], T]) -> T:
        def transact() -> T:
            with self._writer.connect() as db:
                result = work(db)
                with self._committing():
                    db.commit()
                return result

        return await self._run(transact, if_silent=UnsureError)

    async def insert_version(self, row: NewVersion) -> None:
        """One statement stores it, commits it and announces it."""

        def insert() -> None:
            with closing(self._writer.raw_connection()) as db, self._committing():
                db.cursor().execute(_INSERT_VERSION, row)

        await self._run(insert, if_silent=UnsureError)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        self._writer.dispose()

    async def _run(self, transact: Callable[[], T], if_silent: type[StoreError]) -> T:
        job = self._threads.submit(transact)
        try:
            return await asyncio.wait_for(asyncio.wrap_future(job), PATIENCE_SECONDS)
        except TimeoutError:
            failure = StoreError if job.cancel() else if_silent
            raise failure(f"PostgreSQL gave no answer in {PATIENCE_SECONDS:g} seconds.") from None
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
