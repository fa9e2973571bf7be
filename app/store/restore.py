"""Bringing a backup back. It is only read: a copy of it is verified, and put in place."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias

from sqlalchemy import Connection, delete, inspect, select, update
from sqlalchemy.exc import SQLAlchemyError
from sqlmodel import col

from app.store import admin_queries, files, identity, verify
from app.store.errors import BackupError, cause
from app.store.lock import exclusive_lock, is_part_of
from app.store.models import AdminRow, IdentityRow, LoginRow
from app.store.sqlite import plain_engine
from app.store.verify import Reader, UnusableFileError

WhosePassword: TypeAlias = Literal["present", "none", "backup"]


@dataclass(frozen=True)
class Restored:
    kept: Path | None
    """A copy of what it replaced, if there was anything."""
    password: WhosePassword
    left_out: list[str]


@dataclass(frozen=True)
class Replaced:
    """What outlasts a restore, of the database that it replaces."""

    id: str | None = None
    password_hash: str | None = None
    is_unreadable: bool = False

    @classmethod
    def of(cls, db: Connection) -> "Replaced":
        has = inspect(db).has_table
        return cls(
            db.scalar(select(col(IdentityRow.id))) if has("identity") else None,
            admin_queries.password_hash(db) if has("admins") else None,
        )


def restore_file(backup: Path, database: Path, reader: Reader, *, repair: bool = False) -> Restored:
    """Replace an SQLite file. Under a live server, it raises `UnusableDatabaseError`."""
    try:
        require_file(backup)
        if is_part_of(database, backup):
            raise BackupError(f"{backup} is a file of the live database: name a backup.")
        with exclusive_lock(database), files.draft_of(database) as draft:
            left_out = prepare(backup, draft, reader, repair=repair)
            with _setting_aside(database) as kept:
                replaced = read_replaced(database) if kept else None
                password = carry_over(replaced, backup, draft)
            return Restored(kept, password, left_out)
    except (OSError, SQLAlchemyError, *files.SQLITE_ERRORS) as error:
        raise BackupError(f"Can't restore {backup} to {database}: {cause(error)}.") from error


def require_file(backup: Path) -> None:
    if not backup.is_file():
        raise BackupError(f"There is no backup file at {backup}.")


def prepare(backup: Path, draft: Path, reader: Reader, *, repair: bool) -> list[str]:
    """Make the draft a verified copy in today's schema, and return what a repair left out."""
    _copy_bytes(backup.resolve(), draft)
    try:
        left_out = verify.require_contents(draft, reader, repair=repair)
    except UnusableFileError as error:
        raise BackupError(f"{backup} {error}. Nothing was restored.") from None
    _merge_journals(draft)
    verify.upgrade(draft)
    return left_out


def carry_over(replaced: Replaced | None, backup: Path, draft: Path) -> WhosePassword:
    """Who may log in is not rolled back. The backup's password counts only in a new place."""
    with plain_engine(draft).begin() as db:
        db.execute(update(IdentityRow).values(restored_from=identity.file_hash(backup)))
        # An unreadable database was presumably the backup's own, so its id stays. A new place
        # needs a new id, or the original database could overwrite its backups.
        if not (replaced and replaced.is_unreadable):
            own_id = (replaced and replaced.id) or secrets.token_hex(16)
            db.execute(update(IdentityRow).values(id=own_id))
        db.execute(delete(LoginRow))
        if replaced is None:
            return "backup"
        db.execute(delete(AdminRow))
        if replaced.password_hash is None:
            return "none"
        admin_queries.set_password(db, replaced.password_hash)
        return "present"


def read_replaced(database: Path) -> Replaced:
    with suppress(SQLAlchemyError, *files.SQLITE_ERRORS), plain_engine(database).connect() as db:
        if inspect(db).has_table("tables"):
            return Replaced.of(db)
    return Replaced(is_unreadable=True)


@contextmanager
def _setting_aside(database: Path) -> Iterator[Path | None]:
    """Keep a copy, and leave no journal for SQLite to apply to the file that comes next."""
    if not any(files.beside(database, ending).exists() for ending in ("", *files.JOURNALS)):
        yield None
        return
    kept = files.unused_name(database, "before-restore")
    _copy_bytes(database, kept)  # Before SQLite opens it, which may change a damaged one.
    with suppress(UnusableFileError):
        verify.require_structure(database)
        # From here on the file is whole by itself, in case it never does get replaced.
        _merge_journals(database)
        _merge_journals(kept)
    yield kept
    for ending in files.COMPANIONS:
        files.beside(database, ending).unlink(missing_ok=True)
    files.sync_folder(database.parent)


def _copy_bytes(source: Path, target: Path) -> None:
    for ending in ("", *files.JOURNALS):
        if (part := files.beside(source, ending)).exists():
            with files.draft_of(files.beside(target, ending)) as draft:
                shutil.copyfile(part, draft)


def _merge_journals(file: Path) -> None:
    """This fails while any other program has the database open."""
    with files.connect(file) as db:
        db.execute("PRAGMA journal_mode=DELETE")
