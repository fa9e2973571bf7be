"""The database's identity, claims to a seat or to the host's role, and links to rematches."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    identity = op.create_table(
        "identity",
        sa.Column("id", sa.String, nullable=False),
        sa.Column("restored_from", sa.String),
        sa.PrimaryKeyConstraint("id", name="pk_identity"),
    )
    op.bulk_insert(identity, [{"id": secrets.token_hex(16)}])
    op.add_column("players", sa.Column("successor", sa.String))
    op.add_column("tables", sa.Column("absent_hosts", sa.JSON))
    op.create_index("ix_tables_rematch", "tables", ["rematch"])
    op.execute("UPDATE tables SET rematch = NULL WHERE rematch NOT IN (SELECT code FROM tables)")
