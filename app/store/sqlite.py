"""Opening an SQLite file, and bringing its schema up to date."""

import logging
import os
import sqlite3
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event
from sqlalchemy.exc import DBAPIError

from app.store import files, schema
from app.store.errors import UnusableDatabaseError, cause

logger = logging.getLogger(__name__)

_LOG_BYTES = 8_000_000
"""A write-ahead log that has grown past this, as during a backup, is cut back."""


def open_file(file: Path) -> Engine:
    make_folder(file.parent)
    try:
        if not file.exists():
            file.touch(files.PRIVATE)
        _require_writable(file)
        backup = _back_up(file) if _is_outdated(file) else None
        _migrate(file, backup)
    except (OSError, DBAPIError, *files.SQLITE_ERRORS) as error:
        raise UnusableDatabaseError(
            f"Can't use the database {file} ({cause(error)}): "
            "check the file and its permissions, restore a backup, or choose another --data-dir."
        ) from error
    return _connect(file)


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise UnusableDatabaseError(
            f"Can't make the data folder {folder} ({error.strerror}): "
            "choose a writable one with --data-dir."
        ) from error


def _require_writable(database: Path) -> None:
    """SQLite would open it to read, and then refuse every move."""
    for file in (files.beside(database, ending) for ending in ("", *files.COMPANIONS)):
        if not os.access(file, os.W_OK) and file.exists():
            raise UnusableDatabaseError(
                f"{file} is read-only: make it writable, or choose another --data-dir."
            )


def _is_outdated(file: Path) -> bool:
    """Refuse, before anything is written to it, a database that this release can't migrate."""
    with files.connect(file) as db:
        if not schema.tables_of(db):
            return False
        revision = schema.revision_of(db)
    if revision is None:
        raise UnusableDatabaseError(
            f"{file} is not a Kaijus database: move it away, or choose another --data-dir."
        )
    if revision not in schema.known_revisions():
        raise UnusableDatabaseError(
            f"The database {file} is from a newer release of Kaijus: "
            "upgrade Kaijus, or start afresh with another --data-dir."
        )
    return revision != schema.newest()


def _back_up(file: Path) -> Path:
    backup = files.unused_name(file, "before-upgrade")
    try:
        files.copy_database(file, backup)
    except (OSError, *files.SQLITE_ERRORS) as error:
        raise UnusableDatabaseError(
            f"Can't back up {file} ({cause(error)}), so it was not upgraded: "
            "check that its folder is writable and has room for a copy."
        ) from error
    return backup


def _migrate(file: Path, backup: Path | None) -> None:
    # With foreign keys on, a migration that rebuilds a table would delete its children.
    migrator = _connect(file, foreign_keys=False)
    try:
        with migrator.begin() as connection:
            schema.migrate(connection)
    except Exception:
        # It was rolled back, and a supervisor that keeps restarting us must not fill the disk.
        if backup:
            backup.unlink()
        raise
    finally:
        migrator.dispose()
    if backup:
        logger.info("Upgraded the database. What it held before is in %s", backup)


def plain_engine(file: Path) -> Engine:
    """For a backup or its draft, which stays one file with no write-ahead log."""
    url = URL.create("sqlite", database=str(file))
    return create_engine(url, hide_parameters=True, poolclass=NullPool)


def _connect(file: Path, *, foreign_keys: bool = True) -> Engine:
    url = URL.create("sqlite", database=str(file))
    # A statement's parameters include saved games, whose secrets must stay out of the logs.
    engine = create_engine(url, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        # The driver's own transactions leave schema changes out, so we begin them ourselves.
        connection.isolation_level = None
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")  # A commit returns once it is on the disk.
        connection.execute("PRAGMA fullfsync=ON")  # On macOS, a plain fsync stops at the cache.
        connection.execute(f"PRAGMA journal_size_limit={_LOG_BYTES}")
        connection.execute(f"PRAGMA foreign_keys={foreign_keys:d}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        reading = connection.get_execution_options().get("read_only")
        connection.exec_driver_sql("BEGIN" if reading else "BEGIN IMMEDIATE")

    return engine
