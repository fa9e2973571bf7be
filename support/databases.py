"""Database files to test with, and ways to look into them."""

import gzip
import sqlite3
from contextlib import closing

from support.live_server import ROOT


def released(file, migration):
    """Write a database of real games, with that migration's schema."""
    file.parent.mkdir(parents=True, exist_ok=True)
    packed = ROOT / f"tests/formats/{int(migration)}/kaijus.db.gz"
    file.write_bytes(gzip.decompress(packed.read_bytes()))
    return file


def first_release(file):
    return released(file, 1)


def sql(file, statement):
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def contents(file):
    """Every row of every table."""
    with closing(sqlite3.connect(file)) as db:
        tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {table: set(db.execute(f"SELECT * FROM {table}")) for (table,) in tables}


def games_and_sets(file):
    """All that a restore must bring back."""
    own = ("identity", "admins", "logins")
    return {table: rows for table, rows in contents(file).items() if table not in own}


def names_in(folder):
    return sorted(path.name for path in folder.iterdir() if path.suffix != ".lock")
