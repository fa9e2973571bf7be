"""The query by which a server checks its copy of a table against the stored one."""

from dataclasses import dataclass

import msgspec
from sqlalchemy import Connection, Integer, String, bindparam, case, func, select
from sqlmodel import col

from app.engine.game import LogEntry
from app.store.models import HolderRow, PlayerRow, TableRow, VersionRow
from app.store.records import Move, Step, Undo
from app.store.room_queries import EDITION

_LOG = msgspec.json.Decoder(list[LogEntry])
_CODE, _KNOWN = bindparam("code", type_=String), bindparam("known", type_=Integer)
_VERSION = col(VersionRow.version)
# The known version's row comes too, without its bulk, to show that the table is still there.
_UPDATES = (
    select(
        _VERSION,
        case((_VERSION > _KNOWN, col(VersionRow.state))).label("state"),
        case((_VERSION > _KNOWN, col(VersionRow.log))).label("log"),
        col(VersionRow.seat),
        col(VersionRow.action),
        col(VersionRow.key_hash),
        col(VersionRow.undo_to),
        select(func.count())
        .select_from(HolderRow)
        .join(PlayerRow)
        .where(col(PlayerRow.code) == _CODE)
        .scalar_subquery()
        .label("browsers"),
        select(col(TableRow.rematch)).filter_by(code=_CODE).scalar_subquery().label("rematch"),
        select(EDITION).where(col(TableRow.code) == _CODE).scalar_subquery().label("room_edition"),
    )
    .where(col(VersionRow.code) == _CODE, _VERSION.between(_KNOWN, bindparam("last")))
    .order_by(_VERSION)
)


@dataclass(frozen=True, slots=True)
class Updates:
    steps: list[Step]
    """Oldest first."""
    browsers: int
    """How many hold its seats. Between versions they only grow, so a count shows any change."""
    rematch: str | None
    """It goes without a new version, when that table is deleted."""
    room_edition: int


def updates_since(db: Connection, code: str, known: int, limit: int) -> Updates | None:
    """Return what follows a known version, or none if not even that is stored."""
    rows = db.execute(_UPDATES, {"code": code, "known": known, "last": known + limit}).all()
    if not rows:
        return None
    steps = [
        Step(
            row.version,
            row.state,
            _LOG.decode(row.log or b"[]"),
            None if row.action is None else Move(row.seat, row.action, row.key_hash),
            None if row.undo_to is None else Undo(row.seat, row.undo_to),
        )
        for row in rows[1:]
    ]
    return Updates(steps, rows[0].browsers, rows[0].rematch, rows[0].room_edition)
