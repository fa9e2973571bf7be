"""Opening the database, of either kind."""

from pathlib import Path

from sqlalchemy import Engine

from app.store import postgres, sqlite
from app.store.errors import UnusableDatabaseError
from app.store.location import locate

__all__ = ["UnusableDatabaseError", "database_file", "open_database"]


def database_file(data_dir: Path, database_url: str | None = None) -> Path:
    location = locate(data_dir, database_url)
    if not isinstance(location, Path):
        raise UnusableDatabaseError("This needs an SQLite file.")
    return location


def open_database(data_dir: Path, database_url: str | None = None) -> Engine:
    """Return an engine on a migrated database. An older one is backed up first."""
    location = locate(data_dir, database_url)
    if isinstance(location, Path):
        return sqlite.open_file(location)
    return postgres.open_url(location)
