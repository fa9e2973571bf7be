"""Indexes for the hourly sweep, and the time at which a revision was last asked for."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("revisions", sa.Column("wanted_at", sa.DateTime(timezone=True)))
    for column in ("status", "revision", "card_set"):
        op.create_index(f"ix_tables_{column}", "tables", [column])
