"""Copying PostgreSQL to a plain SQLite file.

The tables are read from the database itself, so this works for any release's schema.
"""

from pathlib import Path

from sqlalchemy import (
    Column,
    Connection,
    ForeignKeyConstraint,
    Index,
    MetaData,
    PrimaryKeyConstraint,
    Table,
    UniqueConstraint,
    select,
)

from app.store import files
from app.store.sqlite import plain_engine

_ROWS_AT_ONCE = 500
ORDER = "rowid"
"""Every SQLite table has this hidden column. Where its order matters, PostgreSQL has a real one."""


def dump(db: Connection, target: Path) -> None:
    """Write all that the transaction sees to one file, which appears whole or not at all."""
    with files.draft_of(target) as draft, plain_engine(draft).begin() as copy:
        portable = MetaData()
        for table in tables_in(db):
            copied = _portable(table, portable)
            copied.create(copy)
            _copy_rows(db, table, copy, copied)


def tables_in(db: Connection) -> list[Table]:
    """Each comes after those that it points to."""
    metadata = MetaData()
    metadata.reflect(db)
    return metadata.sorted_tables


def _portable(table: Table, metadata: MetaData) -> Table:
    """The same table in SQLite's terms."""
    columns = [
        Column(
            each.name,
            each.type.as_generic(),
            nullable=each.nullable,
            server_default=getattr(each.server_default, "arg", None),
        )
        for each in table.columns
        if each.name != ORDER
    ]
    copied = Table(table.name, metadata, *columns)
    for constraint in table.constraints:
        name = str(constraint.name)
        names = [each.name for each in getattr(constraint, "columns", ())]
        if isinstance(constraint, PrimaryKeyConstraint):
            copied.append_constraint(PrimaryKeyConstraint(*names, name=name))
        elif isinstance(constraint, UniqueConstraint):
            copied.append_constraint(UniqueConstraint(*names, name=name))
        elif isinstance(constraint, ForeignKeyConstraint):
            parents = [key.target_fullname for key in constraint.elements]
            copied.append_constraint(
                ForeignKeyConstraint(names, parents, name=name, ondelete=constraint.ondelete)
            )
    for index in table.indexes:
        if ORDER not in index.columns:
            indexed = [copied.columns[each.name] for each in index.columns]
            Index(index.name, *indexed, unique=index.unique)
    return copied


def _copy_rows(db: Connection, table: Table, copy: Connection, copied: Table) -> None:
    query = select(*(table.columns[each.name] for each in copied.columns))
    if ORDER in table.columns:
        query = query.order_by(table.columns[ORDER])
    with db.execute(query.execution_options(yield_per=_ROWS_AT_ONCE)) as rows:
        for batch in rows.mappings().partitions():
            copy.execute(copied.insert(), [dict(row) for row in batch])
