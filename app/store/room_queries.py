"""The queries about a night: each table's room, and the way to the present table."""

from collections.abc import Callable
from contextlib import suppress

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, func, literal, select, update
from sqlmodel import col

from app.store.errors import ConflictError
from app.store.models import TableRow
from app.store.records import Room
from app.store.table_notices import announce

EDITION = func.coalesce(col(TableRow.room_edition), 0)
_ROOM = msgspec.json.Decoder(Room)


def decoded(stored: bytes | None) -> Room:
    return _ROOM.decode(stored or b"{}")


def columns(room: Room) -> dict[str, object]:
    return {"room": msgspec.json.encode(room), "room_edition": room.edition}


def replace_room(db: Connection, code: str, known_edition: int, room: Room) -> None:
    unchanged = update(TableRow).filter_by(code=code).where(literal(known_edition) == EDITION)
    if not db.execute(unchanged.values(columns(room))).rowcount:
        raise ConflictError("The room has changed, or its table has gone.")
    announce(db, code, "changed")


def edit_room(db: Connection, code: str, edit: Callable[[Room], Room]) -> None:
    """Change it as it is stored, whatever edition that is."""
    query = select(col(TableRow.room)).filter_by(code=code).with_for_update()
    with suppress(msgspec.DecodeError):  # A damaged table must not keep others from being deleted.
        room = decoded(db.scalar(query))
        replace_room(db, code, room.edition, replace(edit(room), edition=room.edition + 1))


def onward(db: Connection, code: str) -> list[str]:
    """Return this code and those of the tables that followed it, in order."""
    columns = col(TableRow.code), col(TableRow.rematch)
    night = select(*columns, literal(0).label("place")).filter_by(code=code).cte(recursive=True)
    later = select(*columns, night.c.place + 1).where(col(TableRow.code) == night.c.rematch)
    night = night.union_all(later)
    return list(db.scalars(select(night.c.code).order_by(night.c.place))) or [code]
