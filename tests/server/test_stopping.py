import re
import socket
import sqlite3
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing, suppress
from random import Random

import httpx
import pytest
from websockets import ConnectionClosed

from support.databases import names_in, sql
from support.json_client import Api, next_move
from support.live_server import PATIENCE_SECONDS, LiveServer

SERVICE_RESTART = 1012
NO_CLEANUP_TIME = (
    sys.executable,
    "-c",
    "from app import cli; from app.server import serving; serving.CLEANUP_SECONDS = 0; cli.main()",
)


def stalled_requests(server, seat):
    """A body that never ends, answers that are never read, and a websocket that is never read."""
    page = httpx.get(f"{server.url}/t/{seat.code}/tv", trust_env=False).text
    script = re.search(r'src="([^"]+idiomorph[^"]*)"', page)[1]
    host = f"HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\n"
    return [
        f"POST /api/v1/tables {host}Content-Type: application/json\r\nContent-Length: 99\r\n\r\n{{",
        f"GET {script} {host}\r\n" * 300,
        f"GET /t/{seat.code}/ws {host}Upgrade: websocket\r\nConnection: Upgrade\r\n"
        f"Origin: {server.url}\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
    ]


def play_until_cut_off(api, under_way):
    """Return each table's last answered version."""
    answered, rng = {}, Random(0)
    with suppress(httpx.TransportError):
        while True:
            seats = api.game()
            while move := next_move(seats, rng):
                answer = move[0].act(move[1]["id"]).raise_for_status()
                answered[seats[0].code] = answer.json()["version"]
                under_way.set()
    return answered


def test_sigterm_stops_a_busy_server_cleanly(tmp_path):
    with ExitStack() as stack:
        pool = stack.enter_context(ThreadPoolExecutor())
        server = stack.enter_context(LiveServer(tmp_path, "--no-rate-limits"))
        api = stack.enter_context(Api(server.url))
        hosts = [api.lobby(1)[0] for _ in range(3)]
        for host in hosts * 4:
            host.send("POST", "/bots").raise_for_status()
        listening = stack.enter_context(hosts[0].socket())
        for request in stalled_requests(server, hosts[0]):
            stalled = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            stalled.sendall(request.encode())
        under_way = threading.Event()
        playing = pool.submit(play_until_cut_off, api, under_way)
        assert under_way.wait(PATIENCE_SECONDS)
        for host in hosts:
            host.send("POST", "/start").raise_for_status()

        server.stop()

        answered = playing.result()
        with pytest.raises(ConnectionClosed) as closed:
            listening.until(lambda _message: False, limit=1000)

    assert server.process.returncode == 0
    assert closed.value.rcvd.code == SERVICE_RESTART
    assert "Traceback" not in server.output
    assert f"INFO [{hosts[0].code}] " in server.output
    assert server.output.endswith("INFO Stopped\n")
    assert names_in(server.data_dir) == ["kaijus.db"]
    stored = sql(
        server.data_dir / "kaijus.db", "SELECT code, max(version) FROM versions GROUP BY 1"
    )
    assert answered.items() <= set(stored)


def test_a_move_that_a_stop_cuts_short_is_told_so_in_json(tmp_path):
    with LiveServer(tmp_path) as server, Api(server.url) as api, ThreadPoolExecutor() as pool:
        seat, action = next_move(api.game(), Random(0))
        with closing(sqlite3.connect(server.data_dir / "kaijus.db")) as squatter:
            squatter.execute("BEGIN IMMEDIATE")
            held_up = pool.submit(seat.act, action["id"])
            assert not wait([held_up], timeout=0.5).done
            stopping = pool.submit(server.stop)
            answer = held_up.result()
        stopping.result()

    assert answer.status_code == 503
    assert "may or may not be saved" in answer.json()["detail"]
    assert "Traceback" not in server.output


def test_a_locked_database_does_not_hold_up_the_stop(tmp_path):
    with LiveServer(tmp_path, command=NO_CLEANUP_TIME) as server, Api(server.url) as api:
        file = server.data_dir / "kaijus.db"
        seat, action = next_move(api.game(), Random(0))
        version = seat.snapshot()["version"]
        with closing(sqlite3.connect(file)) as squatter, seat.socket() as phone:
            phone.receive()
            squatter.execute("BEGIN IMMEDIATE")
            phone.send({"action": action["id"], "key": "held up"})
            assert seat.snapshot()["version"] == version

            server.stop()

    assert server.process.returncode == 0
    assert "Stopped without waiting" in server.output
    assert sql(file, "SELECT max(version) FROM versions") == [(version,)]
