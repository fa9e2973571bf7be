"""Bringing a backup back into PostgreSQL, in one transaction. This needs psycopg."""

import sqlite3
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

import psycopg
from sqlalchemy import URL, Connection, Table
from sqlalchemy.exc import SQLAlchemyError

from app.store import files, postgres, postgres_copy, schema
from app.store.dialects import Lock, take_lock
from app.store.errors import BackupError, cause
from app.store.location import FILE_NAME, shown
from app.store.postgres_copy import ORDER
from app.store.restore import Replaced, Restored, carry_over, prepare, read_replaced, require_file
from app.store.sqlite import make_folder
from app.store.verify import Reader


def restore_into_postgres(
    backup: Path, url: URL, data_dir: Path, reader: Reader, *, repair: bool = False
) -> Restored:
    require_file(backup)
    make_folder(data_dir)
    try:
        with TemporaryDirectory(prefix=".kaijus-draft-", dir=data_dir) as folder:
            left_out = prepare(backup, draft := Path(folder, "backup.db"), reader, repair=repair)
            with postgres.maintaining(url) as db:
                take_lock(db, Lock.SCHEMA)
                if not postgres.lock_out_servers(db):
                    raise BackupError(
                        f"A Kaijus server or backup is using {shown(url)}: stop it first, "
                        "and every other server too."
                    )
                with postgres.keeping_a_copy(db, data_dir, "before-restore") as kept:
                    replaced = Replaced.of(db) if kept else _former_sqlite(data_dir)
                    password = carry_over(replaced, backup, draft)
                    _replace(db, draft)
            return Restored(kept, password, left_out)
    except (OSError, SQLAlchemyError, psycopg.Error, *files.SQLITE_ERRORS) as error:
        raise BackupError(f"Can't restore {backup} to {shown(url)}: {cause(error)}.") from None


def _former_sqlite(data_dir: Path) -> Replaced | None:
    """A host that is moving from SQLite has a password to keep too."""
    file = data_dir / FILE_NAME
    return Replaced(password_hash=read_replaced(file).password_hash) if file.is_file() else None


def _replace(db: Connection, backup: Path) -> None:
    for table in reversed(postgres_copy.tables_in(db)):
        table.drop(db)
    schema.migrate(db)
    with files.connect(backup) as saved:
        for table in postgres_copy.tables_in(db):
            db.execute(table.delete())  # The migrations fill in a version and an identity.
            _fill(db, table, saved)


def _fill(db: Connection, table: Table, saved: sqlite3.Connection) -> None:
    """PostgreSQL reads SQLite's own spelling of times, JSON and booleans."""
    names = ", ".join(f'"{each.name}"' for each in table.columns if each.name != ORDER)
    driver = cast(psycopg.Connection, db.connection.driver_connection)
    with driver.cursor().copy(f'COPY "{table.name}" ({names}) FROM STDIN') as copy:
        for row in saved.execute(f'SELECT {names} FROM "{table.name}" ORDER BY {ORDER}'):
            copy.write_row(row)
    # Without statistics, queries and the next table's checks would be planned as if it were small.
    db.exec_driver_sql(f'ANALYZE "{table.name}"')
