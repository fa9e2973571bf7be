"""Tables, their players and versions, and card set revisions."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "revisions",
        sa.Column("id", sa.String, nullable=False),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("document", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_revisions"),
    )
    op.create_table(
        "tables",
        sa.Column("code", sa.String, nullable=False),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("options", sa.JSON, nullable=False),
        sa.Column("revision", sa.String),
        sa.Column("rematch", sa.String),
        sa.PrimaryKeyConstraint("code", name="pk_tables"),
        sa.ForeignKeyConstraint(["revision"], ["revisions.id"], name="fk_tables_revision"),
    )
    if op.get_context().dialect.name == "postgresql":
        # SQLite has this by itself. It is the order in which the tables were opened.
        op.add_column("tables", sa.Column("rowid", sa.BigInteger, sa.Identity(), nullable=False))
        op.create_index("ix_tables_rowid", "tables", ["rowid"])
    op.create_table(
        "players",
        sa.Column("id", sa.String, nullable=False),
        sa.Column("code", sa.String, nullable=False),
        sa.Column("joined", sa.Integer, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("bot", sa.Boolean, nullable=False),
        sa.Column("token_hash", sa.String),
        sa.PrimaryKeyConstraint("id", name="pk_players"),
        sa.ForeignKeyConstraint(
            ["code"], ["tables.code"], name="fk_players_code", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_players_code", "players", ["code"])
    op.create_table(
        "holders",
        sa.Column("browser_hash", sa.String, nullable=False),
        sa.Column("player_id", sa.String, nullable=False),
        sa.PrimaryKeyConstraint("browser_hash", "player_id", name="pk_holders"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_holders_player_id", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_holders_player_id", "holders", ["player_id"])
    op.create_table(
        "versions",
        sa.Column("code", sa.String, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("stored_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("state", sa.LargeBinary),
        sa.Column("log", sa.LargeBinary),
        sa.Column("seat", sa.Integer),
        sa.Column("action", sa.String),
        sa.Column("key_hash", sa.String),
        sa.Column("undo_to", sa.Integer),
        sa.PrimaryKeyConstraint("code", "version", name="pk_versions"),
        sa.ForeignKeyConstraint(
            ["code"], ["tables.code"], name="fk_versions_code", ondelete="CASCADE"
        ),
        sa.UniqueConstraint("code", "seat", "key_hash", name="uq_versions_code_seat_key_hash"),
    )
