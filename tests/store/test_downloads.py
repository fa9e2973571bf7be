"""The copies of the database that downloads leave behind."""

import shutil

import pytest

from app.contents import ContentReader
from app.games import TITLES
from app.store.backup import temporary_backup
from app.store.database import open_database
from app.store.errors import UnusableDatabaseError
from app.store.location import locate
from app.store.lock import exclusive_lock


def test_the_next_server_clears_a_killed_ones_download_and_nothing_else(tmp_path):
    data, saved = tmp_path / "data", tmp_path / "saved"
    open_database(data).dispose()
    database = locate(data)
    others = [data / "download-photos", data / "other.db.download-1"]
    for folder in others:
        folder.mkdir()
    with exclusive_lock(database), temporary_backup(database, ContentReader(TITLES)) as download:
        with pytest.raises(UnusableDatabaseError), exclusive_lock(database):
            pass
        shutil.copytree(download.parent, saved)
    saved.rename(download.parent)  # As a kill would have left it.

    with exclusive_lock(database):
        assert not download.parent.exists()
    assert all(folder.exists() for folder in others)
