"""The stored versions of games, read with none of the server's code, for tests and benchmarks."""

import sqlite3
from collections import defaultdict
from collections.abc import Mapping
from contextlib import closing
from itertools import product
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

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
    earlier, state = GAME.load(before.state), GAME.load(row.state)
    if row.action is None:
        renamed = replace(earlier, names=state.names)
        return state == renamed or (
            not GAME.outcome(earlier) and state == GAME.call_off(earlier)[0]
        )
    if row.action.startswith(UNDO_PREFIX):
        then = game.get(before.undo_to)
        return bool(then) and state == replace(GAME.load(then.state), names=earlier.names)
    try:
        return any(GAME.apply(each, row.seat, row.action)[0] == state for each in _heard(earlier))
    except IllegalMoveError:
        return False


def _heard(state):
    """In each poll, the audience is taken to be silent or to make the first choice."""
    polls = GAME.polls(state)
    for tallies in product([{}, {0: 1}], repeat=len(polls)):
        yield GAME.hear(state, dict(zip(polls, tallies, strict=True)))
