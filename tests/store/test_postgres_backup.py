"""One kind of backup file serves both databases."""

import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from click.testing import CliRunner

from app import cli
from app.store import models, postgres_copy, schema
from app.store.database import open_database
from support import postgres
from support.admin_client import log_in
from support.databases import first_release, games_and_sets, names_in, released, sql
from support.in_process import serving
from tests.store.commands import refusal

IN_ORDER = "SELECT code FROM tables ORDER BY rowid"


@pytest.fixture
def kaijus(tmp_path, postgres_url):
    def kaijus(*arguments):
        flags = [f"--data-dir={tmp_path / 'data'}", f"--database-url={postgres_url}"]
        result = CliRunner().invoke(cli.main, [*map(str, arguments), *flags])
        assert postgres.PASSWORD not in result.output
        return result

    return kaijus


@pytest.fixture
def saved(tmp_path):
    """Real games and a workshop, in today's schema."""
    released(tmp_path / "saved.db", schema.newest())
    sql(tmp_path / "saved.db", "INSERT INTO logins VALUES ('x', '2030-06-01 12:00:00.000001')")
    return tmp_path / "saved.db"


@pytest.fixture
def held(kaijus, tmp_path):
    def held():
        assert kaijus("backup", tmp_path / "held.db").exit_code == 0
        return games_and_sets(tmp_path / "held.db")

    return held


def test_a_host_moves_to_postgres_and_back_with_nothing_changed(kaijus, saved, tmp_path):
    back, home = tmp_path / "back.db", tmp_path / "home"

    assert "no database there before" in kaijus("restore", saved).output
    assert kaijus("backup", back).exit_code == 0
    restoring = ["restore", str(back), f"--data-dir={home}"]
    assert CliRunner().invoke(cli.main, restoring).exit_code == 0

    assert games_and_sets(home / "kaijus.db") == games_and_sets(saved)
    assert all(games_and_sets(saved)[table] for table in ("crews", "crew_holders", "pictures"))
    assert sql(home / "kaijus.db", IN_ORDER) == sql(saved, IN_ORDER)
    assert back.stat().st_mode & 0o777 == 0o600
    engine = open_database(home)
    with engine.connect() as db:
        context = MigrationContext.configure(db)
        assert compare_metadata(context, models.TableRow.metadata) == []
    engine.dispose()


def test_after_a_move_no_command_falls_back_on_the_file_left_behind(kaijus, postgres_url, tmp_path):
    left_behind, games = first_release(tmp_path / "data" / "kaijus.db"), tmp_path / "games.db"

    def without_the_url(*words):
        flags = [f"--data-dir={left_behind.parent}"]
        return CliRunner().invoke(cli.main, [*map(str, words), *flags])

    without_the_url("backup", games)
    without_the_url("password")
    kaijus("restore", games)
    assert postgres.sql(postgres_url, "TABLE admins") == sql(left_behind, "SELECT * FROM admins")
    assert kaijus("backup", games).exit_code == 0
    before = games.read_bytes(), left_behind.read_bytes()

    for words in (["backup", games], ["restore", games], ["password"]):
        line = refusal(without_the_url(*words))
        assert "has moved to the database postgresql://" in line
        assert postgres.PASSWORD not in line
    (left_behind.parent / "database-in-use.txt").unlink()
    assert "backup of another database" in refusal(without_the_url("backup", games))
    assert (games.read_bytes(), left_behind.read_bytes()) == before


def test_a_restore_keeps_the_present_password_and_ends_the_log_ins(kaijus, saved, postgres_url):
    kaijus("restore", saved)
    assert postgres.sql(postgres_url, "TABLE logins") == []
    assert postgres.sql(postgres_url, "TABLE admins") == sql(saved, "SELECT * FROM admins")
    kaijus("password")
    present = postgres.sql(postgres_url, "TABLE admins")

    kaijus("restore", saved)

    assert postgres.sql(postgres_url, "TABLE admins") == present


def test_a_restore_keeps_what_it_replaces_even_from_a_newer_release(
    kaijus, saved, held, postgres_url, tmp_path
):
    kaijus("restore", saved)
    postgres.sql(postgres_url, "UPDATE alembic_version SET version_num = '9999'")
    postgres.sql(postgres_url, "CREATE TABLE trophies AS SELECT code FROM tables")
    before = held()

    kept = kaijus("restore", saved).output.split()[-1]

    assert games_and_sets(kept) == before
    assert len(before["trophies"]) == len(before["tables"])
    assert held() == games_and_sets(saved)


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        ("DELETE FROM tables", "points to a missing one"),
        ("UPDATE versions SET stored_at = 'teatime' WHERE version = 3", "can't be read"),
        ("UPDATE versions SET seat = 1e12 WHERE version = 3", "out of range"),
    ],
)
def test_a_restore_that_fails_changes_nothing(kaijus, saved, held, tmp_path, spoil, reason):
    kaijus("restore", saved)
    sql(first_release(tmp_path / "bad.db"), spoil)

    assert reason in refusal(kaijus("restore", tmp_path / "bad.db"))
    assert held() == games_and_sets(saved)
    assert names_in(tmp_path / "data") == ["database-in-use.txt"]


def test_an_empty_database_or_somebody_elses_is_left_alone(kaijus, saved, postgres_url, tmp_path):
    assert "no Kaijus database" in refusal(kaijus("backup", tmp_path / "new.db"))
    assert "no database at" in refusal(kaijus("password"))
    postgres.sql(postgres_url, "CREATE TABLE recipes AS SELECT 'soup'")

    assert "not a Kaijus database" in refusal(kaijus("restore", saved))
    assert "not a Kaijus database" in refusal(kaijus("backup", tmp_path / "new.db"))
    assert postgres.sql(postgres_url, "TABLE recipes") == [("soup",)]


def test_a_backup_shows_one_moment(kaijus, saved, held, postgres_url, monkeypatch):
    def copy_after_a_deletion(*arguments):
        postgres.sql(postgres_url, "DELETE FROM tables")
        copy_rows(*arguments)

    kaijus("restore", saved)
    copy_rows = postgres_copy._copy_rows
    monkeypatch.setattr(postgres_copy, "_copy_rows", copy_after_a_deletion)

    assert held() == games_and_sets(saved)


@pytest.mark.anyio
async def test_a_server_gives_a_download_and_keeps_a_restore_out(kaijus, postgres_url, tmp_path):
    download = tmp_path / "download.db"
    async with serving(tmp_path, postgres_url) as server:
        live, _ = await server.game()
        await log_in(server)
        download.write_bytes((await server.http.post("/admin/tables/backup")).content)

        assert "stop it first" in refusal(kaijus("restore", download))

    with closing(sqlite3.connect(download)) as db:
        assert db.execute(IN_ORDER).fetchall() == [(live.now.code,)]
    assert kaijus("restore", download).exit_code == 0
