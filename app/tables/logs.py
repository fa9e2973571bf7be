"""Log lines about tables."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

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
