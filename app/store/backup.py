"""Making a backup: one plain SQLite file, which is verified before it replaces anything."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy.exc import SQLAlchemyError

from app.processes import ProcessPool
from app.store import files, identity, postgres, postgres_copy, schema, verify
from app.store.errors import BackupError, cause
from app.store.location import Location, shown
from app.store.lock import is_part_of
from app.store.verify import Reader, UnusableFileError


def back_up(database: Location, target: Path, reader: Reader, *, repair: bool = False) -> list[str]:
    """Copy the database as it is at one moment, even while it is served. This blocks.

    The target may be new, empty or an earlier backup of the same database. A repair leaves out
    the games and sets that can't be read, and returns their names.
    """
    try:
        if isinstance(database, Path) and is_part_of(database, target):
            raise BackupError(f"{target} is a file of the live database: choose another name.")
        if target.exists() and not _is_empty_or_a_backup(target):
            raise BackupError(f"{target} exists and is not a Kaijus backup: choose another name.")
        with files.draft_of(target.resolve()) as draft:
            _copy(database, draft)
            left_out = _verify(draft, reader, repair)
            _require_own(database, draft, target)
            return left_out
    except UnusableFileError as error:
        raise BackupError(f"{shown(database)} {error}. No backup was made or replaced.") from None
    except (OSError, SQLAlchemyError, *files.SQLITE_ERRORS) as error:
        raise BackupError(f"Can't back up {shown(database)} to {target}: {cause(error)}.") from None


@contextmanager
def temporary_backup(database: Location, reader: Reader) -> Iterator[Path]:
    """Yield a backup that is deleted afterwards. Like `back_up`, this blocks."""
    try:
        if isinstance(database, Path):
            # Beside it, because the system's temporary folder may be small, or in memory.
            folder = TemporaryDirectory(prefix=files.download_prefix(database), dir=database.parent)
        else:
            folder = TemporaryDirectory(prefix="kaijus-download-")
    except OSError as error:
        raise BackupError(f"Can't back up {shown(database)}: {cause(error)}.") from error
    with folder:
        target = Path(folder.name, "backup.db")
        # Verifying is slow, and on a thread it would take the GIL from the server's tables.
        process = ProcessPool(1)
        try:
            process.submit(partial(back_up, database, target, reader)).result()
        finally:
            process.kill()
        yield target


def _copy(database: Location, draft: Path) -> None:
    if isinstance(database, Path):
        _require_database(database, database.is_file())
        verify.require_integrity(database)  # A copy of damaged pages may be sound, and lack rows.
        _require_database(database, bool(_revision(database)))
        files.copy_database(database, draft)
    else:
        with postgres.snapshot(database) as db:
            _require_database(database, bool(postgres.revision_in(db)))
            postgres_copy.dump(db, draft)


def _verify(draft: Path, reader: Reader, repair: bool) -> list[str]:
    if (revision := _revision(draft)) and revision.isdecimal() and revision > schema.newest():
        verify.require_integrity(draft)  # Only its own release can tell more.
        return []
    return verify.require_contents(draft, reader, repair=repair)


def _require_database(database: Location, is_there: bool) -> None:
    if not is_there:
        raise BackupError(
            f"There is no Kaijus database at {shown(database)}: "
            "give the --data-dir or --database-url that the server uses."
        )


def _require_own(database: Location, draft: Path, target: Path) -> None:
    if target.exists() and target.stat().st_size and not identity.may_replace(draft, target):
        raise BackupError(
            f"{target} is a backup of another database than {shown(database)}: choose another "
            "name, or give the --data-dir or --database-url that the server uses."
        )


def _is_empty_or_a_backup(target: Path) -> bool:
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


def _revision(file: Path) -> str | None:
    with files.connect(file) as db:
        return schema.revision_of(db)
