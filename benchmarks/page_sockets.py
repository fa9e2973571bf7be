"""Tap-to-TV time on loopback, and the server's memory with one table.

    python -m benchmarks.serving [--moves N]

Four phones and a TV hold the sockets that the real pages use, and play random games. A move is
timed from a phone sending it until the TV has the HTML of the new version, so the time includes
the commit but not a browser's drawing.
"""

import json
import re
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from random import Random
from socket import socket

import click
import httpx
import psutil
from websockets.sync.client import ClientConnection, connect

from tests.json_client import Api, Seat, next_move
from tests.live_server import PATIENCE_SECONDS, LiveServer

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


@click.command(help=__doc__)
@click.option("--moves", default=1000, type=click.IntRange(min=2), help="Time at least this many.")
def main(moves: int) -> None:
    rng = Random(0)
    with (
        tempfile.TemporaryDirectory() as folder,
        LiveServer(Path(folder), "--no-rate-limits") as server,
        Api(server.url) as api,
    ):
        process = psutil.Process(server.process.pid)
        idle = process.memory_info().rss
        first_game = [(s, process.memory_info().rss) for s in timed_game(server, api, rng)]
        seconds = [taken for taken, _ in first_game]
        while len(seconds) < moves:
            seconds += timed_game(server, api, rng)

    milliseconds = statistics.quantiles([s * 1000 for s in seconds], n=100, method="inclusive")
    busy = max(memory for _, memory in first_game)
    print(
        f"Tap to TV over {len(seconds)} moves, {PLAYERS} phones: "
        f"p50 {milliseconds[49]:.1f} ms, p99 {milliseconds[98]:.1f} ms"
    )
    print(f"Server memory (RSS): {idle / 1e6:.0f} MB idle, {busy / 1e6:.0f} MB with one table")


if __name__ == "__main__":
    main()
