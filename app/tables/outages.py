"""Turns a failure of the database into a refusal that a player can read."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from app.store.store import StoreError, UnsureError
from app.tables.errors import UnavailableError

logger = logging.getLogger(__name__)


@contextmanager
def using_database() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        logger.error("The database failed: %s", error)
        raise UnavailableError(
            "The server lost its database while saving that. If it doesn't show soon, try again."
            if isinstance(error, UnsureError)
            else "The server can't use its database just now, so nothing changed. "
            "Try again in a moment."
        ) from error
