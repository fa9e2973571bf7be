"""Log lines about tables."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from app.tables.errors import RulesBugError, TableError

_logger = logging.getLogger("app.tables")


def log_of(code: str) -> "logging.LoggerAdapter[logging.Logger]":
    """Its lines carry the table's code as the field ``table``."""
    return logging.LoggerAdapter(_logger, {"table": code})


@contextmanager
def logging_errors(failure: str, code: str | None = None) -> Iterator[None]:
    """Log a bug in the block instead of raising it, for a loop that must outlive any one step."""
    try:
        yield
    except Exception:
        (log_of(code) if code else _logger).exception(failure)


@contextmanager
def refusing_on_bugs(code: str, failure: str, refusal: str) -> Iterator[None]:
    """Log a bug in the block, and raise words that a player can read in its place."""
    try:
        yield
    except TableError:
        raise
    except Exception as error:
        log_of(code).exception(failure)
        raise RulesBugError(refusal) from error
