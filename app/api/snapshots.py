"""A table as JSON, for one seat or a spectator."""

from bisect import bisect_right
from collections.abc import Callable
from operator import attrgetter, is_
from typing import Any, TypeVarTuple

import msgspec

from app.engine.game import Seat
from app.store.records import Message
from app.tables.plan import Plan
from app.tables.table import LogLine, Table

Args = TypeVarTuple("Args")

_VERSION = attrgetter("version")


def snapshot(plan: Plan, connected: frozenset[str], player_id: str | None) -> dict[str, Any]:
    table = plan.table
    seat = table.seat_of(player_id)
    return {
        **required_fields(table, seat),
        **table_fields(table, connected, seat),
        "view": table.view(seat),
        "plan": plan_json(plan),
        "log": log_json(table.log, 0),
        **({"messages": messages_json(table.room.messages)} if table.member(player_id) else {}),
    }


def plan_json(plan: Plan) -> dict[str, Any]:
    steps = plan.forecast.steps if plan.forecast else ()
    return {
        "steps": [
            {"seat": s.seat, "action": s.action.id, "label": s.action.label, "after": s.after}
            for s in steps
        ]
    }


def required_fields(table: Table, seat: Seat | None) -> dict[str, Any]:
    """The fields that every push has."""
    return {"version": table.version, "status": table.status, "actions": table.actions(seat)}


def table_fields_key(table: Table, connected: frozenset[str]) -> tuple[object, ...]:
    """All that `table_fields` depends on."""
    return table.title, table.players, table.host_id, table.options, table.rematch, connected


def table_fields(table: Table, connected: frozenset[str], seat: Seat | None) -> dict[str, Any]:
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


def _encoded_once(build: Callable[[*Args], object]) -> Callable[[*Args], msgspec.Raw]:
    """Encode the result, and reuse that for as long as the calls have the very same arguments.

    A table's sockets wake one after another, and mostly need the same view and the same lines.
    """
    last: tuple[tuple[object, ...], msgspec.Raw] | None = None

    def encoded(*args: *Args) -> msgspec.Raw:
        nonlocal last
        if last is None or not all(map(is_, args, last[0])):
            last = args, msgspec.Raw(msgspec.json.encode(build(*args)))
        return last[1]

    return encoded


@_encoded_once
def view_json(view: object) -> object:
    return view


@_encoded_once
def log_json(log: tuple[LogLine, ...], after_version: int) -> object:
    return [_log_line(line) for line in log[bisect_right(log, after_version, key=_VERSION) :]]


@_encoded_once
def messages_json(messages: tuple[Message, ...]) -> object:
    return [{"name": message.name, "text": message.text} for message in messages]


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
