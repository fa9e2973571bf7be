"""Opening the database, and bringing its schema up to date."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from app.resources import resource_dir


class UnusableDatabaseError(Exception):
    """The server can't start. The message is one line with the cause and the cure."""


def open_database(data_dir: Path, database_url: str | None = None) -> Engine:
    """Return an engine on a migrated database: the one at the URL, or else a file in the folder."""
    url = _parse(database_url) if database_url else _file_in(data_dir)
    # With foreign keys on, a migration that rebuilds a table would delete its children.
    migrator = _connect(url, foreign_keys=False)
    try:
        with migrator.begin() as connection:
            _migrate(connection)
    except DBAPIError as error:
        raise UnusableDatabaseError(
            f"Can't use the database {url.database} ({error.orig}): "
            "check the file and its permissions, or choose another with --data-dir."
        ) from error
    finally:
        migrator.dispose()
    return _connect(url, foreign_keys=True)


def _parse(database_url: str) -> URL:
    cure = "give --database-url as sqlite:///PATH, or leave it out"
    try:
        url = make_url(database_url)
    except (ArgumentError, ValueError) as error:
        raise UnusableDatabaseError(f"Can't read the database URL: {cure}.") from error
    if url.drivername != "sqlite" or url.host or url.database in (None, "", ":memory:"):
        raise UnusableDatabaseError(f"The database must be an SQLite file: {cure}.")
    return url


def _file_in(data_dir: Path) -> URL:
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise UnusableDatabaseError(
            f"Can't make the data folder {data_dir} ({error.strerror}): "
            "choose a writable one with --data-dir."
        ) from error
    return URL.create("sqlite", database=str(data_dir / "kaijus.db"))


def _connect(url: URL, *, foreign_keys: bool) -> Engine:
    # A statement's parameters include saved games, whose secrets must stay out of the logs.
    engine = create_engine(url, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        # The driver's own transactions leave schema changes out, so we begin them ourselves.
        connection.isolation_level = None
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=NORMAL")
        connection.execute(f"PRAGMA foreign_keys={foreign_keys:d}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        reading = connection.get_execution_options().get("read_only")
        connection.exec_driver_sql("BEGIN" if reading else "BEGIN IMMEDIATE")

    return engine


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(resource_dir("alembic")).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
        raise UnusableDatabaseError(
            f"The database {connection.engine.url.database} is from a newer release of Kaijus: "
            "upgrade Kaijus, or start afresh with another --data-dir."
        )
    command.upgrade(config, "head")
