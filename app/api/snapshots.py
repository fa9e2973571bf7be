"""A table as JSON, for one seat or a spectator."""

from bisect import bisect_right
from operator import attrgetter
from typing import Any

from app.engine.game import Seat
from app.tables.table import LogLine, Table

_VERSION = attrgetter("version")


def snapshot(table: Table, connected: frozenset[str], player_id: str | None) -> dict[str, Any]:
    seat = table.seat_of(player_id)
    return {
        **essentials(table, seat),
        **setting(table, connected, seat),
        "view": table.view(seat),
        "log": log_after(table, 0),
    }


def essentials(table: Table, seat: Seat | None) -> dict[str, Any]:
    """The fields that every push has."""
    return {"version": table.version, "status": table.status, "actions": table.actions(seat)}


def setting_key(table: Table, connected: frozenset[str]) -> tuple[object, ...]:
    """All that `setting` depends on."""
    return table.players, table.host_id, table.options, table.rematch, connected


def setting(table: Table, connected: frozenset[str], seat: Seat | None) -> dict[str, Any]:
    """The fields that a move leaves alone."""
    return {
        "game": table.title.id,
        "seat": seat,
        "seats": [
            {"name": p.name, "bot": p.bot, "connected": p.bot or p.id in connected}
            for p in table.players
        ],
        "host": table.seat_of(table.host.id) if table.host else None,
        "options": table.options.model_dump(mode="json"),
        "rematch": table.rematch,
    }


def log_after(table: Table, version: int) -> list[dict[str, Any]]:
    start = bisect_right(table.log, version, key=_VERSION)
    return [_log_line(line) for line in table.log[start:]]


def _log_line(line: LogLine) -> dict[str, Any]:
    entry = line.entry
    return {
        "version": line.version,
        "index": line.place,
        "kind": entry.kind,
        "text": entry.text,
        "why": entry.why,
        "facts": entry.facts,
    }
