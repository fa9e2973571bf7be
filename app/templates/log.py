"""Reading a table's log, for any game."""

from collections.abc import Sequence

from app.tables.table import LogLine


def newest_move(log: Sequence[LogLine]) -> Sequence[LogLine]:
    start = len(log)
    while start and log[start - 1].version == log[-1].version:
        start -= 1
    return log[start:]
