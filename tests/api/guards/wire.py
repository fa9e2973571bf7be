"""Clients that can misbehave."""

import json
import socket
from contextlib import contextmanager, suppress

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from support.json_client import Socket
from support.live_server import PATIENCE_SECONDS


def dial(server, path, headers=None):
    url = f"ws://127.0.0.1:{server.port}{path}"
    return connect(url, additional_headers=headers, proxy=None, max_queue=None)


@contextmanager
def json_socket(server, seat, headers, *, hello=True):
    """Like `Seat.socket`, from an address of the test's choice."""
    with dial(server, f"/api/v1/tables/{seat.code}/ws", headers) as connection:
        if hello:
            with suppress(ConnectionClosed):
                connection.send(json.dumps({"token": seat.token}))
        yield Socket(connection)


def closing(connection):
    """Read to the end, and return the server's close frame."""
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        for _ in range(2_000):
            connection.recv(PATIENCE_SECONDS)
    return closed.value.rcvd


def tcp(server):
    return socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS)


def read_to_end(connection):
    received = b""
    with suppress(ConnectionError):
        while chunk := connection.recv(65_536):
            received += chunk
    return received


def frame(message, opcode=Opcode.TEXT):
    return Frame(opcode, json.dumps(message).encode()).serialize(mask=True)


@contextmanager
def deaf_socket(server, seat):
    """A JSON socket that reads nothing after its handshake, so it answers no pings either."""
    with tcp(server) as connection:
        connection.sendall(
            f"GET /api/v1/tables/{seat.code}/ws HTTP/1.1\r\nHost: here\r\n"
            "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )
        assert connection.recv(4096).startswith(b"HTTP/1.1 101")
        connection.sendall(frame({"token": seat.token}))
        yield connection
