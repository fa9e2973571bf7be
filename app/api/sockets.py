"""Keeps one websocket in step with a table. Pages and JSON clients share this.

Nothing is queued. A socket's sender wakes when the table changes and sends what is true by then,
so a slow screen skips versions, delays nobody and takes no more memory than a quick one.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Protocol

from fastapi import WebSocket, WebSocketDisconnect

from app.api.dependencies import services
from app.api.errors import status_of
from app.api.guards import limits
from app.api.rate_limits import address_of
from app.metrics import SCREENS
from app.tables.errors import TableError
from app.tables.live import LiveTable

HEARTBEAT_SECONDS = 10
_CLOSE_REASON_BYTES = 123
_TRY_AGAIN_LATER = 1013


class Screen(Protocol):
    """What one socket is sent and may ask. It remembers what it has already shown.

    A `TableError` from any of these closes the socket.
    """

    def update(self) -> str | None:
        """Return what has changed since the last call, if anything: at first, everything."""

    def heartbeat(self) -> str:
        """Return a message that changes nothing, to be sent after a silence."""

    async def handle(self, message: str) -> str | None:
        """Act on a message from the client, and return the reply if it needs one."""


async def follow_table(
    websocket: WebSocket,
    live: LiveTable,
    player_id: str | None,
    screen: Screen,
    *,
    hidden: bool = False,
) -> None:
    """Serve an accepted socket until it closes or stalls. Unless `hidden`, its player is connected.

    Raise `TableError` if the socket meets a limit or the table is deleted.
    """
    rate_limits, address = services(websocket).limits, address_of(websocket.scope)
    sending, this_socket, sent_at = asyncio.Lock(), object(), time.monotonic()

    async def send(compose: Callable[[], str | None]) -> None:
        nonlocal sent_at
        async with sending:
            if (message := compose()) is not None:
                await send_text(websocket, message)
                sent_at = time.monotonic()

    async def push_changes(changed: asyncio.Event) -> None:
        while True:
            await changed.wait()
            changed.clear()
            live.require_not_deleted()
            await send(screen.update)

    async def send_heartbeats() -> None:
        """This also finds a send that is stuck, so that other sends need no timer of their own."""
        while True:
            last_sent_at = sent_at
            await asyncio.sleep(last_sent_at + HEARTBEAT_SECONDS - time.monotonic())
            if sent_at == last_sent_at:
                async with asyncio.timeout(limits.STALL_SECONDS.maximum):
                    await send(screen.heartbeat)

    async def answer_messages() -> None:
        while True:
            message = await receive_text(websocket)
            rate_limits.messages.spend(this_socket)
            rate_limits.requests.spend(address)
            if (reply := await screen.handle(message)) is not None:
                # The reply is about the present table, so the client must see that first.
                await send(screen.update)
                await send(partial(str, reply))
            await asyncio.sleep(0)  # Nothing above has to wait, so a flood could hog the loop.

    # A seat's oldest socket may be dead without our knowing, so it gives way to the newest.
    place = (
        rate_limits.spectators.hold(live)
        if player_id is None
        else rate_limits.seat_sockets.hold((live, player_id), evict_oldest=True)
    )
    watching = live.watchers.watch(None if hidden else player_id)
    with place as evicted, watching as changed, SCREENS.track_inprogress():
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(push_changes(changed))
                tasks.create_task(answer_messages())
                tasks.create_task(send_heartbeats())
                await evicted.wait()
                raise limits.SEAT_SOCKETS.exceeded()
        except ExceptionGroup as group:
            _, unexpected = group.split((WebSocketDisconnect, TimeoutError))
            if unexpected and all(isinstance(error, TableError) for error in unexpected.exceptions):
                raise unexpected.exceptions[0] from None
            if unexpected:
                raise


async def close_with_error(
    websocket: WebSocket, error: TableError, notice: str | None = None
) -> None:
    """Close an accepted socket with the error's code and words, after sending any `notice`."""
    status = status_of(error)
    code = _TRY_AGAIN_LATER if status in (429, 503) else 4000 + status
    reason = str(error).encode()[:_CLOSE_REASON_BYTES].decode(errors="ignore")
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):  # It is closed or stalled.
        async with asyncio.timeout(limits.STALL_SECONDS.maximum):
            if notice is not None:
                await websocket.send_text(notice)
            await websocket.close(code, reason)


async def send_text(websocket: WebSocket, message: str) -> None:
    try:
        await websocket.send_text(message)
    except RuntimeError as error:
        # This is how uvicorn says that it has closed the socket itself, as for a huge message.
        raise WebSocketDisconnect from error


async def receive_text(websocket: WebSocket) -> str:
    """Return the next message. A binary one is read as text rather than ending the connection."""
    message = await websocket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(message["code"])
    text: str = message.get("text") or (message.get("bytes") or b"").decode(errors="replace")
    return text
