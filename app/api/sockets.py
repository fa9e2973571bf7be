"""Keeps one websocket in step with a table. Pages and JSON clients share this.

Nothing is queued. A socket's sender wakes when the table changes and sends what is true by then,
so a slow screen skips versions, delays nobody and takes no more memory than a quick one.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Protocol

from fastapi import WebSocket, WebSocketDisconnect

from app.api.errors import status_of
from app.tables.errors import TableError
from app.tables.live import LiveTable

HEARTBEAT_SECONDS = 10
SEND_TIMEOUT_SECONDS = 20


class Screen(Protocol):
    """One socket's side of the conversation. It remembers what it has already shown."""

    def update(self) -> str | None:
        """Return what has changed since the last call, if anything: at first, everything."""

    def heartbeat(self) -> str:
        """Return a message that changes nothing, to be sent after a silence."""

    async def handle(self, message: str) -> str | None:
        """Act on a message from the client, and return the reply if it needs one."""


async def serve_screen(
    websocket: WebSocket, live: LiveTable, player_id: str | None, screen: Screen
) -> None:
    """Serve an accepted socket until it closes or stalls. The player is connected meanwhile."""
    sending = asyncio.Lock()

    async def send(compose: Callable[[], str | None]) -> None:
        async with asyncio.timeout(SEND_TIMEOUT_SECONDS), sending:
            if (message := compose()) is not None:
                await send_text(websocket, message)

    async def push_changes(changed: asyncio.Event) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT_SECONDS):
                    await changed.wait()
            compose = screen.update if changed.is_set() else screen.heartbeat
            changed.clear()
            await send(compose)

    async def answer_messages() -> None:
        while True:
            if (reply := await screen.handle(await receive_text(websocket))) is not None:
                # The reply is about the present table, so the client must see that first.
                await send(screen.update)
                await send(partial(str, reply))

    with live.watch(player_id) as changed:
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(push_changes(changed))
                tasks.create_task(answer_messages())
        except* (WebSocketDisconnect, TimeoutError):
            pass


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
