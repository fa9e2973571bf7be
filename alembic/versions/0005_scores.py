"""A finished game's score, so that a browser's best can be listed without opening any game."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("tables", sa.Column("score", sa.Integer))
