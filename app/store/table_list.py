"""Paging through all the tables for the admin, without reading any game."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import ColumnElement, Connection, Integer, literal_column, or_, select
from sqlmodel import col

from app.store.models import PlayerRow, TableRow
from app.store.queries import CHANGED_AT, players_at
from app.store.records import Player

# SQLite numbers rows as they are made, so this order needs no sorting, however many there are.
_NUMBER = literal_column("tables.rowid", Integer)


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
        query = query.where(_mentions(wanted.text))
    if wanted.before is not None:
        query = query.where(wanted.before > _NUMBER)
    return [
        ListedTable(
            number,
            found,
            game,
            state,
            card_set,
            tuple(player for player in players_at(db, found) if not player.wants),
            when.replace(tzinfo=UTC),
        )
        for number, found, game, state, card_set, when in db.execute(
            query.order_by(_NUMBER.desc()).limit(limit)
        ).all()
    ]


def _mentions(text: str) -> ColumnElement[bool]:
    pattern = f"*{''.join(map(_in_any_case, text))}*"
    seated = select(col(PlayerRow.code)).where(col(PlayerRow.name).bool_op("GLOB")(pattern))
    return or_(
        col(TableRow.code) == "".join(text.split()).upper(),
        col(TableRow.card_set_name).bool_op("GLOB")(pattern),
        col(TableRow.code).in_(seated),
    )


def _in_any_case(char: str) -> str:
    """A piece of a GLOB pattern. LIKE would ignore the case of ASCII letters only."""
    forms = {form for form in (char, char.lower(), char.upper()) if len(form) == 1}
    return f"[{''.join(sorted(forms))}]" if len(forms) > 1 or char in "*?[" else char
