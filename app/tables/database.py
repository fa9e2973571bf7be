"""The store as tables use it: a failure becomes a refusal that a player can read."""

import logging
from collections.abc import Awaitable
from typing import ParamSpec, TypeVar

from app.store.store import ConflictError, Query, Store, StoreError, UnsureError
from app.tables.errors import UnavailableError, WriteConflictError

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


class Database:
    """Any method may raise `UnavailableError`, and a write may raise `WriteConflictError`."""

    def __init__(self, store: Store) -> None:
        self.store = store

    async def read(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await or_refuse(self.store.read(query, *args, **kwargs))

    async def write(self, query: Query[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await or_refuse(self.store.write(query, *args, **kwargs))


async def or_refuse(store_call: Awaitable[T]) -> T:
    try:
        return await store_call
    except ConflictError as error:
        raise WriteConflictError(
            "The table has just changed, so nothing was done. Try again."
        ) from error
    except StoreError as error:
        logger.error("The database failed: %s", error)
        raise UnavailableError(
            "The server lost its database while saving that. If it doesn't show soon, try again."
            if isinstance(error, UnsureError)
            else "The server can't use its database just now, so nothing changed. "
            "Try again in a moment."
        ) from error
