"""Every query. Each runs inside a transaction that `Store` opens, and makes no ORM objects."""

from datetime import UTC, datetime
from itertools import count, groupby
from operator import attrgetter

import msgspec
from sqlalchemy import Connection, delete, func, insert, select, update
from sqlmodel import col

from app.engine.game import LogEntry, Seat
from app.store.models import HolderRow, PlayerRow, RevisionRow, TableRow, VersionRow
from app.store.records import Header, Logged, Player, SavedTable, Step, TableSummary, Undo

_INSERT_VERSION = insert(VersionRow)
_LOG = msgspec.json.Decoder(list[LogEntry])


def create_table(db: Connection, header: Header, step: Step) -> None:
    db.execute(insert(TableRow).values(code=header.code, game=header.game, **_mutable(header)))
    _insert_version(db, header.code, step)
    _seat_players(db, header)


def append(
    db: Connection,
    code: str,
    step: Step,
    header: Header | None,
    sequel: tuple[Header, Step] | None = None,
) -> None:
    """Store the next version, the header if that has changed, and any table that it leads to."""
    if sequel:
        create_table(db, *sequel)
    _insert_version(db, code, step)
    if header:
        db.execute(update(TableRow).where(col(TableRow.code) == code).values(_mutable(header)))
        _seat_players(db, header)


def add_holder(db: Connection, player_id: str, browser_hash: str) -> None:
    db.execute(insert(HolderRow).values(player_id=player_id, browser_hash=browser_hash))


def has_key(db: Connection, code: str, seat: Seat, key_hash: str) -> bool:
    query = select(col(VersionRow.version)).filter_by(code=code, seat=seat, key_hash=key_hash)
    return db.scalar(query) is not None


def load_table(db: Connection, code: str, log_versions: int) -> SavedTable | None:
    table = db.execute(select(TableRow).filter_by(code=code)).first()
    if table is None:
        return None
    newest_first = (
        select(col(VersionRow.version))
        .filter_by(code=code)
        .order_by(col(VersionRow.version).desc())
    )
    version = db.execute(newest_first.limit(1)).scalar_one()
    log = col(VersionRow.log)
    logs = db.execute(newest_first.add_columns(log).where(log.is_not(None)).limit(log_versions))
    return SavedTable(
        Header(
            code,
            table.game,
            table.status,
            table.options,
            _players(db, code),
            table.revision,
            table.rematch,
        ),
        version,
        *load_state(db, code, version),
        [(row.version, _LOG.decode(row.log)) for row in reversed(logs.all())],
    )


def load_state(db: Connection, code: str, version: int) -> tuple[bytes | None, Undo | None]:
    columns = col(VersionRow.state), col(VersionRow.seat), col(VersionRow.undo_to)
    state, seat, undo_to = db.execute(select(*columns).filter_by(code=code, version=version)).one()
    return state, None if seat is None or undo_to is None else Undo(seat, undo_to)


def load_logs(db: Connection, code: str, up_to: int) -> list[Logged]:
    version = col(VersionRow.version)
    rows = db.execute(
        select(version, col(VersionRow.action), col(VersionRow.log))
        .filter_by(code=code)
        .where(col(VersionRow.state).is_not(None), version <= up_to)
        .order_by(version)
    )
    return [Logged(row.version, row.action, _LOG.decode(row.log or b"[]")) for row in rows]


def tables_of(
    db: Connection, browser_hash: str, statuses: tuple[str, ...], limit: int
) -> list[TableSummary]:
    """Return the tables at which a browser holds a seat, the last one played first."""
    held = select(col(PlayerRow.code)).join(HolderRow).filter_by(browser_hash=browser_hash)
    changed_at = func.max(col(VersionRow.stored_at))
    rows = db.execute(
        select(col(TableRow.code), col(TableRow.game), col(TableRow.status), changed_at)
        .join(VersionRow)
        .where(col(TableRow.code).in_(held), col(TableRow.status).in_(statuses))
        .group_by(col(TableRow.code))
        .order_by(changed_at.desc())
        .limit(limit)
    )
    return [
        TableSummary(
            code,
            game,
            status,
            tuple(player.name for player in _players(db, code)),
            when.replace(tzinfo=UTC),  # SQLite keeps no time zone.
        )
        for code, game, status, when in rows.all()
    ]


def add_revision(db: Connection, revision: str, game: str, document: bytes) -> None:
    if db.scalar(select(col(RevisionRow.id)).filter_by(id=revision)) is None:
        db.execute(insert(RevisionRow).values(id=revision, game=game, document=document))


def load_revision(db: Connection, revision: str) -> bytes:
    return db.execute(select(col(RevisionRow.document)).filter_by(id=revision)).scalar_one()


def ping(db: Connection) -> None:
    db.execute(select(col(TableRow.code)).limit(1)).all()


def _mutable(header: Header) -> dict[str, object]:
    return {
        "status": header.status,
        "options": header.options,
        "revision": header.revision,
        "rematch": header.rematch,
    }


def _insert_version(db: Connection, code: str, step: Step) -> None:
    move = step.move
    db.execute(
        _INSERT_VERSION,
        {
            "code": code,
            "version": step.version,
            "stored_at": datetime.now(UTC),
            "state": step.state,
            "log": msgspec.json.encode(step.log) if step.log else None,
            "seat": move.seat if move else None,
            "action": move.action if move else None,
            "key_hash": move.key_hash if move else None,
            "undo_to": step.undo.to if step.undo else None,
        },
    )


def _seat_players(db: Connection, header: Header) -> None:
    seated = select(col(PlayerRow.id), col(PlayerRow.joined)).filter_by(code=header.code)
    stored = {row.id: row.joined for row in db.execute(seated)}
    arrivals = count(max(stored.values(), default=0) + 1)
    if gone := stored.keys() - {player.id for player in header.players}:
        db.execute(delete(PlayerRow).where(col(PlayerRow.id).in_(gone)))
    for player in header.players:
        if player.id in stored:
            continue
        db.execute(
            insert(PlayerRow).values(
                id=player.id,
                code=header.code,
                joined=next(arrivals),
                name=player.name,
                bot=player.bot,
                token_hash=player.token_hash,
            )
        )
        for browser_hash in player.browser_hashes:
            add_holder(db, player.id, browser_hash)


def _players(db: Connection, code: str) -> tuple[Player, ...]:
    rows = db.execute(
        select(PlayerRow, col(HolderRow.browser_hash))
        .filter_by(code=code)
        .outerjoin(HolderRow)
        .order_by(col(PlayerRow.joined))
    )
    return tuple(
        Player(*player, frozenset(row.browser_hash for row in holders if row.browser_hash))
        for player, holders in groupby(rows, attrgetter("id", "name", "bot", "token_hash"))
    )
