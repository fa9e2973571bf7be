"""A data folder's note that its host has moved to another database than the file in it."""

import os
from contextlib import suppress
from pathlib import Path

from app.store.errors import UnusableDatabaseError
from app.store.location import Location, locate, require_local, shown
from app.store.lock import exclusive_lock

_NOTE_NAME = "database-in-use.txt"


def locate_in_use(data_dir: Path, database_url: str | None) -> Location:
    """Like `locate`, but refuse to fall back on the folder's file if the host has left it."""
    location, note = locate(data_dir, database_url), data_dir / _NOTE_NAME
    require_local(location)
    try:
        moved_to = None if database_url else os.fsdecode(note.read_bytes()).strip()
    except OSError:
        moved_to = None
    if moved_to:
        raise UnusableDatabaseError(
            f"This host has moved to the database {moved_to}: give its --database-url, "
            f"or delete {note} to go back to {location}."
        )
    return location


def note_in_use(data_dir: Path, location: Location) -> None:
    """A host that is still serving the folder's file hasn't left it, so then nothing is noted."""
    note, own_file = data_dir / _NOTE_NAME, locate(data_dir)
    assert isinstance(own_file, Path)
    # In a folder that can't be written, no later command could keep games either.
    with suppress(OSError, UnusableDatabaseError):
        if location == own_file:
            note.unlink(missing_ok=True)
        else:
            with exclusive_lock(own_file):
                note.write_bytes(os.fsencode(f"{shown(location)}\n"))
