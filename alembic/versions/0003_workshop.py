"""Card sets with their publications and lab runs, the admin's log-ins, and a table's chosen set."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("tables", sa.Column("card_set", sa.String))
    op.add_column("tables", sa.Column("card_set_name", sa.String))
    op.create_table(
        "card_sets",
        sa.Column("id", sa.String, nullable=False),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("draft", sa.LargeBinary, nullable=False),
        sa.Column("edition", sa.Integer, nullable=False),
        sa.Column("parent", sa.String, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_card_sets"),
        sa.ForeignKeyConstraint(["parent"], ["revisions.id"], name="fk_card_sets_parent"),
    )
    op.create_table(
        "publications",
        sa.Column("set_id", sa.String, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("revision", sa.String, nullable=False),
        sa.Column("note", sa.String, nullable=False),
        sa.Column("published_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("set_id", "number", name="pk_publications"),
        sa.ForeignKeyConstraint(
            ["set_id"], ["card_sets.id"], name="fk_publications_set_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["revision"], ["revisions.id"], name="fk_publications_revision"),
    )
    op.create_table(
        "lab_runs",
        sa.Column("set_id", sa.String, nullable=False),
        sa.Column("run_id", sa.String, nullable=False),
        sa.Column("report", sa.LargeBinary, nullable=False),
        sa.Column("stored_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("set_id", name="pk_lab_runs"),
        sa.ForeignKeyConstraint(
            ["set_id"], ["card_sets.id"], name="fk_lab_runs_set_id", ondelete="CASCADE"
        ),
    )
    op.create_table(
        "admins",
        sa.Column("name", sa.String, nullable=False),
        sa.Column("password_hash", sa.String, nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_admins"),
    )
    op.create_table(
        "logins",
        sa.Column("secret_hash", sa.String, nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("secret_hash", name="pk_logins"),
    )
