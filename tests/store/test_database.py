import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from app.store import models
from app.store.database import UnusableDatabaseError, open_database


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


@pytest.mark.parametrize("url", ["nonsense", "sqlite://", "mysql://me:hunter2@127.0.0.1/db"])
def test_an_unusable_url_is_refused_without_being_repeated(tmp_path, url):
    with pytest.raises(UnusableDatabaseError, match="sqlite:///PATH") as refusal:
        open_database(tmp_path, url)

    assert "hunter2" not in str(refusal.value)
