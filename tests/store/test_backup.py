import errno
import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from app import cli
from app.contents import ContentReader
from app.games import TITLES
from app.store.backup import back_up
from app.store.database import open_database
from app.store.errors import BackupError
from app.store.restore import restore_file
from support.databases import contents, first_release, games_and_sets, names_in, released, sql
from support.json_client import Api, Seat, next_move
from support.live_server import LiveServer
from tests.store.commands import kaijus, refusal

COPIES = shutil.ignore_patterns("*-before-*")


def restore_backup(backup, database):
    return restore_file(backup, database, ContentReader(TITLES)).kept


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    file = first_release(tmp_path_factory.mktemp("upgraded") / "kaijus.db")
    open_database(file.parent).dispose()
    return file


@pytest.fixture
def database(upgraded, tmp_path):
    """As a killed server leaves it: its latest change is only in the write-ahead log."""
    running = shutil.copytree(upgraded.parent, tmp_path / "running", ignore=COPIES) / "kaijus.db"
    with closing(sqlite3.connect(running, isolation_level=None)) as db:
        db.execute("UPDATE players SET name = 'Latest'")
        return shutil.copytree(running.parent, tmp_path / "data") / "kaijus.db"


@pytest.fixture
def backup(upgraded, tmp_path):
    back_up(upgraded, tmp_path / "backup.db", ContentReader(TITLES))
    return tmp_path / "backup.db"


def has_latest_change(file):
    return sql(file, "SELECT DISTINCT name FROM players") == [("Latest",)]


def bytes_in(folder):
    return {name: (folder / name).read_bytes() for name in names_in(folder)}


def test_a_backup_made_in_mid_play_comes_back_once_the_server_is_gone(tmp_path):
    def play(seats, moves):
        rng = Random(0)
        while moves and (move := next_move(seats, rng)):
            move[0].act(move[1]["id"]).raise_for_status()
            moves -= 1

    with LiveServer(tmp_path) as server, Api(server.url) as api, ThreadPoolExecutor() as pool:
        database, file = server.data_dir / "kaijus.db", tmp_path / "backup.db"
        paused, busy = api.game(), api.game()
        play(paused, 3)
        saved = paused[0].snapshot()
        playing = pool.submit(play, busy, 10)
        while True:
            assert kaijus("backup", file, database).exit_code == 0
            if playing.done():
                break
        playing.result()
        play(paused, 3)
        later = api.lobby()[0]

        assert "stop it first" in refusal(kaijus("restore", file, database))
        server.kill()
        replaced = kaijus("restore", file, database)
        server.start()

        assert paused[0].snapshot() == saved
        assert Seat(api, later.code).send("GET").status_code == 404
    kept = replaced.output.split()[-1]
    assert (later.code,) in sql(kept, "SELECT code FROM tables")


def test_a_backup_is_one_private_file_of_all_that_is_committed(database, tmp_path):
    file = tmp_path / "out" / "what's 100% #1?.db"
    file.parent.mkdir()
    committed = contents(shutil.copytree(database.parent, tmp_path / "twin") / "kaijus.db")

    with closing(sqlite3.connect(database)) as writer:
        writer.execute("DELETE FROM versions")
        back_up(database, file, ContentReader(TITLES))

    assert contents(file) == committed
    assert has_latest_change(file)
    assert names_in(file.parent) == [file.name]
    assert file.stat().st_mode & 0o777 == 0o600


def test_both_commands_read_the_database_url_from_the_environment(database, tmp_path):
    file, other = str(tmp_path / "backup.db"), tmp_path / "new" / "other.db"

    for command, place in (("backup", database), ("restore", other)):
        url = {"KAIJUS_DATABASE_URL": f"sqlite:///{place}", "KAIJUS_DATA_DIR": str(tmp_path)}
        assert CliRunner().invoke(cli.main, [command, file], env=url).exit_code == 0

    assert has_latest_change(other)
    assert other.stat().st_mode & 0o777 == 0o600


def test_with_no_database_there_is_no_backup(tmp_path):
    result = kaijus("backup", tmp_path / "backup.db", tmp_path / "typo" / "kaijus.db")

    assert "no Kaijus database" in refusal(result)
    assert names_in(tmp_path) == []


@pytest.mark.parametrize("command", ["backup", "restore"])
@pytest.mark.parametrize("name", ["kaijus.db", "../data/kaijus.db", "link", "hard-link"])
def test_the_live_database_is_no_backup_by_any_name(database, command, name):
    (database.parent / "link").symlink_to(database)
    (database.parent / "hard-link").hardlink_to(database)

    assert "live database" in refusal(kaijus(command, database.parent / name, database))
    assert has_latest_change(database)


@pytest.mark.parametrize("ending", ["-wal", "-shm", "-journal", ".lock"])
def test_a_backup_never_takes_the_place_of_a_file_that_belongs_to_the_database(database, ending):
    assert "live database" in refusal(kaijus("backup", f"{database}{ending}", database))


def test_a_backup_replaces_only_a_backup_or_an_empty_file(database, backup, tmp_path):
    others = tmp_path / "others"
    open_database(others).dispose()
    (others / "notes.txt").write_text("A shopping list")
    sql(others / "recipes.db", "CREATE TABLE recipes (name)")
    before = bytes_in(others)
    (tmp_path / "empty").touch()

    for file in (others, *others.iterdir()):
        assert "not a Kaijus backup" in refusal(kaijus("backup", file, database))
    for file in (backup, tmp_path / "empty"):
        assert kaijus("backup", file, database).exit_code == 0
        assert has_latest_change(file)
    assert bytes_in(others) == before


def test_a_backup_that_fails_leaves_the_last_one(database, backup, monkeypatch):
    def disk_full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = backup.read_bytes(), names_in(backup.parent)
    monkeypatch.setattr(os, "fsync", disk_full)

    assert "No space left" in refusal(kaijus("backup", backup, database))
    assert (backup.read_bytes(), names_in(backup.parent)) == before


def scribble(file):
    with file.open("r+b") as opened:
        opened.seek(2 * 4096)
        opened.write(b"\xff" * 4096)


def of_another_program(file):
    file.unlink()
    sql(file, "CREATE TABLE alembic_version AS SELECT '0001' AS version_num")


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (Path.unlink, "no backup file"),
        (lambda file: file.write_bytes(b""), "not a Kaijus database"),
        (lambda file: file.write_text("A shopping list"), "not a database"),
        (lambda file: file.write_bytes(file.read_bytes()[:-5000]), "damaged"),
        (scribble, "damaged"),
        (of_another_program, "not a Kaijus database"),
        (lambda file: sql(file, "DELETE FROM tables"), "points to a missing one"),
        (lambda file: sql(file, "DROP TABLE holders"), "has no holders"),
        (lambda file: sql(file, "UPDATE alembic_version SET version_num = 'x'"), "newer release"),
    ],
)
def test_a_bad_file_is_refused_before_anything_changes(database, backup, spoil, reason):
    spoil(backup)
    before = bytes_in(database.parent)

    assert reason in refusal(kaijus("restore", backup, database))
    assert bytes_in(database.parent) == before


def test_the_old_log_goes_into_the_kept_copy_and_not_into_the_restored_file(database, backup):
    untouched = backup.read_bytes()

    kept = restore_backup(backup, database)

    assert names_in(database.parent) == [kept.name, "kaijus.db"]
    assert has_latest_change(kept)
    assert games_and_sets(database) == games_and_sets(backup)
    assert backup.read_bytes() == untouched


def test_a_restore_can_be_undone_at_once(database, backup):
    kept = restore_backup(backup, database)

    kept_again = restore_backup(kept, database)

    assert has_latest_change(database)
    assert has_latest_change(kept)
    assert games_and_sets(kept_again) == games_and_sets(backup)


def test_a_copied_data_folder_is_restored_with_its_log(database, tmp_path):
    assert restore_backup(database, tmp_path / "new" / "kaijus.db") is None

    assert has_latest_change(tmp_path / "new" / "kaijus.db")


@pytest.mark.parametrize(
    "spoil", [scribble, lambda file: file.write_text("Ruined"), lambda file: file.write_text("")]
)
def test_a_corrupt_database_is_kept_byte_for_byte(database, backup, spoil):
    spoil(database)
    before = bytes_in(database.parent)

    kept = restore_backup(backup, database)

    assert kept.read_bytes() == before["kaijus.db"]
    assert Path(f"{kept}-wal").read_bytes() == before["kaijus.db-wal"]
    assert games_and_sets(database) == games_and_sets(backup)


def test_a_restore_that_fails_at_any_step_leaves_one_whole_database(database, backup, monkeypatch):
    steps_left = 0

    def failing_in_turn(real):
        def step(*args):
            nonlocal steps_left
            steps_left -= 1
            if steps_left == 0:
                raise OSError(errno.EIO, "Input/output error")
            return real(*args)

        return step

    monkeypatch.setattr(os, "fsync", failing_in_turn(os.fsync))
    monkeypatch.setattr(os, "replace", failing_in_turn(os.replace))

    for failing_step in count(1):
        folder = shutil.copytree(database.parent, backup.parent / str(failing_step))
        steps_left = failing_step
        try:
            restore_backup(backup, folder / "kaijus.db")
            break
        except BackupError:
            if not has_latest_change(folder / "kaijus.db"):
                [kept] = folder.glob("*before-restore*")
                assert has_latest_change(kept)
                assert games_and_sets(folder / "kaijus.db") == games_and_sets(backup)
    assert failing_step > 5


def test_crews_come_back_with_their_browsers_and_their_scrapbooks(tmp_path):
    old, new = released(tmp_path / "old" / "kaijus.db", 9), tmp_path / "new" / "kaijus.db"

    assert kaijus("backup", tmp_path / "backup.db", old).exit_code == 0
    assert kaijus("restore", tmp_path / "backup.db", new).exit_code == 0

    for table in ("crews", "crew_holders", "tables"):
        assert contents(new)[table] == contents(old)[table] != set()
