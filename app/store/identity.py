"""Which database a backup is of."""

import hashlib
import sqlite3
from pathlib import Path

from app.store import files, schema


def may_replace(draft: Path, earlier: Path) -> bool:
    """Whether an earlier backup is of the draft's database, or is what that was restored from."""
    with files.connect(draft) as ours, files.connect(earlier) as theirs:
        if their_identity := _identity(theirs):
            our_id, restored_from = _identity(ours) or (None, None)
            return our_id == their_identity[0] or restored_from == file_hash(earlier)
        # Before migration 0006, only the random ids of its players and sets tell whose it is.
        their_ids = _random_ids(theirs)
        return not their_ids or not their_ids.isdisjoint(_random_ids(ours))


def file_hash(file: Path) -> str:
    with file.open("rb") as opened:
        return hashlib.file_digest(opened, "sha256").hexdigest()


def _identity(db: sqlite3.Connection) -> tuple[str, str | None] | None:
    if "identity" not in schema.tables_of(db):
        return None
    row: tuple[str, str | None] = db.execute("SELECT id, restored_from FROM identity").fetchone()
    return row


def _random_ids(db: sqlite3.Connection) -> set[str]:
    tables = {"players", "card_sets"} & schema.tables_of(db)
    return {id_ for table in tables for (id_,) in db.execute(f"SELECT id FROM {table}")}
