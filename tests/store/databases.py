"""Database files to test with, and ways to look into them."""

import gzip
import sqlite3
from contextlib import closing

from tests.live_server import ROOT


def first_release(file):
    """Write a database of real games, with the oldest schema."""
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(gzip.decompress((ROOT / "tests/formats/1/kaijus.db.gz").read_bytes()))
    return file


def sql(file, statement):
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def contents(file):
    """Every row of every table."""
    with closing(sqlite3.connect(file)) as db:
        tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {table: set(db.execute(f"SELECT * FROM {table}")) for (table,) in tables}


def names_in(folder):
    return sorted(path.name for path in folder.iterdir() if path.suffix != ".lock")
