"""SQLite's files: private, and on the disk whole or not at all."""

import errno
import glob
import os
import shutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from urllib.parse import quote

from app.atomic import replacing, sync

PRIVATE = 0o600

# After a crash, these hold a part of the database. A "-shm" file is only an index of the "-wal".
JOURNALS = ("-wal", "-journal")
COMPANIONS = (*JOURNALS, "-shm")

# SQLite's complaint about a damaged file may quote bytes of it that are not text.
SQLITE_ERRORS = (sqlite3.Error, UnicodeDecodeError)


@contextmanager
def connect(file: Path) -> Iterator[sqlite3.Connection]:
    """Unlike `sqlite3.connect`, this never makes the file."""
    # Slashes are quoted too. `as_uri` makes a network share's server a host, which SQLite refuses.
    uri = f"file:{quote(os.fsencode(file.absolute()), safe='')}?mode=rw"
    with closing(sqlite3.connect(uri, uri=True, isolation_level=None)) as db:
        db.execute("PRAGMA fullfsync=ON")
        yield db


def beside(file: Path, ending: str) -> Path:
    return file.with_name(file.name + ending)


def unused_name(database: Path, occasion: str) -> Path:
    """Return an unused name beside the database, for a copy of it."""
    stem = f"{database.stem}-{occasion}-{datetime.now(UTC):%Y%m%d-%H%M%S}"
    names = (database.with_name(f"{stem}-{n}.db" if n else f"{stem}.db") for n in count())
    return next(name for name in names if not name.exists())


def download_prefix(database: Path) -> str:
    """It names the database, whose folder may hold other databases and other people's files."""
    return f"{database.name}.download-"


def clear_downloads(database: Path) -> None:
    """Delete the copies that a killed server was sending. Any that won't go only take up room."""
    for folder in database.parent.glob(f"{glob.escape(download_prefix(database))}*"):
        shutil.rmtree(folder, ignore_errors=True)


def copy_database(database: Path, target: Path) -> None:
    """Write what is committed at this moment to one plain file. Writers needn't wait."""
    with draft_of(target) as draft, connect(database) as db:
        db.execute("VACUUM INTO CAST(? AS TEXT)", [os.fsencode(draft)])


@contextmanager
def draft_of(target: Path) -> Iterator[Path]:
    """Yield an empty private file, which replaces the target in one step if all goes well."""
    with replacing(target) as draft:
        draft.touch(PRIVATE)
        yield draft
    sync_folder(target.parent)


def sync_folder(folder: Path) -> None:
    """Make the folder's new and removed names survive a power cut."""
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync(descriptor)
        except OSError as error:
            if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # Some shared folders can't.
                raise
        finally:
            os.close(descriptor)
