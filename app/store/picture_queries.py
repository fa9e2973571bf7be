"""The queries about uploaded pictures."""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, select, update
from sqlmodel import col

from app.picture_names import name_of, uploads_in
from app.store.dialects import database_time, insert_or_ignore
from app.store.models import CardSetRow, PictureRow, RevisionRow

GRACE = timedelta(days=30)
"""How long a picture outlasts its last use. Unsaved work in some browser may still refer to it."""
_RENEWAL = timedelta(days=1)
_NAME, _WANTED_AT = col(PictureRow.name), col(PictureRow.wanted_at)


def add_pictures(db: Connection, webps: Iterable[bytes]) -> None:
    now = database_time(db)
    for webp in webps:
        row = {"name": (name := name_of(webp)), "wanted_at": now, "webp": webp}
        _renew(db, [name], now)
        db.execute(insert_or_ignore(db, PictureRow), row)


def load_pictures(db: Connection, names: Collection[str]) -> dict[str, bytes]:
    rows = db.execute(select(_NAME, col(PictureRow.webp)).where(_NAME.in_(names)))
    return {row.name: row.webp for row in rows}


def keep_pictures(db: Connection, names: Collection[str]) -> set[str]:
    """Start their grace anew, and return those that are there."""
    _renew(db, names, database_time(db))
    return set(db.scalars(select(_NAME).where(_NAME.in_(names))))


def delete_picture(db: Connection, name: str) -> None:
    db.execute(delete(PictureRow).filter_by(name=name))


def delete_unused_pictures(db: Connection, now: datetime) -> None:
    """Every game pins a revision, so drafts and revisions are all the stored uses."""
    due = set(db.scalars(select(_NAME).where(now - _RENEWAL > _WANTED_AT)))
    if not due:
        return
    for column in (col(CardSetRow.draft), col(RevisionRow.document)):
        for cards in db.scalars(select(column)):
            if used := due & uploads_in(cards):
                _renew(db, used, now)
                due -= used
    db.execute(delete(PictureRow).where(now - GRACE > _WANTED_AT))


def _renew(db: Connection, names: Collection[str], now: datetime) -> None:
    """Not each time, since SQLite writes the whole row again."""
    due = update(PictureRow).where(_NAME.in_(names), now - _RENEWAL > _WANTED_AT)
    db.execute(due.values(wanted_at=now))
