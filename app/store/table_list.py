"""Paging through all the tables for the admin, without reading any game."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import BigInteger, ColumnElement, Connection, literal_column, or_, select
from sqlmodel import col

from app.store.dialects import is_shared
from app.store.models import PlayerRow, TableRow
from app.store.queries import CHANGED_AT, players_at
from app.store.records import Player

# SQLite numbers rows as they are made, so this order needs no sorting, however many there are.
# On PostgreSQL, the first migration adds a column that does the same.
_NUMBER = literal_column("tables.rowid", BigInteger)


@dataclass(frozen=True, slots=True)
class TableFilter:
    """What is left out lets every table through."""

    statuses: Collection[str] | None = None
    codes: Collection[str] | None = None
    text: str = ""
    """A table's code, or a part of the name of a player or of its card set, in any letter case."""
    before: int | None = None
    """The `number` of the last table on the page before."""


@dataclass(frozen=True, slots=True)
class ListedTable:
    number: int
    code: str
    game: str
    status: str
    card_set: str | None
    players: tuple[Player, ...]
    changed_at: datetime


def list_tables(db: Connection, wanted: TableFilter, limit: int) -> list[ListedTable]:
    """The table that was opened last comes first."""
    code, status = col(TableRow.code), col(TableRow.status)
    query = select(
        _NUMBER, code, col(TableRow.game), status, col(TableRow.card_set_name), CHANGED_AT
    )
    if wanted.statuses is not None:
        query = query.where(status.in_(wanted.statuses))
    if wanted.codes is not None:
        query = query.where(code.in_(wanted.codes))
    if wanted.text:
        query = query.where(_mentions(db, wanted.text))
    if wanted.before is not None:
        query = query.where(wanted.before > _NUMBER)
    return [
        ListedTable(
            number,
            found,
            game,
            state,
            card_set,
            tuple(player for player in players_at(db, found) if player.is_seated),
            when.replace(tzinfo=UTC),
        )
        for number, found, game, state, card_set, when in db.execute(
            query.order_by(_NUMBER.desc()).limit(limit)
        ).all()
    ]


def _mentions(db: Connection, text: str) -> ColumnElement[bool]:
    # Each letter's cases are spelt out. LIKE or ILIKE would know only those of the collation.
    if is_shared(db):
        operator, pattern = "~", "".join(_cases(char) or re.escape(char) for char in text)
    else:
        pieces = (_cases(char) or (f"[{char}]" if char in "*?[" else char) for char in text)
        operator, pattern = "GLOB", f"*{''.join(pieces)}*"
    seated = select(col(PlayerRow.code)).where(col(PlayerRow.name).bool_op(operator)(pattern))
    return or_(
        col(TableRow.code) == "".join(text.split()).upper(),
        col(TableRow.card_set_name).bool_op(operator)(pattern),
        col(TableRow.code).in_(seated),
    )


def _cases(char: str) -> str | None:
    """A piece of a pattern, for a character that has more than one case."""
    forms = {form for form in (char, char.lower(), char.upper()) if len(form) == 1}
    return f"[{''.join(sorted(forms))}]" if len(forms) > 1 else None
