"""A table's room and result, what each player has chosen, and games taken off a browser's list."""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

LAST_STATES_OF_RIVALS = """
    SELECT code, (SELECT state FROM versions WHERE code = tables.code ORDER BY version DESC LIMIT 1)
    FROM tables WHERE status = 'over'
"""


def upgrade() -> None:
    op.add_column("tables", sa.Column("room", sa.LargeBinary))
    op.add_column("tables", sa.Column("room_edition", sa.Integer))
    op.add_column("tables", sa.Column("winner", sa.Integer))
    op.add_column("tables", _flag("gave_up"))
    op.add_column("players", sa.Column("character", sa.JSON))
    op.add_column("players", sa.Column("plays_on", sa.Boolean))
    op.add_column("players", _flag("gives_up"))
    op.add_column("holders", _flag("unlisted"))

    db = op.get_bind()
    for code, state in db.execute(sa.text(LAST_STATES_OF_RIVALS)).all():
        # A draw has no winner, and a damaged game must not stop the upgrade.
        with suppress(ValueError, TypeError, KeyError):
            winner = int(json.loads(bytes(state))["winner"])
            name_winner = sa.text("UPDATE tables SET winner = :winner WHERE code = :code")
            db.execute(name_winner, {"winner": winner, "code": code})


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
