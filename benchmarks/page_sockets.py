"""Simple clients for the pages' sockets, for benchmarks that need only a table or two."""

import json
import re
import time
from collections.abc import Iterator
from contextlib import ExitStack
from random import Random
from socket import socket

import httpx
from websockets.sync.client import ClientConnection, connect

from support.json_client import Api, Seat, next_move
from support.live_server import PATIENCE_SECONDS, LiveServer

PLAYERS = 4


def page_socket(server: LiveServer, seat: Seat, sock: socket | None = None) -> ClientConnection:
    """Connect as a browser does after following the seat's private link, or else as the TV."""
    url, headers = f"ws://127.0.0.1:{server.port}/t/{seat.code}/ws", {}
    if seat.token:
        opened = httpx.get(f"{server.url}/t/{seat.code}/seat/{seat.token}", trust_env=False)
        url += "?" + httpx.URL(opened.headers["Location"]).query.decode()
        headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in opened.cookies.items())
    return connect(url, sock=sock, additional_headers=headers, proxy=None, max_queue=None)


def await_version(screen: ClientConnection, version: int) -> None:
    while True:
        shown = re.search(r'data-version=\\"(\d+)', screen.recv(PATIENCE_SECONDS))
        if shown and int(shown[1]) >= version:
            return


def timed_game(server: LiveServer, api: Api, rng: Random) -> Iterator[float]:
    """Play a whole game, and yield the seconds that each move took to reach the TV."""
    seats = api.game(PLAYERS)
    version = seats[0].snapshot()["version"]
    with ExitStack() as sockets:
        phones = {seat: sockets.enter_context(page_socket(server, seat)) for seat in seats}
        tv = sockets.enter_context(page_socket(server, seats[0].spectator()))
        await_version(tv, version)
        while move := next_move(seats, rng):
            seat, action = move
            tap = json.dumps({"do": "act", "action": action["id"], "seen": version})
            version += 1
            tapped = time.perf_counter()
            phones[seat].send(tap)
            await_version(tv, version)
            yield time.perf_counter() - tapped
            for phone in phones.values():
                await_version(phone, version)
