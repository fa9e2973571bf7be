"""The stored versions of games, read with none of the server's code, for tests and benchmarks."""

import sqlite3
from collections import defaultdict
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from app.engine.game import IllegalMoveError
from app.tables.table import UNDO_PREFIX
from support.flagship import GAME


class Row(NamedTuple):
    code: str
    version: int
    seat: int | None
    action: str | None
    key_hash: str | None
    undo_to: int | None
    state: bytes
    stored_at: str


def stored_games(database: Path) -> dict[str, dict[int, Row]]:
    """Return the rows of started games, by code and then by version."""
    games = defaultdict(dict)
    query = f"SELECT {', '.join(Row._fields)} FROM versions WHERE state IS NOT NULL"
    with closing(sqlite3.connect(database)) as db:
        for row in map(Row._make, db.execute(f"{query} ORDER BY code, version")):
            games[row.code][row.version] = row
    return games


def follows_once(row: Row, game: Mapping[int, Row]) -> bool:
    """Whether a row's state is that of the row before, with its move, if any, made exactly once."""
    before = game.get(row.version - 1)
    if before is None:
        return row.action is None and row.version == min(game)
    if row.action is None:
        return row.state == before.state
    if row.action.startswith(UNDO_PREFIX):
        return before.undo_to in game and row.state == game[before.undo_to].state
    try:
        state, _ = GAME.apply(GAME.load(before.state), row.seat, row.action)
    except IllegalMoveError:
        return False
    return state == GAME.load(row.state)
