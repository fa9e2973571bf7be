"""Whether this release could serve an SQLite file: first its structure, then all that it holds."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Protocol

from sqlalchemy import Connection, delete, select
from sqlmodel import col

from app.engine.saves import NewerFormatError
from app.picture_names import name_of
from app.store import (
    crew_queries,
    files,
    lab_queries,
    picture_queries,
    queries,
    schema,
    set_queries,
)
from app.store.errors import cause
from app.store.models import CardSetRow, CrewRow, PictureRow, RevisionRow, TableRow, VersionRow
from app.store.records import SavedTable
from app.store.set_queries import StoredSet
from app.store.sqlite import plain_engine

_NOT_THE_FILES_FAULT = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
_MOST_NAMED = 5


class Reader(Protocol):
    """Knows what the stored bytes mean, which the store doesn't. It raises on any it can't read."""

    def read_revision(self, revision: str, game: str, document: bytes) -> None:
        """This comes before any table that is dealt from it."""

    def read_table(self, table: SavedTable, states: Iterable[bytes]) -> None: ...

    def read_set(self, stored: StoredSet, revisions: Iterable[str]) -> None: ...


class UnusableFileError(Exception):
    """The message says why, and follows the file's name."""


@dataclass(frozen=True)
class _Part:
    name: str
    read: Callable[[], object]
    delete: Callable[[Connection], object]


def require_structure(file: Path) -> None:
    require_integrity(file)
    with files.connect(file) as db:
        revision = schema.revision_of(db)
        if revision is None:
            raise UnusableFileError("is not a Kaijus database")
        if revision not in schema.known_revisions():
            raise UnusableFileError("is from a newer release: upgrade Kaijus first")
        if missing := schema.missing_columns(db, revision):
            raise UnusableFileError(f"is damaged (it has no {missing[0]})")
        if orphan := db.execute("PRAGMA foreign_key_check").fetchone():
            raise UnusableFileError(
                f"is damaged (a row of {orphan[0]!r} points to a missing one of {orphan[2]!r})"
            )


def require_integrity(file: Path) -> None:
    try:
        with files.connect(file) as db:
            [verdict] = db.execute("PRAGMA integrity_check(1)").fetchone()
    except files.SQLITE_ERRORS as error:
        _raise_if_the_machine_failed(error)
        verdict = cause(error)
    if verdict != "ok":
        raise UnusableFileError(f"is damaged, or is not a database ({' '.join(verdict.split())})")


def require_contents(draft: Path, reader: Reader, *, repair: bool) -> list[str]:
    """Read every game and set. A repair deletes the unreadable ones, and returns their names."""
    require_structure(draft)
    with plain_engine(draft).connect() as db:
        db.exec_driver_sql("BEGIN")  # An older schema is upgraded only to be read.
        schema.migrate(db)
        damaged = list(_unreadable(_parts(db, reader)))
    names = [part.name for part in damaged]
    if damaged and not repair:
        more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
        raise UnusableFileError(
            f"holds what can't be read ({', '.join(names[:_MOST_NAMED])}{more}): "
            "add --leave-out-damaged to copy all the rest"
        )
    if damaged:
        upgrade(draft)
        with plain_engine(draft).begin() as db:
            db.exec_driver_sql("PRAGMA foreign_keys=ON")
            for part in reversed(damaged):  # Revisions last, once nothing refers to them.
                part.delete(db)
    return names


def upgrade(draft: Path) -> None:
    with plain_engine(draft).begin() as db:
        schema.migrate(db)


def _parts(db: Connection, reader: Reader) -> Iterator[_Part]:
    for revision in db.scalars(select(col(RevisionRow.id))).all():
        yield _Part(
            f"the cards of revision {revision[:8]}",
            partial(_read_revision, db, revision, reader),
            partial(_delete_revision, revision=revision),
        )
    for set_id, name in db.execute(select(col(CardSetRow.id), col(CardSetRow.name))).all():
        yield _Part(
            f"the set {name!r}",
            partial(_read_set, db, set_id, reader),
            partial(set_queries.delete_set, set_id=set_id),
        )
    for picture in db.scalars(select(col(PictureRow.name))).all():
        yield _Part(
            f"the picture {picture}",
            partial(_read_picture, db, picture),
            partial(picture_queries.delete_picture, name=picture),
        )
    for crew_id, name in db.execute(select(col(CrewRow.id), col(CrewRow.name))).all():
        yield _Part(
            f"the crew {name!r}",
            partial(crew_queries.load, db, crew_id),
            partial(crew_queries.delete_crew, crew_id=crew_id),
        )
    for code in db.scalars(select(col(TableRow.code))).all():
        yield _Part(
            f"table {code}",
            partial(_read_table, db, code, reader),
            partial(queries.delete_table, code=code),
        )


def _unreadable(parts: Iterable[_Part]) -> Iterator[_Part]:
    for part in parts:
        try:
            part.read()
        except NewerFormatError:
            yield replace(part, name=f"{part.name} of a newer release")
        except Exception as error:  # A changed byte can make a reader raise anything.
            _raise_if_the_machine_failed(error)
            yield part


def _raise_if_the_machine_failed(error: Exception) -> None:
    code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0)
    if code & 0xFF in _NOT_THE_FILES_FAULT or isinstance(error, MemoryError):
        raise error


def _read_revision(db: Connection, revision: str, reader: Reader) -> None:
    row = db.execute(select(RevisionRow).filter_by(id=revision)).one()
    if set_queries.revision_id(row.game, row.document) != revision:
        raise ValueError("The cards don't match their hash.")
    reader.read_revision(revision, row.game, row.document)


def _delete_revision(db: Connection, revision: str) -> None:
    db.execute(delete(RevisionRow).filter_by(id=revision))


def _read_picture(db: Connection, name: str) -> None:
    if name_of(picture_queries.load_pictures(db, [name])[name]) != name:
        raise ValueError("The picture doesn't match its hash.")


def _read_set(db: Connection, set_id: str, reader: Reader) -> None:
    stored = set_queries.load_set(db, set_id)
    assert stored
    published = [each.revision for each in set_queries.publications(db, set_id)]
    lab_queries.load_run(db, set_id)
    reader.read_set(stored, [stored.parent, *published])


def _read_table(db: Connection, code: str, reader: Reader) -> None:
    table = queries.load_table(db, code, log_versions=0)
    assert table
    queries.load_logs(db, code, table.version)
    versions = db.execute(select(VersionRow).filter_by(code=code)).all()
    if len(versions) != table.version:
        raise ValueError("A version is missing.")
    reader.read_table(table, [row.state for row in versions if row.state is not None])
