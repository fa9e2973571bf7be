"""One server, or one restore, at a time on an SQLite file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from app.store.errors import UnusableDatabaseError, cause
from app.store.files import COMPANIONS, PRIVATE, beside, clear_downloads
from app.store.sqlite import make_folder

_LOCK_ENDING = ".lock"


@contextmanager
def exclusive_lock(database: Path) -> Iterator[None]:
    """Hold the database's lock. The system frees it however the process ends."""
    make_folder(database.parent)
    lock = FileLock(beside(database, _LOCK_ENDING), blocking=False, mode=PRIVATE)
    try:
        lock.acquire()
    except Timeout as error:
        raise UnusableDatabaseError(
            f"A Kaijus server or restore is using {database}: "
            "stop it first, or choose another --data-dir."
        ) from error
    except OSError as error:
        raise UnusableDatabaseError(
            f"Can't write in the data folder {database.parent} ({cause(error)}): "
            "make it and its files writable, or choose another with --data-dir."
        ) from error
    try:
        clear_downloads(database)  # Only now is it certain that nobody is sending one.
        yield
    finally:
        lock.release()


def is_part_of(database: Path, file: Path) -> bool:
    """Whether the file is the database, its lock or a journal, by any name."""
    parts = [beside(database, ending) for ending in ("", _LOCK_ENDING, *COMPANIONS)]
    if file.exists():
        return any(part.exists() and part.samefile(file) for part in parts)
    return file.resolve() in [part.resolve() for part in parts]
