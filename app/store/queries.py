"""The queries about tables. Each runs in a transaction of `Store`, and makes no ORM objects."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import groupby
from operator import attrgetter
from typing import Any

import msgspec
from msgspec.structs import replace
from sqlalchemy import (
    BindParameter,
    Connection,
    Row,
    bindparam,
    delete,
    exists,
    insert,
    or_,
    select,
    update,
)
from sqlmodel import col

from app.engine.game import Character, LogEntry, Seat
from app.store import crew_queries, room_queries
from app.store.dialects import insert_or_ignore
from app.store.models import CrewRow, HolderRow, PlayerRow, TableRow, VersionRow
from app.store.records import (
    ChosenSet,
    Edit,
    Header,
    Logged,
    NewVersion,
    Player,
    SavedTable,
    Step,
    Undo,
)
from app.store.table_notices import announce

# Building a statement costs several times as much as running it, so the common ones are built once.
_CODE: BindParameter[str] = bindparam("of_table")
_INSERT_TABLE = insert(TableRow)
_INSERT_VERSION = insert(VersionRow)
_INSERT_PLAYER = insert(PlayerRow)
_INSERT_HOLDER = insert(HolderRow)
_UPDATE_TABLE = update(TableRow).filter_by(code=_CODE)
_UPDATE_PLAYER = update(PlayerRow).filter_by(id=bindparam("of_player"))
_TABLE = select(TableRow).filter_by(code=_CODE)
_TABLE_OF_PLAYER = select(col(PlayerRow.code)).filter_by(id=bindparam("player_id"))
_SEATED = select(PlayerRow).filter_by(code=_CODE)
_PLAYERS = (
    select(PlayerRow, col(HolderRow.browser_hash))
    .filter_by(code=_CODE)
    .outerjoin(HolderRow)
    .order_by(col(PlayerRow.place))
)
_NEWEST_FIRST = (
    select(col(VersionRow.version)).filter_by(code=_CODE).order_by(col(VersionRow.version).desc())
)
_STATE_COLUMNS = col(VersionRow.state), col(VersionRow.seat), col(VersionRow.undo_to)
_NEWEST = _NEWEST_FIRST.add_columns(*_STATE_COLUMNS).limit(1)
_NEWEST_LOGS = (
    _NEWEST_FIRST.add_columns(col(VersionRow.log))
    .where(col(VersionRow.log).is_not(None))
    .limit(bindparam("most"))
)
_STATE = select(*_STATE_COLUMNS).filter_by(code=_CODE, version=bindparam("version"))
_LOG = msgspec.json.Decoder(list[LogEntry])
CHANGED_AT = (
    select(col(VersionRow.stored_at))
    .where(col(VersionRow.code) == col(TableRow.code))
    .order_by(col(VersionRow.version).desc())
    .limit(1)
    .scalar_subquery()
)


def create_table(db: Connection, header: Header, step: Step) -> None:
    room = room_queries.columns(header.room)
    db.execute(_INSERT_TABLE, {"code": header.code, **_mutable(header), **room})
    _insert_version(db, header.code, step)
    _seat_players(db, header)


def edit_table(db: Connection, code: str, edit: Edit) -> None:
    if edit.rematch:
        create_table(db, *edit.rematch)
    if edit.step:
        _insert_version(db, code, edit.step)
    if edit.room:
        room_queries.replace_room(db, code, *edit.room)
    if edit.header:
        db.execute(_UPDATE_TABLE, {"of_table": code, **_mutable(edit.header)})
        _seat_players(db, edit.header)
    if edit.crew and edit.header:
        has_met = edit.header.status != "lobby" or edit.crew.edition == 1
        members = edit.header.players if has_met else ()
        holders = {each for player in members for each in player.browser_hashes}
        crew_queries.save(db, edit.crew, holders)


def version_row(code: str, step: Step) -> NewVersion:
    move = step.move
    mover = move or step.undo  # A change of seats leaves the last move open to an undo.
    return NewVersion(
        code,
        step.version,
        step.state,
        msgspec.json.encode(step.log) if step.log else None,
        mover.seat if mover else None,
        move.action if move else None,
        move.key_hash if move else None,
        step.undo.to if step.undo else None,
        datetime.now(UTC),
    )


def add_holder(db: Connection, player_id: str, browser_hash: str) -> None:
    """Another server may have added the same one."""
    holder = {"player_id": player_id, "browser_hash": browser_hash}
    db.execute(insert_or_ignore(db, HolderRow), holder)
    code = db.execute(_TABLE_OF_PLAYER, {"player_id": player_id}).scalar_one()
    announce(db, code, "changed")


def has_key(db: Connection, code: str, seat: Seat, key_hash: str) -> bool:
    query = select(col(VersionRow.version)).filter_by(code=code, seat=seat, key_hash=key_hash)
    return db.scalar(query) is not None


def load_table(db: Connection, code: str, log_versions: int) -> SavedTable | None:
    of_table = {"of_table": code}
    table = db.execute(_TABLE, of_table).first()
    if table is None:
        return None
    newest = db.execute(_NEWEST, of_table).one()
    logs = db.execute(_NEWEST_LOGS, {**of_table, "most": log_versions})
    everyone = players_at(db, code)
    return SavedTable(
        Header(
            code,
            table.game,
            table.status,
            table.options,
            tuple(player for player in everyone if player.is_seated),
            table.revision,
            table.score,
            table.winner,
            rematch=table.rematch,
            host_id=table.host,
            locked=table.locked,
            timer=table.timer,
            askers=tuple(player for player in everyone if player.wants),
            card_set=ChosenSet(table.card_set, table.card_set_name) if table.card_set else None,
            displaced=tuple(player for player in everyone if player.successor),
            absent_hosts=tuple(table.absent_hosts or ()),
            gave_up=table.gave_up,
            crew=table.crew and crew_queries.load(db, table.crew),
            room=room_queries.decoded(table.room),
        ),
        newest.version,
        newest.state,
        _undo(newest),
        [(row.version, _LOG.decode(row.log)) for row in reversed(logs.all())],
    )


def load_state(db: Connection, code: str, version: int) -> tuple[bytes | None, Undo | None] | None:
    """Return none if the table has been deleted."""
    row = db.execute(_STATE, {"of_table": code, "version": version}).first()
    return None if row is None else (row.state, _undo(row))


def load_logs(db: Connection, code: str, up_to: int) -> list[Logged]:
    version = col(VersionRow.version)
    rows = db.execute(
        select(version, col(VersionRow.action), col(VersionRow.log))
        .filter_by(code=code)
        .where(col(VersionRow.state).is_not(None), version <= up_to)
        .order_by(version)
    )
    return [Logged(row.version, row.action, _LOG.decode(row.log or b"[]")) for row in rows]


def untouched_since(
    db: Connection, cutoff: datetime, statuses: tuple[str, ...], card_set: str | None
) -> list[str]:
    """Return the codes of the tables, of one set or any, that last changed before `cutoff`.

    A crew's finished games are left out, because they are its scrapbook.
    """
    query = select(col(TableRow.code)).where(col(TableRow.status).in_(statuses))
    has_crew = exists().where(col(CrewRow.id) == col(TableRow.crew))
    query = query.where(or_(~has_crew, col(TableRow.status).in_(("lobby", "playing"))))
    if card_set:
        query = query.filter_by(card_set=card_set)
    return list(db.scalars(query.where(cutoff > CHANGED_AT)))


def delete_table(db: Connection, code: str, unless_changed_since: datetime | None = None) -> bool:
    """Return whether it was deleted. Its players, versions and room go too, but not its night."""
    query = delete(TableRow).filter_by(code=code)
    if unless_changed_since:
        # This waits for a move that is being committed, which the next statement then sees.
        db.execute(select(col(TableRow.code)).filter_by(code=code).with_for_update()).all()
        query = query.where(unless_changed_since > CHANGED_AT)
    deleted = db.execute(query.returning(col(TableRow.rematch), col(TableRow.locked))).first()
    if deleted is None:
        return False
    announce(db, code, "deleted")
    relink = update(TableRow).filter_by(rematch=code).values(deleted._asdict())
    for earlier in db.scalars(relink.returning(col(TableRow.code))).all():
        # It may be the present table again, and must not let back in whoever was removed since.
        room_queries.edit_room(db, earlier, lambda room: replace(room, guests=()))
    for later in room_queries.onward(db, deleted.rematch) if deleted.rematch else ():
        room_queries.edit_room(db, later, lambda room: room.without_result(code))
    return True


def ping(db: Connection) -> None:
    db.execute(select(col(TableRow.code)).limit(1)).all()


def players_at(db: Connection, code: str) -> list[Player]:
    """Return the players in seat order, and then those who have no seat."""
    rows = db.execute(_PLAYERS, {"of_table": code})
    return [_player(list(holders)) for _, holders in groupby(rows, attrgetter("id"))]


def _player(holders: Sequence[Row[PlayerRow, str]]) -> Player:
    row = holders[0]
    return Player(
        row.id,
        row.name,
        row.bot,
        row.token_hash,
        frozenset(holder.browser_hash for holder in holders if holder.browser_hash),
        row.wants,
        row.successor,
        msgspec.convert(row.character, Character | None),
        row.gives_up,
        row.plays_on,
        row.vote,
    )


def _mutable(header: Header) -> dict[str, object]:
    return {
        "game": header.game,
        "status": header.status,
        "options": header.options,
        "revision": header.revision,
        "rematch": header.rematch,
        "host": header.host_id,
        "absent_hosts": header.absent_hosts,
        "locked": header.locked,
        "timer": header.timer,
        "card_set": header.card_set and header.card_set.id,
        "card_set_name": header.card_set and header.card_set.name,
        "score": header.score,
        "winner": header.winner,
        "gave_up": header.gave_up,
        "crew": header.crew and header.crew.id,
    }


def _insert_version(db: Connection, code: str, step: Step) -> None:
    """This comes before the header and seats, so that a second writer of it waits, and fails."""
    db.execute(_INSERT_VERSION, version_row(code, step)._asdict())
    announce(db, code, step.version)


def _seat_players(db: Connection, header: Header) -> None:
    """Rows that stay are kept, because a browser can be added to one without a new version."""
    everyone = (*header.players, *header.askers, *header.displaced)
    stored = {row.id: row._asdict() for row in db.execute(_SEATED, {"of_table": header.code})}
    if gone := stored.keys() - {player.id for player in everyone}:
        db.execute(delete(PlayerRow).where(col(PlayerRow.id).in_(gone)))
    for place, player in enumerate(everyone):
        mutable = {
            "place": place,
            "name": player.name,
            "bot": player.bot,
            "wants": player.wants,
            "successor": player.successor,
            "character": msgspec.to_builtins(player.character),
            "gives_up": player.gives_up,
            "plays_on": player.plays_on,
            "vote": player.vote,
        }
        if player.id in stored:
            if stored[player.id] | mutable != stored[player.id]:
                db.execute(_UPDATE_PLAYER, {"of_player": player.id, **mutable})
            continue
        fixed = {"id": player.id, "token_hash": player.token_hash}
        db.execute(_INSERT_PLAYER, {"code": header.code, **fixed, **mutable})
        for browser_hash in player.browser_hashes:
            db.execute(_INSERT_HOLDER, {"player_id": player.id, "browser_hash": browser_hash})


def _undo(row: Row[*tuple[Any, ...]]) -> Undo | None:
    return None if row.seat is None or row.undo_to is None else Undo(row.seat, row.undo_to)
