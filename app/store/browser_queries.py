"""The queries about one browser's tables: its latest games and its best scores."""

from datetime import UTC, datetime

from sqlalchemy import Connection, Select, select, update
from sqlmodel import col

from app.engine.game import DAILY
from app.store.models import HolderRow, PlayerRow, TableRow
from app.store.queries import CHANGED_AT, players_at
from app.store.records import TableSummary
from app.store.room_queries import decoded

_SCORE = col(TableRow.score)


def tables_of(
    db: Connection, browser_hash: str, statuses: tuple[str, ...], limit: int, but_set: str
) -> list[TableSummary]:
    """Return the tables at which a browser holds a seat, the last one played first."""
    # As an expression, the status can't make SQLite read its index of all tables.
    query = _held_by(browser_hash).where(col(TableRow.status).concat("").in_(statuses))
    query = query.where(col(TableRow.card_set).is_distinct_from(but_set))
    return _summaries(db, query.order_by(CHANGED_AT.desc()).limit(limit))


def best_scores(
    db: Connection, browser_hash: str, game: str, daily: str | None, limit: int
) -> list[TableSummary]:
    """Of equal scores the earlier comes first. Other cards than the shipped ones don't count."""
    query = _held_by(browser_hash).where(
        col(TableRow.game) == game,
        _SCORE.is_not(None),
        col(TableRow.card_set).concat("").is_(None),  # An expression, for the same reason.
    )
    if daily:
        query = query.where(col(TableRow.options)[DAILY].as_string() == daily)
    return _summaries(db, query.order_by(_SCORE.desc(), CHANGED_AT).limit(limit))


def unlist(db: Connection, browser_hash: str, code: str) -> None:
    """The browser keeps its seat, and everyone else their lists."""
    at_table = col(HolderRow.player_id).in_(select(col(PlayerRow.id)).filter_by(code=code))
    held = update(HolderRow).filter_by(browser_hash=browser_hash).where(at_table)
    db.execute(held.values(unlisted=True))


def _held_by(browser_hash: str) -> Select[TableRow, datetime]:
    held = select(col(PlayerRow.code)).filter_by(wants=None)
    held = held.join(HolderRow).filter_by(browser_hash=browser_hash, unlisted=False)
    return select(TableRow, CHANGED_AT.label("changed_at")).where(col(TableRow.code).in_(held))


def _summaries(db: Connection, query: Select[TableRow, datetime]) -> list[TableSummary]:
    return [
        TableSummary(
            table.code,
            table.game,
            table.status,
            tuple(player.name for player in players_at(db, table.code) if player.is_seated),
            table.changed_at.replace(tzinfo=UTC),  # SQLite keeps no time zone.
            table.options,
            table.score,
            table.winner,
            table.gave_up,
            decoded(table.room).first_code or table.code,
        )
        for table in db.execute(query).all()
    ]
