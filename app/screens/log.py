"""Reading a table's log, for any game."""

from collections.abc import Sequence

from app.screens.fragments import Fragment, fragment
from app.tables.table import LogLine

LINES_ON_TV = 14


def newest_move(log: Sequence[LogLine]) -> Sequence[LogLine]:
    start = len(log)
    while start and log[start - 1].version == log[-1].version:
        start -= 1
    return log[start:]


def chronicle(log: Sequence[LogLine], acted: tuple[str, ...]) -> Fragment:
    """A TV's "log", which always has the whole of the newest move."""
    told = max(LINES_ON_TV, len(newest_move(log)))
    return fragment("log", "live/chronicle.html", log=tuple(log[-told:]), acted=acted)
