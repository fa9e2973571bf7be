"""Where the database is: an SQLite file, or the URL of a PostgreSQL database."""

import os
import re
from importlib.util import find_spec
from pathlib import Path, PurePath
from typing import TypeAlias

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from app.store.errors import UnusableDatabaseError

Location: TypeAlias = Path | URL

FILE_NAME = "kaijus.db"

_CURE = "give --database-url as postgresql://USER:PASSWORD@HOST/NAME or sqlite:///PATH"
_NETWORK_DRIVE = re.compile(r"\\\\(\?\\UNC\\|[^?.])", re.IGNORECASE)
_POSTGRES_SCHEMES = ("postgresql", "postgres", "postgresql+psycopg")
# Without these, a connection to a host that has vanished would wait for a quarter of an hour.
_POSTGRES_DEFAULTS = {
    "application_name": "kaijus",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "15000",
}


def locate(data_dir: Path, database_url: str | None = None) -> Location:
    """Return what the URL names, or else the file in the folder. It may not exist yet."""
    if not database_url:
        return _real(data_dir / FILE_NAME)
    # After a second @, the rest of a password would be taken for the host, and shown.
    if database_url.startswith("postgres") and database_url.count("@") > 1:
        raise UnusableDatabaseError(
            "Can't read the database URL: write an @ in the user or the password as %40."
        )
    try:
        url = make_url(database_url)
    except (ArgumentError, ValueError):
        raise UnusableDatabaseError(f"Can't read the database URL: {_CURE}.") from None
    if url.drivername in _POSTGRES_SCHEMES:
        return _postgres(url)
    more_than_a_path = url.host or url.port or url.username or url.password or "uri" in url.query
    if url.drivername != "sqlite" or more_than_a_path or url.database in (None, "", ":memory:"):
        raise UnusableDatabaseError(f"The database must be PostgreSQL or an SQLite file: {_CURE}.")
    return _real(Path(str(url.database)))


def require_local(location: PurePath | URL) -> None:
    """Only Windows' paths tell. `locate` has already turned a mapped letter into its share."""
    if isinstance(location, PurePath) and _NETWORK_DRIVE.match(location.drive):
        raise UnusableDatabaseError(
            f"{location} is on a network share, where SQLite's write-ahead log isn't safe: "
            "choose a --data-dir on this machine. Backups may go to the share."
        )


def shown(location: Location) -> str:
    """Its name in a message. A URL's query may hold a password too."""
    return str(location if isinstance(location, Path) else location.set(query={}))


def _real(file: Path) -> Path:
    """With links followed, every way to name one file leads to one lock."""
    return Path(os.path.realpath(file))


def _postgres(url: URL) -> URL:
    if find_spec("psycopg") is None:
        raise UnusableDatabaseError(
            "PostgreSQL needs psycopg, which is not installed: "
            "install Kaijus with its extra, as in pip install '.[postgres]'."
        )
    query = {**_POSTGRES_DEFAULTS, **url.query, "client_encoding": "utf8"}
    return url.set(drivername="postgresql", query=query)
