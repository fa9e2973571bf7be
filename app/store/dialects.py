"""What a query must do differently on PostgreSQL, where writers overlap and servers are many."""

from datetime import UTC, datetime
from enum import IntEnum
from functools import cache

from sqlalchemy import Connection, Insert, func, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlmodel import SQLModel

from app.store.records import NewVersion


class Lock(IntEnum):
    """Advisory locks. Every release must agree on the numbers, which start with "KAI"."""

    IN_USE = 0x4B414900
    SCHEMA = 0x4B414901
    ADMIN = 0x4B414902
    LAB = 0x4B414903
    SET_NAMES = 0x4B414904


def is_shared(db: Connection) -> bool:
    return db.dialect.name == "postgresql"


def take_lock(db: Connection, lock: Lock) -> None:
    """Wait for any other transaction that took this lock to end, as SQLite makes all writers do."""
    if is_shared(db):
        db.execute(select(func.pg_advisory_xact_lock(int(lock))))


@cache
def insert_versions_sql(placeholder: str, rows: int = 1) -> str:
    """The statement with which a driver stores `NewVersion` rows, without SQLAlchemy's costs."""
    columns = NewVersion._fields
    row = f"({', '.join([placeholder] * len(columns))})"
    return f"INSERT INTO versions ({', '.join(columns)}) VALUES {', '.join([row] * rows)}"


def insert_or_ignore(db: Connection, model: type[SQLModel]) -> Insert:
    if is_shared(db):
        return postgresql.insert(model).on_conflict_do_nothing()
    return sqlite.insert(model).on_conflict_do_nothing()


def database_time(db: Connection) -> datetime:
    """The time on which all servers agree, whatever their own clocks say."""
    if is_shared(db):
        now: datetime = db.execute(select(func.clock_timestamp())).scalar_one()
        return now
    return datetime.now(UTC)
