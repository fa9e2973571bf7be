"""TVs that are waiting to be sent a table."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "pairings",
        sa.Column("code", sa.String, nullable=False),
        sa.Column("key_hash", sa.String, nullable=False),
        sa.Column("table_code", sa.String),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("code", name="pk_pairings"),
        sa.UniqueConstraint("key_hash", name="uq_pairings_key_hash"),
    )
