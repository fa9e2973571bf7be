"""The queries about TVs that are waiting for a table."""

from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update
from sqlmodel import col

from app.store.dialects import database_time
from app.store.models import PairingRow

LIFE = timedelta(minutes=10)
_EXPIRY = col(PairingRow.expires_at)


class Pairing(NamedTuple):
    code: str
    table_code: str | None


def add(db: Connection, code: str, key_hash: str, most: int) -> bool:
    """Return false if there are `most` already."""
    now = database_time(db)
    db.execute(delete(PairingRow).where(now >= _EXPIRY))
    if db.execute(select(func.count()).select_from(PairingRow)).scalar_one() >= most:
        return False
    db.execute(insert(PairingRow).values(code=code, key_hash=key_hash, expires_at=now + LIFE))
    return True


def find(db: Connection, key_hash: str) -> Pairing | None:
    query = select(col(PairingRow.code), col(PairingRow.table_code)).filter_by(key_hash=key_hash)
    row = db.execute(query.where(database_time(db) < _EXPIRY)).first()
    return Pairing(*row) if row else None


def set_table(db: Connection, code: str, table_code: str) -> bool:
    """Return whether a TV was waiting with that code. It gets time to come and look."""
    now = database_time(db)
    waiting = update(PairingRow).filter_by(code=code, table_code=None).where(now < _EXPIRY)
    return bool(db.execute(waiting.values(table_code=table_code, expires_at=now + LIFE)).rowcount)


def remove(db: Connection, key_hash: str) -> None:
    db.execute(delete(PairingRow).filter_by(key_hash=key_hash))
