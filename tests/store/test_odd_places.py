"""Paths and file systems as Windows and macOS have them."""

import errno
import fcntl
import os
import stat
import sys
from pathlib import Path, PureWindowsPath

import psutil
import pytest

from app.atomic import replacing
from app.contents import ContentReader
from app.games import TITLES
from app.store import files
from app.store.backup import back_up
from app.store.database import open_database
from app.store.errors import UnusableDatabaseError
from app.store.location import require_local
from app.store.restore import restore_file
from support.databases import contents


def test_a_backup_and_a_restore_take_odd_paths_and_never_move_an_open_file(tmp_path, monkeypatch):
    def only_if_closed(change):
        def guarded(*paths, **options):
            held = {file.path for file in psutil.Process().open_files()}
            assert not held & set(map(os.path.realpath, paths)), "Windows would refuse this."
            return change(*paths, **options)

        return guarded

    folder = tmp_path / "50% of Zoë's #1 games?"
    open_database(folder).dispose()
    database, backup = folder / "kaijus.db", Path(f"/{folder}/backup.db")  # As //server/share.
    monkeypatch.setattr(Path, "replace", only_if_closed(Path.replace))
    monkeypatch.setattr(Path, "unlink", only_if_closed(Path.unlink))

    for _ in range(2):
        back_up(database, backup, ContentReader(TITLES))
    kept = restore_file(backup, database, ContentReader(TITLES)).kept

    assert contents(kept) == contents(backup)
    with files.connect(backup) as db:
        assert db.execute("SELECT count(*) FROM identity").fetchone() == (1,)


@pytest.mark.parametrize("share", [r"\\nas\games", r"\\?\UNC\nas\games", r"\\wsl$\Debian"])
def test_the_live_database_may_not_be_on_a_network_share(share):
    require_local(PureWindowsPath(r"C:\Users\Zoë\kaijus.db"))
    require_local(PureWindowsPath(r"\\?\C:\Users\Zoë\kaijus.db"))

    with pytest.raises(UnusableDatabaseError, match=r"network share.*--data-dir"):
        require_local(PureWindowsPath(share, "kaijus.db"))


def test_a_folder_that_cannot_be_synced_still_takes_a_file(tmp_path, monkeypatch):
    def fsync(descriptor):
        if stat.S_ISDIR(os.fstat(descriptor).st_mode):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(os, "fsync", fsync)

    with files.draft_of(tmp_path / "copy") as draft:
        draft.write_bytes(b"whole")

    assert (tmp_path / "copy").read_bytes() == b"whole"


def test_on_a_mac_a_new_file_is_flushed_past_the_drive_cache(tmp_path, monkeypatch):
    commands = []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda _descriptor, command: commands.append(command))

    with replacing(tmp_path / "copy") as draft:
        draft.touch()

    assert commands == [51]
