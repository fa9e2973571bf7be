"""Making a backup, which is one plain SQLite file, and bringing one back."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy.exc import SQLAlchemyError

from app.store import files, postgres, postgres_copy, schema
from app.store.dialects import cause
from app.store.location import Location, shown
from app.store.lock import LOCK_ENDING, sole_use

_NOT_THE_FILES_FAULT = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


class BackupError(Exception):
    """Nothing was lost. The message is one line with the cause."""


def back_up(database: Location, target: Path) -> None:
    """Copy the database as it is at one moment, even while it is served.

    The target may be new, empty or an earlier backup. This blocks, so a server calls it in a
    thread.
    """
    try:
        if isinstance(database, Path):
            _require_contents(database, database.is_file() and bool(_revision(database)))
            if _is_part_of(database, target):
                raise BackupError(f"{target} is a file of the live database: choose another name.")
            files.copy_database(database, _free(target))
        else:
            with postgres.snapshot(database) as db:
                _require_contents(database, bool(postgres.revision_in(db)))
                postgres_copy.dump(db, _free(target))
    except (OSError, SQLAlchemyError, *files.SQLITE_ERRORS) as error:
        raise BackupError(f"Can't back up {shown(database)} to {target}: {cause(error)}.") from None


@contextmanager
def passing_backup(database: Location) -> Iterator[Path]:
    """Yield a backup that is deleted afterwards. Like `back_up`, this blocks."""
    try:
        if isinstance(database, Path):
            # Beside it, because the system's temporary folder may be small, or in memory.
            folder = TemporaryDirectory(prefix=files.download_prefix(database), dir=database.parent)
        else:
            folder = TemporaryDirectory(prefix="kaijus-download-")
    except OSError as error:
        raise BackupError(f"Can't back up {shown(database)}: {files.cause(error)}.") from error
    with folder:
        target = Path(folder.name, "backup.db")
        back_up(database, target)
        yield target


def restore_backup(backup: Path, database: Path) -> Path | None:
    """Replace an SQLite file, and return where the old one is kept, if there was one.

    Under a live server, it raises `UnusableDatabaseError`.
    """
    try:
        _require_file(backup)
        if _is_part_of(database, backup):
            raise BackupError(f"{backup} is a file of the live database: name a backup.")
        with sole_use(database), files.draft_of(database) as draft:
            copy_and_check(backup, draft)
            return _set_aside(database)
    except (OSError, *files.SQLITE_ERRORS) as error:
        raise BackupError(f"Can't restore {backup} to {database}: {files.cause(error)}.") from error


def copy_and_check(backup: Path, draft: Path) -> str:
    """Return its schema's revision. The copy is what gets checked, so the backup is only read."""
    _require_file(backup)
    _copy_bytes(backup.resolve(), draft)
    if fault := _fault(draft):
        raise BackupError(f"{backup} {fault}. Nothing was restored.")
    _absorb_journals(draft)
    return str(_revision(draft))


def _require_file(backup: Path) -> None:
    if not backup.is_file():
        raise BackupError(f"There is no backup file at {backup}.")


def _require_contents(database: Location, has_any: bool) -> None:
    if not has_any:
        raise BackupError(
            f"There is no Kaijus database at {shown(database)}: "
            "give the --data-dir or --database-url that the server uses."
        )


def _free(target: Path) -> Path:
    if target.exists() and not _is_replaceable(target):
        raise BackupError(f"{target} exists and is not a Kaijus backup: choose another name.")
    return target.resolve()


def _revision(file: Path) -> str | None:
    with files.connect(file) as db:
        return schema.revision_of(db)


def _is_part_of(database: Path, file: Path) -> bool:
    parts = [files.beside(database, ending) for ending in ("", LOCK_ENDING, *files.COMPANIONS)]
    if file.exists():
        return any(part.exists() and part.samefile(file) for part in parts)
    return file.resolve() in [part.resolve() for part in parts]


def _is_replaceable(target: Path) -> bool:
    if not target.is_file():
        return False
    with target.open("rb") as file:
        header = file.read(20)
    # A database that a server has used says 2 here, for its write-ahead log. A backup says 1.
    is_plain_sqlite = header.startswith(b"SQLite format 3\0") and header[18:] == b"\1\1"
    try:
        return not header or (is_plain_sqlite and _revision(target) is not None)
    except files.SQLITE_ERRORS:
        return False


def _fault(file: Path) -> str | None:
    """Return why this release can't serve the file, if it can't."""
    if damage := _damage(file):
        return f"is damaged, or is not a database ({damage})"
    with files.connect(file) as db:
        revision = schema.revision_of(db)
        if revision is None:
            return "is not a Kaijus database"
        if revision not in schema.known_revisions():
            return "is from a newer release: upgrade Kaijus first"
        if missing := schema.missing_columns(db, revision):
            return f"is damaged (it has no {missing[0]})"
        if orphan := db.execute("PRAGMA foreign_key_check").fetchone():
            return f"is damaged (a row of {orphan[0]!r} points to a missing one of {orphan[2]!r})"
    return None


def _damage(file: Path) -> str | None:
    try:
        with files.connect(file) as db:
            [verdict] = db.execute("PRAGMA integrity_check(1)").fetchone()
    except files.SQLITE_ERRORS as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _NOT_THE_FILES_FAULT:
            raise
        return files.cause(error)
    return None if verdict == "ok" else " ".join(verdict.split())


def _set_aside(database: Path) -> Path | None:
    """Keep a copy, and leave no journal for SQLite to apply to the file that comes next."""
    if not any(files.beside(database, ending).exists() for ending in ("", *files.JOURNALS)):
        return None
    kept = files.spare_name(database, "before-restore")
    _copy_bytes(database, kept)  # Before SQLite opens it, which may change a damaged one.
    if database.exists() and not _fault(database):
        # From here on the file is whole by itself, in case it never does get replaced.
        _absorb_journals(database)
        _absorb_journals(kept)
    for ending in files.COMPANIONS:
        files.beside(database, ending).unlink(missing_ok=True)
    files.sync_folder(database.parent)
    return kept


def _copy_bytes(source: Path, target: Path) -> None:
    for ending in ("", *files.JOURNALS):
        if (part := files.beside(source, ending)).exists():
            with files.draft_of(files.beside(target, ending)) as draft:
                shutil.copyfile(part, draft)


def _absorb_journals(file: Path) -> None:
    """This fails while any other program has the database open."""
    with files.connect(file) as db:
        db.execute("PRAGMA journal_mode=DELETE")
