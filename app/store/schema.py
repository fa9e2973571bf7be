"""Which release's schema a database has, and migrating it."""

import sqlite3
from functools import cache

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, create_engine

from app.resources import resource_dir

IN_EVERY_RELEASE = {"alembic_version", "players", "tables", "versions"}
REVISION = "SELECT version_num FROM alembic_version"
_COLUMNS = """
    SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c
    WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'
"""


@cache
def known_revisions() -> tuple[str, ...]:
    """Newest first."""
    scripts = ScriptDirectory.from_config(_config()).walk_revisions()
    return tuple(script.revision for script in scripts)


def newest() -> str:
    return known_revisions()[0]


def migrate(connection: Connection, revision: str = "head") -> None:
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, revision)


def tables_of(db: sqlite3.Connection) -> set[str]:
    return {table for table, _ in _columns(db)}


def revision_of(db: sqlite3.Connection) -> str | None:
    """Return none if it isn't a Kaijus database."""
    if not tables_of(db) >= IN_EVERY_RELEASE:
        return None
    row = db.execute(REVISION).fetchone()
    return str(row[0]) if row else None


def missing_columns(db: sqlite3.Connection, revision: str) -> list[str]:
    """Return what the migrations up to that revision make, and the database lacks."""
    engine = create_engine("sqlite://")
    with engine.begin() as model:
        migrate(model, revision)
        expected = {(table, column) for table, column in model.exec_driver_sql(_COLUMNS)}
    engine.dispose()
    return sorted(f"{table}.{column}" for table, column in expected - _columns(db))


def _columns(db: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(db.execute(_COLUMNS))


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(resource_dir("alembic")).replace("%", "%%"))
    return config
