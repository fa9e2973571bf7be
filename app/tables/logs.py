"""Log lines about a table."""

import logging

_logger = logging.getLogger("app.tables")


def log_of(code: str) -> "logging.LoggerAdapter[logging.Logger]":
    """Its lines carry the table's code as the field ``table``."""
    return logging.LoggerAdapter(_logger, {"table": code})
