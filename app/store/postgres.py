"""Connecting to PostgreSQL, and bringing its schema up to date.

psycopg is an extra, so the store reaches it only through SQLAlchemy.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event, func, select
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import DBAPIError

from app.store import schema
from app.store.dialects import Lock, cause, take_turn
from app.store.errors import UnusableDatabaseError
from app.store.location import shown

CONNECTIONS = 8

# The timeouts also free the locks of a server that has frozen in the middle of a transaction.
_AS_A_SERVER = f"""
    SET statement_timeout = '5s';
    SET idle_in_transaction_session_timeout = '10s';
    SELECT pg_advisory_lock_shared({Lock.IN_USE:d})
"""
_IN_EVERY_SESSION = """
    SET TIME ZONE 'UTC';
    SET default_transaction_isolation = 'read committed';
    SET jit = off
"""


def open_url(url: URL) -> Engine:
    try:
        with maintaining(url) as db:
            take_turn(db, Lock.SCHEMA)  # Of servers that start together, the first one migrates.
            if revision_in(db) != schema.known_revisions()[0]:
                _migrate(db)
        # The pool asks each connection for a sign of life, so it mends itself after a restart.
        engine = _connect(
            url, _AS_A_SERVER, pool_size=CONNECTIONS, max_overflow=0, pool_pre_ping=True
        )
        engine.connect().close()  # From here on, a restore knows of this server.
    except DBAPIError as error:
        raise UnusableDatabaseError(
            f"Can't use the database {shown(url)} ({cause(error)}): check that PostgreSQL is "
            "running, and that --database-url names a database that its user owns."
        ) from None
    return engine


@contextmanager
def maintaining(url: URL, *, read_only: bool = False) -> Iterator[Connection]:
    """Yield one transaction, which may take as long as it needs."""
    engine = _connect(url, "SET statement_timeout = 0", poolclass=NullPool)
    with engine.execution_options(read_only=read_only).begin() as db:
        yield db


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


def keep_servers_out(db: Connection) -> bool:
    """Return false if one is connected. Otherwise none can be until the transaction ends."""
    return bool(db.scalar(select(func.pg_try_advisory_xact_lock(int(Lock.IN_USE)))))


def _migrate(db: Connection) -> None:
    if revision_in(db) not in (None, *schema.known_revisions()):
        raise UnusableDatabaseError(
            f"The database {shown(db.engine.url)} is from a newer release of Kaijus: "
            "upgrade Kaijus, or start afresh with another --database-url."
        )
    schema.migrate(db)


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
