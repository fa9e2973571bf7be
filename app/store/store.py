"""Runs queries in transactions, without holding up the event loop."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeAlias, TypeVar

from sqlalchemy import Connection, Engine

from app.store import queries
from app.store.errors import ConflictError, StoreError, UnsureError
from app.store.postgres_runner import PostgresRunner
from app.store.records import Edit
from app.store.sqlite_runner import SqliteRunner

__all__ = ["ConflictError", "Store", "StoreError", "UnsureError"]

P = ParamSpec("P")
T = TypeVar("T")
Query: TypeAlias = Callable[Concatenate[Connection, P], T]


class Store:
    """Give `read` or `write` a function from `app.store.queries`, and its arguments.

    Any method may raise `StoreError`. After an `UnsureError`, a write may have been committed.
    """

    def __init__(self, engine: Engine) -> None:
        self.url = engine.url
        self.is_shared = engine.dialect.name == "postgresql"
        """Whether other servers may be using the database too."""
        self._runner = PostgresRunner(engine) if self.is_shared else SqliteRunner(engine)

    async def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """All the query's statements see the database at one moment."""
        return await self._runner.read(lambda db: query(db, *args, **kwargs))

    async def write(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Return only once the transaction is committed."""
        return await self._runner.write(lambda db: query(db, *args, **kwargs))

    async def broadcast(self, query: Query[P, None], *args: P.args, **kwargs: P.kwargs) -> None:
        """Like `write`, on a shared database. These keep their order, and wait for no others."""
        assert isinstance(self._runner, PostgresRunner)
        await self._runner.broadcast(lambda db: query(db, *args, **kwargs))

    async def edit_table(self, code: str, edit: Edit) -> None:
        """Use this for ``write(queries.edit_table, ...)``: an ordinary move costs a fraction."""
        if edit.step and not (edit.header or edit.room):
            await self._runner.insert_version(queries.version_row(code, edit.step))
        else:
            await self.write(queries.edit_table, code, edit)

    def close(self) -> None:
        self._runner.close()
