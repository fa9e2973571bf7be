"""Crews on tour, the browsers that they belong to, and the players' votes."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "crews",
        sa.Column("id", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("progress", sa.LargeBinary, nullable=False),
        sa.Column("edition", sa.Integer, nullable=False),
        sa.Column("changed_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_crews"),
    )
    op.create_table(
        "crew_holders",
        sa.Column("browser_hash", sa.String, nullable=False),
        sa.Column("crew_id", sa.String, nullable=False),
        sa.PrimaryKeyConstraint("browser_hash", "crew_id", name="pk_crew_holders"),
        sa.ForeignKeyConstraint(
            ["crew_id"], ["crews.id"], name="fk_crew_holders_crew_id", ondelete="CASCADE"
        ),
    )
    op.add_column("tables", sa.Column("crew", sa.String))
    op.add_column("players", sa.Column("vote", sa.String))
