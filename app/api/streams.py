"""Lets a socket's handler answer a plain request, for a browser whose sockets don't get through.

The request's body, if it has one, is the only message that the handler receives. The response is
an event stream of what it sends, and last the code with which it closes. static/js/transports.js
is the other end.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from fastapi import Response, WebSocket
from starlette.types import Message, Receive, Scope, Send

from app.api.dependencies import services
from app.api.rate_limits import address_of

STREAM_SECONDS = 60
"""There are no pings to find a dead phone, so a live one has to come back this often."""
OVERLAP_SECONDS = 3
"""It stays open while the next one opens, or its player would seem to look away."""
_NORMAL_END = 1000
_HEADERS = [(b"content-type", b"text/event-stream"), (b"x-accel-buffering", b"no")]


class SocketAsStream(Response):
    def __init__(self, handler: Callable[[WebSocket], Awaitable[None]], body: bytes) -> None:
        super().__init__()
        self._handler = handler
        self._unread: list[Message] = [{"type": "websocket.connect"}]
        if body:
            self._unread.append({"type": "websocket.receive", "bytes": body})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        code = _NORMAL_END

        async def send_event(text: str, *, is_last: bool = False) -> None:
            event = f"data: {text}\n\n".encode()
            await send({"type": "http.response.body", "body": event, "more_body": not is_last})

        async def from_client() -> Message:
            if self._unread:
                return self._unread.pop(0)
            await receive()  # After the body, only the disconnection can come.
            return {"type": "websocket.disconnect", "code": _NORMAL_END}

        async def to_client(message: Message) -> None:
            nonlocal code
            match message["type"]:
                case "websocket.accept":
                    await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
                case "websocket.send":
                    await send_event(message["text"])
                case "websocket.close":
                    code = message["code"]

        async def ask_for_renewal() -> None:
            await asyncio.sleep(STREAM_SECONDS)
            await send_event(str(_NORMAL_END))

        websocket = WebSocket({**scope, "type": "websocket"}, from_client, to_client)
        with services(websocket).limits.open_socket(address_of(scope)), suppress(TimeoutError):
            renewal = asyncio.create_task(ask_for_renewal())
            try:
                async with asyncio.timeout(STREAM_SECONDS + OVERLAP_SECONDS):
                    await self._handler(websocket)
            finally:
                renewal.cancel()
        await send_event(str(code), is_last=True)
