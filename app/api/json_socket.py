"""The JSON websocket: a snapshot, then a push for each change."""

import asyncio
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from app.api import snapshots
from app.api.dependencies import open_table
from app.api.sockets import close_code, receive_text, send_text, serve_screen
from app.tables.errors import BadInputError, TableError, UnknownSeatError
from app.tables.live import LiveTable

HELLO_SECONDS = 30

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
            live = await open_table(websocket, code)
            player_id = None if token is None else live.now.player_with(token).id
        except TableError as error:
            await send_text(websocket, _refusal(None, error))
            await websocket.close(close_code(error))
        else:
            await serve_screen(websocket, live, player_id, JsonScreen(live, player_id))


class JsonScreen:
    def __init__(self, live: LiveTable, player_id: str | None) -> None:
        self._live = live
        self._player_id = player_id
        self._version = 0
        self._details: dict[str, Any] = {}

    def update(self) -> str | None:
        push = self._changes()
        return self._push(push) if push or self._live.now.version > self._version else None

    def heartbeat(self) -> str:
        return self._push(self._changes())

    async def handle(self, message: str) -> str | None:
        key = None
        try:
            key = _read(message, Keyed).key
            move = _read(message, NewMove)
            if self._player_id is None:
                raise UnknownSeatError("You are watching. Connect with a seat's token to play.")
            before = self._live.now
            after = await self._live.act(self._player_id, move.action, move.key)
        except TableError as error:
            return _refusal(key, error)
        # A repeat changes nothing and so causes no push, but its sender is waiting for one.
        return self.heartbeat() if after is before else None

    def _changes(self) -> dict[str, Any]:
        table, shown = self._live.now, self._details
        self._details = snapshots.details(table, self._live.connected, self._player_id)
        changes = {
            field: value
            for field, value in self._details.items()
            if field not in shown or shown[field] != value
        }
        if (log := snapshots.log_after(table, self._version)) or not shown:
            changes["log"] = log
        return changes

    def _push(self, changes: dict[str, Any]) -> str:
        self._version = self._live.now.version
        essentials = snapshots.essentials(self._live.now, self._player_id)
        return msgspec.json.encode(essentials | changes).decode()


async def _hello(websocket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            return _read(await receive_text(websocket), Hello)
    except TimeoutError:
        raise BadInputError('Begin by sending {"token": "..."}, or {} to watch.') from None


def _read(message: str, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(message, type=shape)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInputError(f"That message can't be read. {error}.") from error


def _refusal(key: str | None, error: TableError) -> str:
    return msgspec.json.encode({"key": key, "detail": str(error)}).decode()
