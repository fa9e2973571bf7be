"""A table as JSON, for one seat or a spectator."""

from typing import Any

from app.tables.table import LogLine, Table


def snapshot(table: Table, connected: frozenset[str], player_id: str | None) -> dict[str, Any]:
    return {
        **essentials(table, player_id),
        **details(table, connected, player_id),
        "log": log_after(table, 0),
    }


def essentials(table: Table, player_id: str | None) -> dict[str, Any]:
    """The fields that every push has."""
    actions = table.actions(table.seat_of(player_id))
    return {"version": table.version, "status": table.status, "actions": actions}


def details(table: Table, connected: frozenset[str], player_id: str | None) -> dict[str, Any]:
    """The fields that a push has only when they have changed."""
    seat = table.seat_of(player_id)
    return {
        "game": table.title.id,
        "seat": seat,
        "seats": [
            {"name": player.name, "bot": player.bot, "connected": player.id in connected}
            for player in table.players
        ],
        "host": table.seat_of(table.host.id) if table.host else None,
        "options": table.options.model_dump(mode="json"),
        "rematch": table.rematch,
        "view": table.view(seat),
    }


def log_after(table: Table, version: int) -> list[dict[str, Any]]:
    return [_log_line(line) for line in table.log if line.version > version]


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
