"""Fills a database with copies of one real game, for tests and benchmarks."""

import sqlite3
from contextlib import closing
from itertools import islice, product
from pathlib import Path

from app.store.database import open_database
from app.tables.codes import ALPHABET, LENGTH
from support.databases import first_release


def save_games(data_dir: Path, games: int, versions: int | None = None) -> list[str]:
    """Return their codes. Each is paused in mid-card, and keeps its latest `versions`, or all."""
    file = first_release(data_dir / "kaijus.db")
    open_database(data_dir).dispose()
    codes = ["".join(code) for code in islice(product(ALPHABET, repeat=LENGTH), games)]
    with closing(sqlite3.connect(file)) as db, db:
        [model] = db.execute("SELECT code FROM tables WHERE status = 'playing'").fetchone()
        db.execute("CREATE TEMP TABLE copies (code)")
        db.executemany("INSERT INTO copies VALUES (?)", [(code,) for code in codes])
        latest = f"ORDER BY version DESC LIMIT {versions or -1}"
        for table, which in (("tables", ""), ("players", ""), ("versions", latest)):
            columns = ", ".join(
                _copied(name) for _, name, *_ in db.execute(f"PRAGMA table_info({table})")
            )
            db.execute(
                f"INSERT INTO {table} SELECT {columns} FROM copies"
                f" CROSS JOIN (SELECT * FROM {table} WHERE code = ? {which}) AS model",
                [model],
            )
    return codes


def _copied(column: str) -> str:
    if column in ("id", "host"):
        return f"copies.code || model.{column}"
    return "copies.code" if column == "code" else f"model.{column}"
