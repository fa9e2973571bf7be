"""The queries about crews."""

import logging
from collections.abc import Collection
from datetime import UTC, datetime
from typing import Any

import msgspec
from sqlalchemy import Connection, Row, and_, delete, false, insert, or_, select, update
from sqlmodel import col

from app.engine.tours import Progress
from app.store.dialects import insert_or_ignore
from app.store.errors import ConflictError
from app.store.models import CrewHolderRow, CrewRow, TableRow, VersionRow
from app.store.records import Crew

logger = logging.getLogger(__name__)

MOST_LISTED = 20
_PROGRESS = msgspec.json.Decoder(Progress)


def load(db: Connection, crew_id: str) -> Crew | None:
    row = db.execute(select(CrewRow).filter_by(id=crew_id)).first()
    return None if row is None else _crew(row)


def held_by(db: Connection, hashes: Collection[str], crew_id: str | None = None) -> list[Crew]:
    """Return the crews of any of these browsers or links, the last one played first."""
    held = select(col(CrewHolderRow.crew_id)).where(col(CrewHolderRow.browser_hash).in_(hashes))
    query = select(CrewRow).where(col(CrewRow.id).in_(held))
    query = query if crew_id is None else query.filter_by(id=crew_id)
    rows = db.execute(query.order_by(col(CrewRow.changed_at).desc()).limit(MOST_LISTED))
    crews = []
    for row in rows:
        try:
            crews.append(_crew(row))
        except msgspec.DecodeError:  # It must not take the home page with it.
            logger.warning("The crew %s is damaged. A backup may have it whole.", row.id)
    return crews


def latest_table(db: Connection, crew_id: str, statuses: Collection[str]) -> str | None:
    query = select(col(VersionRow.code)).join(TableRow).where(col(TableRow.crew) == crew_id)
    query = query.where(col(TableRow.status).in_(statuses))
    return db.scalar(query.order_by(col(VersionRow.stored_at).desc()).limit(1))


def delete_abandoned(db: Connection, unplayed_since: datetime, idle_since: datetime | None) -> None:
    """Delete those that nobody holds, that never set out, or that have been idle too long."""
    changed_at, held = col(CrewRow.changed_at), select(col(CrewHolderRow.crew_id))
    never_left = and_(col(CrewRow.edition) == 1, changed_at < unplayed_since)
    is_idle = changed_at < idle_since if idle_since else false()
    db.execute(delete(CrewRow).where(or_(col(CrewRow.id).not_in(held), never_left, is_idle)))


def save(db: Connection, crew: Crew, holders: Collection[str]) -> None:
    """Store it in the place of the edition before."""
    values = {
        "name": crew.name,
        "progress": msgspec.json.encode(crew.progress),
        "edition": crew.edition,
        "changed_at": datetime.now(UTC),
    }
    unchanged = update(CrewRow).filter_by(id=crew.id, edition=crew.edition - 1)
    if crew.edition == 1:
        db.execute(insert(CrewRow).values(id=crew.id, **values))
    elif not db.execute(unchanged.values(values)).rowcount:
        raise ConflictError("The crew has changed at another table.")
    for holder in holders:
        add_holder(db, crew.id, holder)


def add_holder(db: Connection, crew_id: str, browser_hash: str) -> None:
    db.execute(
        insert_or_ignore(db, CrewHolderRow), {"crew_id": crew_id, "browser_hash": browser_hash}
    )


def remove_holders(db: Connection, crew_id: str, hashes: Collection[str]) -> None:
    theirs = col(CrewHolderRow.browser_hash).in_(hashes)
    db.execute(delete(CrewHolderRow).filter_by(crew_id=crew_id).where(theirs))


def delete_crew(db: Connection, crew_id: str) -> None:
    db.execute(delete(CrewRow).filter_by(id=crew_id))


def _crew(row: Row[*tuple[Any, ...]]) -> Crew:
    return Crew(row.id, row.name, _PROGRESS.decode(row.progress), row.edition)
