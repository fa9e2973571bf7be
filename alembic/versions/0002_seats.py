"""A table's host, lock and turn timer, and people who ask for a seat."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("tables", sa.Column("host", sa.String))
    op.add_column(
        "tables", sa.Column("locked", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("tables", sa.Column("timer", sa.Integer))
    op.alter_column("players", "joined", new_column_name="place")
    op.add_column("players", sa.Column("wants", sa.String))
