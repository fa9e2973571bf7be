"""Screens that stop reading or answering, over real TCP."""

from contextlib import suppress

import psutil
from websockets.frames import Opcode

from app.api.guards import limits
from support.waiting import eventually
from tests.api.guards.wire import deaf_socket, frame, json_socket


def server_side_of(server, client):
    """Return a function that says whether the server or its kernel still has the connection."""
    port = client.getsockname()[1]

    def remains():
        peers = [protocol.client for protocol in list(server.server_state.connections)]
        peers += [c.raddr for c in psutil.net_connections() if c.laddr.port == server.port]
        return ("127.0.0.1", port) in peers

    assert remains()
    return remains


def send_until_cut(client, data):
    with suppress(ConnectionError):
        for _ in range(20_000):
            client.sendall(data)
        raise AssertionError("The server never cut the connection.")


def test_a_screen_that_stops_reading_is_cut_off_with_its_buffers(server, api, lower):
    lower(limits.STALL_SECONDS, 0.5)
    host, guest = api.lobby()
    with deaf_socket(server, guest) as stalled:
        remains = server_side_of(server, stalled)

        # Each refusal quotes the key, and so they fill the line.
        send_until_cut(stalled, frame({"key": "k" * 15_000}))

        eventually(lambda: not remains())
    eventually(lambda: not host.snapshot()["seats"][1]["connected"])


def test_a_stalled_screen_holds_up_nobody(server, api, home):
    host, guest = api.lobby()
    with deaf_socket(server, guest) as stalled, json_socket(server, host, home) as phone:
        stalled.settimeout(0.2)
        with suppress(TimeoutError):
            send_until_cut(stalled, frame({"key": "k" * 15_000}))

        host.send("POST", "/start")

        phone.until(lambda push: push["status"] == "playing")


def test_unread_answers_to_pings_do_not_pile_up(server, api, lower):
    lower(limits.UNREAD_BYTES, 10_000)
    with deaf_socket(server, api.lobby(1)[0]) as pinger:
        remains = server_side_of(server, pinger)

        send_until_cut(pinger, frame("p" * 120, Opcode.PING) * 100)

        eventually(lambda: not remains())


def test_a_dead_socket_is_noticed_by_its_silence(server, api, monkeypatch):
    host, guest = api.lobby()
    monkeypatch.setattr(server.config, "ws_ping_interval", 0.7)
    monkeypatch.setattr(server.config, "ws_ping_timeout", 0.7)
    with deaf_socket(server, guest) as dead:
        unread = bytearray()
        eventually(lambda: unread.extend(dead.recv(4096)) or b"ping timeout" in unread)

        assert b'"name":"Bo","bot":false,"connected":true' in unread
        eventually(lambda: not host.snapshot()["seats"][1]["connected"])
