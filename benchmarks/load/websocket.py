"""A websocket client with no task, queue or timer of its own."""

import asyncio
import time
from collections.abc import Mapping
from typing import Protocol

from websockets.client import ClientProtocol
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from benchmarks.load.line import HOST, Line


class Listener(Protocol):
    def opened(self) -> None: ...

    def received(self, message: bytes, arrived_at: float) -> None: ...

    def lost(self, reason: object) -> None: ...


class WebSocket(asyncio.Protocol):
    """It offers permessage-deflate on the same terms as a browser."""

    def __init__(
        self, line: Line, path: str, headers: Mapping[str, str], listener: Listener
    ) -> None:
        self._line = line
        self._listener = listener
        self._protocol = ClientProtocol(
            parse_uri(f"ws://{HOST}:{line.port}{path}"),
            extensions=[ClientPerMessageDeflateFactory()],
        )
        self._handshake = self._protocol.connect()
        self._handshake.headers.update(headers)
        self._unfinished = b""

    async def connect(self) -> None:
        await asyncio.get_running_loop().create_connection(lambda: self, HOST, self._line.port)

    def send(self, message: bytes) -> None:
        self._protocol.send_text(message)
        self._flush()

    def close(self) -> None:
        self._transport.close()

    def connection_made(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._protocol.send_request(self._handshake)
        self._flush()

    def data_received(self, data: bytes) -> None:
        arrived_at = time.perf_counter()
        self._line.bytes_received += len(data)
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if not isinstance(event, Frame):
                self._end_handshake()
            elif event.opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT):
                self._unfinished += event.data
                if event.fin:
                    message, self._unfinished = self._unfinished, b""
                    self._listener.received(message, arrived_at)
        self._flush()  # The protocol answers pings and goodbyes by itself.

    def connection_lost(self, exc: Exception | None) -> None:
        protocol = self._protocol
        self._listener.lost(protocol.handshake_exc or protocol.close_rcvd or exc or "no goodbye")

    def _end_handshake(self) -> None:
        if self._protocol.handshake_exc:
            self.close()
        else:
            self._listener.opened()

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            if data:
                self._transport.write(data)
            else:  # The protocol's sign for the end of the stream.
                self.close()
