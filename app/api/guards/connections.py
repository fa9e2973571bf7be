"""Uvicorn's two protocols, with the limits that only the owner of a TCP connection can enforce.

Left alone, uvicorn waits for ever for a request's headers and keeps any amount of them. It also
flushes before closing, which never ends if the peer has stopped reading. It has no settings for
these, so this extends its internals, and pyproject.toml bounds its version.
"""

import asyncio
import socket
import struct
from contextlib import suppress
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory
from websockets.http11 import Request

from app.api.factory import API_PATH
from app.api.guards import limits
from app.api.guards.limits import GuardError, Limit

# Compressed, this many bytes can hold a megabyte of messages.
_CHUNK_BYTES = 1024

# This sends less than uvicorn's settings, in less time, with about as much memory for a socket.
_COMPRESSION = ServerPerMessageDeflateFactory(
    server_max_window_bits=13,
    client_max_window_bits=12,
    client_no_context_takeover=True,
    compress_settings={"level": 2, "memLevel": 4},
)


class _Deadline:
    """Aborts a connection after a limit's seconds, unless it is cancelled."""

    def __init__(self, transport: asyncio.Transport, limit: Limit) -> None:
        self._transport = transport
        self._limit = limit
        self._timer: asyncio.TimerHandle | None = None

    def start(self) -> None:
        if self._timer is None:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(self._limit.maximum, _abort, self._transport, self._limit)

    def cancel(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None


def _abort(transport: asyncio.Transport, limit: Limit) -> None:
    limit.exceeded()
    # Without a reset, the kernel would keep the unsent megabytes and go on offering them.
    with suppress(OSError):
        no_lingering = struct.pack("ii", 1, 0)
        connection = transport.get_extra_info("socket")
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, no_lingering)
    transport.abort()


class _DropsStalledPeers(asyncio.Protocol):
    def connection_made(self, transport: Any) -> None:
        # So that `pause_writing` is called as soon as the kernel's buffer is full.
        transport.set_write_buffer_limits(high=0)
        self._stall = _Deadline(transport, limits.STALL_SECONDS)
        super().connection_made(transport)

    def pause_writing(self) -> None:
        self._stall.start()
        super().pause_writing()

    def resume_writing(self) -> None:
        self._stall.cancel()
        super().resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stall.cancel()
        super().connection_lost(exc)


class GuardedHttp(_DropsStalledPeers, HttpToolsProtocol):
    _head_bytes: int | None = None
    """How much has come of a request's head, while one is unfinished."""

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._idle = _Deadline(transport, limits.HEAD_SECONDS)
        self._idle.start()

    def connection_lost(self, exc: Exception | None) -> None:
        self._idle.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        super().data_received(data)
        if self.transport.is_closing() or self not in self.connections:  # It may be a socket now.
            return
        if (self._head_bytes or 0) > limits.HEAD_BYTES.maximum:
            super().send_400_response(str(limits.HEAD_BYTES.exceeded()))
        elif self.cycle is None or self.cycle.response_complete:
            # These bytes have stopped uvicorn's own timer without making a request.
            self._idle.start()

    def on_message_begin(self) -> None:
        self._head_bytes = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        self._idle.cancel()
        size = len(self.url) + sum(len(name) + len(value) for name, value in self.headers)
        try:
            limits.HEAD_BYTES.check(size)
        except GuardError as error:
            self.send_400_response(str(error))
            raise  # The only way to stop the parser.
        super().on_headers_complete()

    def send_400_response(self, msg: str) -> None:
        if not self.transport.is_closing():
            super().send_400_response(msg)


class GuardedWebSocket(_DropsStalledPeers, WebSocketsSansIOProtocol):
    """Decompresses messages only as fast as the app takes them."""

    _unparsed = b""

    def handle_connect(self, event: Request) -> None:
        # Compressing saves a phone's data. For a script it would cost more than the rules do.
        is_script = f"{API_PATH}/" in event.path
        # Safari, which every browser on an iPhone is inside, has dropped compressed sockets.
        agent = " ".join(event.headers.get_all("User-Agent"))
        is_safari = "AppleWebKit" in agent and "Chrome/" not in agent
        self.conn.available_extensions = [] if is_script or is_safari else [_COMPRESSION]
        super().handle_connect(event)

    def data_received(self, data: bytes) -> None:
        self._unparsed += data
        self._parse()

    async def receive(self) -> Any:
        message = await super().receive()
        self._parse()
        return message

    def _parse(self) -> None:
        while self._unparsed and not self.read_paused and not self.transport.is_closing():
            chunk, self._unparsed = self._unparsed[:_CHUNK_BYTES], self._unparsed[_CHUNK_BYTES:]
            super().data_received(chunk)
            # Pings are answered whether or not the peer reads the answers.
            if self.transport.get_write_buffer_size() > limits.UNREAD_BYTES.maximum:
                _abort(self.transport, limits.UNREAD_BYTES)
