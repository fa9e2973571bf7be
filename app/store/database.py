"""Opening the database, of either kind."""

from pathlib import Path

from sqlalchemy import Engine

from app.store import postgres, sqlite
from app.store.location import Location, locate


def has_database(location: Location) -> bool:
    """Whether there is anything to open, rather than to make."""
    return location.is_file() if isinstance(location, Path) else postgres.is_set_up(location)


def open_database(data_dir: Path, database_url: str | None = None) -> Engine:
    """Return an engine on a migrated database. An older one is backed up first."""
    location = locate(data_dir, database_url)
    if isinstance(location, Path):
        return sqlite.open_file(location)
    return postgres.open_url(location, data_dir)
