"""The JSON websocket: a snapshot, then a push for each change."""

import asyncio
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from app.api import snapshots
from app.api.dependencies import open_table_with
from app.api.errors import json_refusal
from app.api.guards import limits
from app.api.guards.bodies import check_nesting
from app.api.sockets import close_with_error, follow_table, receive_text
from app.engine.game import Seat
from app.tables.errors import BadInputError, TableError, UnknownSeatError
from app.tables.live import LiveTable

router = APIRouter()

T = TypeVar("T")


class Hello(msgspec.Struct):
    token: str | None = None


class Keyed(msgspec.Struct):
    key: str


class NewMove(Keyed):
    action: str


@router.websocket("/tables/{code}/ws")
async def table_socket(websocket: WebSocket, code: str) -> None:
    # Accept first: a browser can read a close code, but not why a handshake failed.
    await websocket.accept()
    with suppress(WebSocketDisconnect):
        try:
            token = (await _hello(websocket)).token
            live = await open_table_with(websocket, code, token)
            player_id = None if token is None else live.now.player_with(token).id
            await follow_table(websocket, live, player_id, JsonScreen(live, player_id))
        except TableError as error:
            await close_with_error(websocket, error, json_refusal(None, error))


class JsonScreen:
    """Each push has the required fields, and whichever others have changed since the last."""

    def __init__(self, live: LiveTable, player_id: str | None) -> None:
        self._live = live
        self._player_id = player_id
        self._version = 0
        self._seat: Seat | None = None
        self._fields_key: object = None
        self._fields: dict[str, Any] = {}
        self._view: object = None
        self._plan: object = None
        self._messages: object = None

    def update(self) -> str | None:
        changes = self._changes()
        return self._push(changes) if changes or self._live.now.version > self._version else None

    def heartbeat(self) -> str:
        return self._push(self._changes())

    async def handle(self, message: str) -> str | None:
        key = None
        try:
            check_nesting(message)
            key = _read(message, Keyed).key
            move = _read(message, NewMove)
            if self._player_id is None:
                raise UnknownSeatError("You are watching. Connect with a seat's token to play.")
            before = self._live.now.version
            after = await self._live.act(self._player_id, move.action, move.key)
        except TableError as error:
            return json_refusal(key, error)
        # A repeat changes nothing and so causes no push, but its sender is waiting for one.
        return self.heartbeat() if after.version == before else None

    def _changes(self) -> dict[str, Any]:
        table, connected = self._live.now, self._live.presence.connected
        is_first = not self._version
        changes: dict[str, Any] = {}
        if self._player_id is not None:
            table.require_member(self._player_id)
            if is_first or table.room.messages != self._messages:
                changes["messages"] = snapshots.messages_json(table.room.messages)
            self._messages = table.room.messages
        if (key := snapshots.table_fields_key(table, connected)) != self._fields_key:
            self._seat = table.seat_of(self._player_id)
            before, fields = self._fields, snapshots.table_fields(table, connected, self._seat)
            changes |= {
                name: new for name, new in fields.items() if is_first or before[name] != new
            }
            self._fields_key, self._fields = key, fields
        if (view := table.view(self._seat)) != self._view or is_first:
            changes["view"] = snapshots.view_json(view)
        self._view = view
        if is_first or self._live.signals:
            before_plan, self._plan = self._plan, snapshots.plan_json(self._live.plan)
            if self._plan != before_plan:
                changes["plan"] = self._plan
        if is_first or (table.log and table.log[-1].version > self._version):
            changes["log"] = snapshots.log_json(table.log, self._version)
        return changes

    def _push(self, changes: dict[str, Any]) -> str:
        self._version = self._live.now.version
        required = snapshots.required_fields(self._live.now, self._seat)
        return msgspec.json.encode(required | changes).decode()


async def _hello(websocket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(limits.HELLO_SECONDS.maximum):
            message = await receive_text(websocket)
    except TimeoutError:
        raise limits.HELLO_SECONDS.exceeded() from None
    check_nesting(message)
    return _read(message, Hello)


def _read(message: str, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(message, type=shape)
    except msgspec.DecodeError as error:
        raise BadInputError(f"That message can't be read. {error}.") from error
