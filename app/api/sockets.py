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


class Screen(Protocol):
    """One socket's side of the conversation. It remembers what it has already shown.

    A `TableError` from any of these ends the conversation.
    """

    def update(self) -> str | None:
        """Return what has changed since the last call, if anything: at first, everything."""

    def heartbeat(self) -> str:
        """Return a message that changes nothing, to be sent after a silence."""

    async def handle(self, message: str) -> str | None:
        """Act on a message from the client, and return the reply if it needs one."""


async def serve_screen(
    websocket: WebSocket, live: LiveTable, player_id: str | None, screen: Screen
) -> None:
    """Like `follow_table`, but a refusal closes the socket with its code."""
    try:
        await follow_table(websocket, live, player_id, screen)
    except TableError as error:
        await close_with_error(websocket, error)


async def follow_table(
    websocket: WebSocket, live: LiveTable, player_id: str | None, screen: Screen
) -> None:
    """Serve an accepted socket until it closes or stalls. The player is connected meanwhile.

    Raise `TableError` if the socket meets a limit or the table is deleted.
    """
    allowed, address = services(websocket).limits, address_of(websocket.scope)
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
            live.require_present()
            await send(screen.update)

    async def fill_silences() -> None:
        """This also finds a send that is stuck, so that the others need no timer of their own."""
        while True:
            beat_after = sent_at
            await asyncio.sleep(beat_after + HEARTBEAT_SECONDS - time.monotonic())
            if sent_at == beat_after:
                async with asyncio.timeout(limits.STALL_SECONDS.maximum):
                    await send(screen.heartbeat)

    async def answer_messages() -> None:
        while True:
            message = await receive_text(websocket)
            allowed.messages.spend(this_socket)
            allowed.requests.spend(address)
            if (reply := await screen.handle(message)) is not None:
                # The reply is about the present table, so the client must see that first.
                await send(screen.update)
                await send(partial(str, reply))
            await asyncio.sleep(0)  # Nothing above need wait, so a flood could keep the loop.

    # A seat's oldest socket may be dead without our knowing, so it gives way to the newest.
    place = (
        allowed.spectators.hold(live)
        if player_id is None
        else allowed.seat_sockets.hold((live, player_id), evict_oldest=True)
    )
    with place as evicted, live.watch(player_id) as changed, SCREENS.track_inprogress():
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(push_changes(changed))
                tasks.create_task(answer_messages())
                tasks.create_task(fill_silences())
                await evicted.wait()
                raise limits.SEAT_SOCKETS.exceeded()
        except ExceptionGroup as group:
            _, unusual = group.split((WebSocketDisconnect, TimeoutError))
            if unusual and all(isinstance(error, TableError) for error in unusual.exceptions):
                raise unusual.exceptions[0] from None
            if unusual:
                raise


async def close_with_error(
    websocket: WebSocket, error: TableError, notice: str | None = None
) -> None:
    """Close an accepted socket with the error's code and words, after sending any `notice`."""
    reason = str(error).encode()[:_CLOSE_REASON_BYTES].decode(errors="ignore")
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):  # It is closed or stalled.
        async with asyncio.timeout(limits.STALL_SECONDS.maximum):
            if notice is not None:
                await websocket.send_text(notice)
            await websocket.close(close_code(error), reason)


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


def close_code(error: TableError) -> int:
    """Return 1013 (try again later) for a passing fault, or else 4000 plus the HTTP status."""
    status = status_of(error)
    return 1013 if status in (429, 503) else 4000 + status
