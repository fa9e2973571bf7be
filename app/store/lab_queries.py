"""The queries about the balance lab's runs.

A run holds its row for as long as the row has its id and it keeps storing it. So any process can
stop a run by clearing the id, and a run whose process has died lets go by itself.
"""

from dataclasses import dataclass
from datetime import UTC, timedelta

from sqlalchemy import Connection, delete, insert, select, update
from sqlmodel import col

from app.store.dialects import Lock, database_time, take_lock
from app.store.models import CardSetRow, LabRunRow

LEASE = timedelta(seconds=15)
"""Longer than a write waits for a locked database."""
_NOBODY = ""


@dataclass(frozen=True, slots=True)
class StoredRun:
    report: bytes
    run_id: str | None
    """None once it has been released."""
    is_lapsed: bool


def load_run(db: Connection, set_id: str) -> StoredRun | None:
    row = db.execute(select(LabRunRow).filter_by(set_id=set_id)).first()
    if row is None:
        return None
    is_lapsed = row.stored_at.replace(tzinfo=UTC) <= database_time(db) - LEASE
    return StoredRun(row.report, row.run_id or None, is_lapsed)


def claim(db: Connection, set_id: str, run_id: str, report: bytes) -> str | None:
    """Replace the set's last run, unless any set has one going. Then return that set's name."""
    take_lock(db, Lock.LAB)
    now = database_time(db)
    held = col(LabRunRow.run_id) != _NOBODY, col(LabRunRow.stored_at) > now - LEASE
    if busy := db.scalar(select(col(CardSetRow.name)).join(LabRunRow).where(*held)):
        return busy
    db.execute(delete(LabRunRow).filter_by(set_id=set_id))
    db.execute(insert(LabRunRow).values(set_id=set_id, run_id=run_id, report=report, stored_at=now))
    return None


def store_report(db: Connection, set_id: str, run_id: str, report: bytes, is_last: bool) -> bool:
    """Return whether the run still holds the row. Nothing is stored if it had lost it."""
    query = update(LabRunRow).filter_by(set_id=set_id, run_id=run_id)
    holder = _NOBODY if is_last else run_id
    stored = db.execute(query.values(report=report, run_id=holder, stored_at=database_time(db)))
    return stored.rowcount > 0 and not is_last


def release(db: Connection, set_id: str, run_id: str) -> None:
    db.execute(update(LabRunRow).filter_by(set_id=set_id, run_id=run_id).values(run_id=_NOBODY))
