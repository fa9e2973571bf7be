"""Connecting to PostgreSQL, and bringing its schema up to date.

psycopg is an extra, so the store reaches it only through SQLAlchemy.
"""

import logging
import time
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event, func, select
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import SQLAlchemyError

from app.store import files, postgres_copy, schema
from app.store.dialects import Lock, take_lock
from app.store.errors import UnusableDatabaseError, cause
from app.store.location import FILE_NAME, shown
from app.store.sqlite import make_folder

logger = logging.getLogger(__name__)

CONNECTIONS = 8

_KEEP_RESTORES_OUT = f"SELECT pg_advisory_lock_shared({Lock.IN_USE:d})"
# The timeouts also free the locks of a server that has frozen in the middle of a transaction.
_AS_A_SERVER = f"""
    SET statement_timeout = '5s';
    SET idle_in_transaction_session_timeout = '10s';
    {_KEEP_RESTORES_OUT}
"""
_NO_TIMEOUT = "SET statement_timeout = 0"
_IN_EVERY_SESSION = """
    SET TIME ZONE 'UTC';
    SET default_transaction_isolation = 'read committed';
    SET jit = off
"""
# A failure to connect has no code, only words, and those may be in another language.
_ADVICE = {
    "authentication failed": "check the user and the password in --database-url",
    "no password supplied": "give the password in --database-url or PGPASSWORD",
    "invalid connection option": "correct the parameters after the ? in --database-url",
    "SSL": "check that the SSL parameters in --database-url suit PostgreSQL's settings",
    "Connection refused": "check that PostgreSQL is running at that host and port",
    "permission denied": "give --database-url a database that its user owns",
}
_GENERAL_ADVICE = "check --database-url, and that PostgreSQL accepts it from this machine"


def open_url(url: URL, data_dir: Path) -> Engine:
    with _explained(url):
        with maintaining(url) as db:
            take_lock(db, Lock.SCHEMA)  # Of servers that start together, the first one migrates.
            _migrate(db, data_dir)
        # The pool pings each connection before use, so it recovers after a restart.
        engine = _connect(
            url, _AS_A_SERVER, pool_size=CONNECTIONS, max_overflow=0, pool_pre_ping=True
        )
        engine.connect().close()  # From here on, a restore knows of this server.
    return engine


def is_set_up(url: URL) -> bool:
    with _explained(url), snapshot(url) as db:
        return revision_in(db) is not None


def maintaining(url: URL) -> AbstractContextManager[Connection]:
    """One transaction, which may take as long as it needs."""
    return _connect(url, _NO_TIMEOUT, poolclass=NullPool).begin()


def snapshot(url: URL) -> AbstractContextManager[Connection]:
    """The database at one moment, for as long as it takes to copy it. Writers needn't wait."""
    engine = _connect(url, f"{_NO_TIMEOUT}; {_KEEP_RESTORES_OUT}", poolclass=NullPool)
    return engine.execution_options(read_only=True).begin()


def revision_in(db: Connection) -> str | None:
    """Return none for an empty database, and refuse one that Kaijus must not write to."""
    name = shown(db.engine.url)
    if (encoding := db.exec_driver_sql("SHOW server_encoding").scalar()) != "UTF8":
        raise UnusableDatabaseError(
            f"The database {name} is encoded in {encoding}, which can't hold every player's name: "
            "make one with createdb --encoding=UTF8 --template=template0."
        )
    tables = db.dialect.get_table_names(db)
    if not tables:
        return None
    if schema.IN_EVERY_RELEASE.issubset(tables):
        revision = db.exec_driver_sql(schema.REVISION).scalar()
        if revision:
            return str(revision)
    raise UnusableDatabaseError(
        f"{name} is not a Kaijus database: give --database-url an empty one."
    )


def lock_out_servers(db: Connection) -> bool:
    """Return false if one is connected. Otherwise none can be until the transaction ends."""
    for _ in range(20):
        if db.scalar(select(func.pg_try_advisory_xact_lock(int(Lock.IN_USE)))):
            return True
        time.sleep(0.05)  # A connection's lock outlasts its closing by a moment.
    return False


@contextmanager
def keeping_a_copy(db: Connection, data_dir: Path, occasion: str) -> Iterator[Path | None]:
    """Yield a backup, unless the database is empty. It is deleted if the block fails."""
    if revision_in(db) is None:
        yield None
        return
    make_folder(data_dir)
    copy = files.unused_name(data_dir / FILE_NAME, occasion)
    try:
        postgres_copy.dump(db, copy)
    except (OSError, SQLAlchemyError) as error:
        raise UnusableDatabaseError(
            f"Can't back up {shown(db.engine.url)} ({cause(error)}), so it was not changed: "
            f"check that {data_dir} is writable and has room for a copy."
        ) from None
    try:
        yield copy
    except Exception:
        # It is rolled back, and a supervisor that keeps restarting us must not fill the disk.
        copy.unlink()
        raise


@contextmanager
def _explained(url: URL) -> Iterator[None]:
    try:
        yield
    except SQLAlchemyError as error:
        why = cause(error)
        advice = next(
            (advice for phrase, advice in _ADVICE.items() if phrase in why), _GENERAL_ADVICE
        )
        raise UnusableDatabaseError(
            f"Can't use the database {shown(url)} ({why}): {advice}."
        ) from None


def _migrate(db: Connection, data_dir: Path) -> None:
    name, revision = shown(db.engine.url), revision_in(db)
    if revision == schema.newest():
        return
    if revision and revision not in schema.known_revisions():
        raise UnusableDatabaseError(
            f"The database {name} is from a newer release of Kaijus: "
            "upgrade Kaijus, or start afresh with another --database-url."
        )
    if revision and not lock_out_servers(db):
        raise UnusableDatabaseError(
            f"The database {name} needs an upgrade, but a backup or a server of an older release "
            "is using it: stop them all first."
        )
    with keeping_a_copy(db, data_dir, "before-upgrade") as backup:
        schema.migrate(db)
    if backup:
        logger.info("Upgraded the database. What it held before is in %s", backup)


def _connect(url: URL, session: str, **pool: Any) -> Engine:
    # A statement's parameters include saved games, whose secrets must stay out of the logs.
    # We begin transactions ourselves, so that a lone statement takes one round trip.
    engine = create_engine(url, hide_parameters=True, connect_args={"autocommit": True}, **pool)

    @event.listens_for(engine, "connect")
    def configure(connection: DBAPIConnection, _record: object) -> None:
        connection.cursor().execute(f"{_IN_EVERY_SESSION}; {session}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # As on SQLite, all the statements of a read see one moment.
        reading = connection.get_execution_options().get("read_only")
        mode = "ISOLATION LEVEL REPEATABLE READ, READ ONLY" if reading else ""
        connection.exec_driver_sql(f"BEGIN {mode}")

    @event.listens_for(engine, "before_cursor_execute", retval=True, named=True)
    def replace_nuls(statement: str, parameters: Any, **_: object) -> tuple[str, Any]:
        if isinstance(parameters, Mapping):
            return statement, _without_nuls(parameters)
        return statement, [_without_nuls(row) for row in parameters]

    return engine


def _without_nuls(parameters: Mapping[str, object]) -> dict[str, object]:
    """PostgreSQL refuses a NUL in text, even in an id from a URL that is only being looked up."""
    return {
        name: value.replace("\0", "\N{REPLACEMENT CHARACTER}") if isinstance(value, str) else value
        for name, value in parameters.items()
    }
