import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from app.store import files, models, schema
from app.store.database import open_database
from app.store.errors import UnusableDatabaseError
from support.databases import contents, first_release, names_in, sql


def test_the_migrations_build_what_the_models_describe(tmp_path):
    engine = open_database(tmp_path)
    with engine.connect() as connection:
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, models.TableRow.metadata) == []
    engine.dispose()


def test_a_url_wins_over_the_data_folder(tmp_path):
    open_database(tmp_path / "unused", f"sqlite:///{tmp_path / 'other.db'}").dispose()

    assert [path.name for path in tmp_path.iterdir()] == ["other.db"]


def test_a_database_from_a_newer_release_is_left_alone(tmp_path):
    open_database(tmp_path).dispose()
    file = tmp_path / "kaijus.db"
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    before = file.read_bytes()

    with pytest.raises(UnusableDatabaseError, match=r"newer release.*upgrade"):
        open_database(tmp_path)

    assert file.read_bytes() == before


def test_a_file_that_is_not_a_database_is_left_alone(tmp_path):
    file = tmp_path / "kaijus.db"
    file.write_text("A shopping list")

    with pytest.raises(UnusableDatabaseError, match=r"not a database.*--data-dir"):
        open_database(tmp_path)

    assert file.read_text() == "A shopping list"


@pytest.mark.parametrize(
    "url", ["nonsense", "sqlite://", "mysql://me:hunter2@127.0.0.1/db", "sqlite://me:hunter2@/db"]
)
def test_an_unusable_url_is_refused_without_being_repeated(tmp_path, url):
    with pytest.raises(UnusableDatabaseError, match="sqlite:///PATH") as refusal:
        open_database(tmp_path, url)

    assert "hunter2" not in str(refusal.value)


def test_another_programs_database_is_left_alone(tmp_path):
    file = tmp_path / "kaijus.db"
    sql(file, "CREATE TABLE recipes (name)")
    before = file.read_bytes()

    with pytest.raises(UnusableDatabaseError, match="not a Kaijus database"):
        open_database(tmp_path)

    assert file.read_bytes() == before


def test_a_new_or_current_database_is_private_and_needs_no_backup(tmp_path):
    open_database(tmp_path).dispose()
    open_database(tmp_path).dispose()

    assert names_in(tmp_path) == ["kaijus.db"]
    assert (tmp_path / "kaijus.db").stat().st_mode & 0o777 == 0o600


def test_an_older_database_is_backed_up_once_before_it_is_migrated(tmp_path):
    file = first_release(tmp_path / "kaijus.db")
    before = contents(file)

    open_database(tmp_path).dispose()
    open_database(tmp_path).dispose()

    [backup] = tmp_path.glob("kaijus-before-upgrade-*")
    assert contents(backup) == before
    assert before["alembic_version"] == {("0001",)} != contents(file)["alembic_version"]


def test_without_its_backup_a_database_is_not_migrated(tmp_path, monkeypatch):
    file = first_release(tmp_path / "kaijus.db")
    before = file.read_bytes()
    monkeypatch.setattr(files, "unused_name", lambda *_: tmp_path / "no-such-folder" / "copy.db")

    with pytest.raises(UnusableDatabaseError, match=r"Can't back up .* not upgraded"):
        open_database(tmp_path)

    assert file.read_bytes() == before


def test_a_migration_that_fails_changes_nothing_and_leaves_no_copy(tmp_path, monkeypatch):
    def fail_half_way(connection):
        connection.exec_driver_sql("DROP TABLE holders")
        connection.exec_driver_sql("DROP TABLE holders")

    before = contents(first_release(tmp_path / "kaijus.db"))
    monkeypatch.setattr(schema, "migrate", fail_half_way)

    with pytest.raises(UnusableDatabaseError, match="no such table"):
        open_database(tmp_path)

    assert contents(tmp_path / "kaijus.db") == before
    assert names_in(tmp_path) == ["kaijus.db"]
