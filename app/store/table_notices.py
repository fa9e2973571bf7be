"""What a commit announces about a table: "CODE VERSION", "CODE deleted" or "CODE changed"."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from sqlalchemy import Connection, func, select

from app.store.dialects import is_shared

CHANNEL = "kaijus_tables"

TableEvent: TypeAlias = int | Literal["deleted", "changed"]


@dataclass(frozen=True, slots=True)
class TableChanged:
    code: str
    version: int | None
    """There is none if the table was deleted, or changed with no new version."""


def payload_of(code: str, what: TableEvent) -> str:
    return f"{code} {what}"


def read_payload(payload: str) -> TableChanged:
    code, _, what = payload.partition(" ")
    return TableChanged(code, int(what) if what.isdecimal() else None)


def announce(db: Connection, code: str, what: TableEvent) -> None:
    """Tell every server, if and when the transaction commits."""
    if is_shared(db):
        db.execute(select(func.pg_notify(CHANNEL, payload_of(code, what))))
