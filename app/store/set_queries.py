"""The queries about card sets: their drafts, publications and revisions."""

import hashlib
from collections.abc import Collection
from dataclasses import asdict, dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection, delete, exists, func, insert, or_, select, update
from sqlmodel import col

from app.store.dialects import Lock, database_time, insert_or_ignore, is_shared, take_lock
from app.store.models import CardSetRow, PublicationRow, RevisionRow, TableRow

GRACE = timedelta(minutes=10)
"""How long a sweep spares a revision that another server may be about to deal a game from."""


@dataclass(frozen=True, slots=True)
class StoredSet:
    id: str
    game: str
    name: str
    draft: bytes
    edition: int
    parent: str


@dataclass(frozen=True, slots=True)
class SetSummary:
    id: str
    game: str
    name: str
    published: int | None
    """The number of its newest publication."""


@dataclass(frozen=True, slots=True)
class Publication:
    number: int
    revision: str
    note: str
    published_at: datetime


def revision_id(game: str, document: bytes) -> str:
    return hashlib.sha256(game.encode() + document).hexdigest()


def add_revision(db: Connection, game: str, document: bytes) -> str:
    """Store a card set, unless it is there already, and return its id."""
    revision = revision_id(game, document)
    wanted = {"wanted_at": database_time(db)}
    if not db.execute(update(RevisionRow).filter_by(id=revision).values(wanted)).rowcount:
        added = {"id": revision, **wanted, "game": game, "document": document}
        db.execute(insert_or_ignore(db, RevisionRow), added)
    return revision


def load_revision(db: Connection, revision: str) -> bytes:
    return db.execute(select(col(RevisionRow.document)).filter_by(id=revision)).scalar_one()


def delete_unused_revisions(db: Connection, spared: Collection[str]) -> None:
    revision, wanted_at = col(RevisionRow.id), col(RevisionRow.wanted_at)
    uses = col(CardSetRow.parent), col(PublicationRow.revision), col(TableRow.revision)
    query = delete(RevisionRow).where(
        revision.not_in(spared), *(~exists().where(use == revision) for use in uses)
    )
    if is_shared(db):
        query = query.where(or_(wanted_at.is_(None), wanted_at < database_time(db) - GRACE))
    db.execute(query)


def list_sets(db: Connection) -> list[SetSummary]:
    newest = select(func.max(PublicationRow.number)).filter_by(set_id=CardSetRow.id)
    columns = col(CardSetRow.id), col(CardSetRow.game), col(CardSetRow.name)
    rows = db.execute(select(*columns, newest.scalar_subquery()))
    return sorted((SetSummary(*row) for row in rows), key=lambda found: found.name.casefold())


def load_set(db: Connection, set_id: str) -> StoredSet | None:
    row = db.execute(select(CardSetRow).filter_by(id=set_id)).first()
    return StoredSet(**row._asdict()) if row else None


def create_set(db: Connection, created: StoredSet) -> bool:
    """Return false, and change nothing, if another set has that name."""
    if is_free := _claim_name(db, created.id, created.name):
        db.execute(insert(CardSetRow).values(asdict(created)))
    return is_free


def rename_set(db: Connection, set_id: str, name: str) -> bool:
    """Return false, and change nothing, if another set has that name."""
    if is_free := _claim_name(db, set_id, name):
        db.execute(update(CardSetRow).filter_by(id=set_id).values(name=name))
    return is_free


def _claim_name(db: Connection, set_id: str, name: str) -> bool:
    """Names are compared here, as the two databases fold case differently."""
    take_lock(db, Lock.SET_NAMES)
    taken = db.scalars(select(col(CardSetRow.name)).where(col(CardSetRow.id) != set_id))
    return name.casefold() not in {other.casefold() for other in taken}


def delete_set(db: Connection, set_id: str) -> None:
    """Its revisions stay for as long as a game or another set refers to them."""
    db.execute(delete(CardSetRow).filter_by(id=set_id))


def replace_draft(db: Connection, set_id: str, edition: int, draft: bytes) -> bool:
    """Return false, and change nothing, if the draft is no longer at that edition."""
    query = update(CardSetRow).filter_by(id=set_id, edition=edition)
    return db.execute(query.values(draft=draft, edition=edition + 1)).rowcount > 0


def publish(
    db: Connection, set_id: str, number: int, game: str, document: bytes, note: str
) -> None:
    """The primary key lets only one writer have a number."""
    revision = add_revision(db, game, document)
    published = Publication(number, revision, note, datetime.now(UTC))
    db.execute(insert(PublicationRow).values(set_id=set_id, **asdict(published)))
    db.execute(update(CardSetRow).filter_by(id=set_id).values(parent=revision))


def publications(db: Connection, set_id: str) -> list[Publication]:
    """Newest first."""
    query = select(PublicationRow).filter_by(set_id=set_id)
    return [
        Publication(row.number, row.revision, row.note, row.published_at.replace(tzinfo=UTC))
        for row in db.execute(query.order_by(col(PublicationRow.number).desc()))
    ]
