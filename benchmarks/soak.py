"""Make tables and abandon them, and see whether the server comes back to its warm start.

    python -m benchmarks.soak [--tables N]

Half are lobbies and half are started games, two in five of those with a bot. A quarter of all have
a phone, a TV or a JSON client whose socket is cut without a goodbye. The warm start is measured
after 200 such tables have come and gone. Tables leave memory as they would in use, except that the
last ones are spared the five minutes' wait. It fails if anything has grown by more than 10%.
"""

import re
import signal
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from random import Random
from socket import SHUT_RDWR
from typing import NamedTuple

import click
import psutil

from benchmarks.page_sockets import page_socket
from support.json_client import Api, next_move
from support.live_server import PATIENCE_SECONDS, LiveServer

WARM_UP = 200
MOST_GROWTH = 1.1
SETTLING_SECONDS = 7
"""Longer than the server keeps an idle HTTP connection."""


class Reading(NamedTuple):
    megabytes: float
    tasks: int
    sockets: int
    descriptors: int
    tables: int


def abandon_a_table(server: LiveServer, api: Api, number: int) -> None:
    rng = Random(number)
    seats = api.lobby(2)
    if number % 2:
        if number % 5 < 2:
            seats[0].send("POST", "/bots").raise_for_status()
        seats[0].send("POST", "/start").raise_for_status()
        if move := next_move(seats, rng):
            move[0].act(move[1]["id"])
    if rng.random() < 0.25:
        seat = rng.choice([seats[0], seats[0].spectator()])
        with page_socket(server, seat) if rng.random() < 0.5 else seat.socket() as opened:
            connection = getattr(opened, "connection", opened)
            connection.recv(PATIENCE_SECONDS)
            connection.socket.shutdown(SHUT_RDWR)


def read(server: LiveServer) -> Reading:
    asked_at = len(server.output)
    server.process.send_signal(signal.SIGUSR1)
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (counts := re.search(r"tasks=(\d+) tables=(\d+)\n", server.output[asked_at:])):
        if time.monotonic() > deadline:
            raise click.ClickException("The server has stopped answering.")
        time.sleep(0.05)
    process = psutil.Process(server.process.pid)
    return Reading(
        process.memory_info().rss / 1e6,
        int(counts[1]),
        len(process.net_connections("all")),
        process.num_fds(),
        int(counts[2]),
    )


def soak(server: LiveServer, numbers: Iterable[int]) -> tuple[Reading, Reading]:
    """Return the highest readings on the way, and those once the server has come to rest."""
    readings = []
    with Api(server.url) as api, click.progressbar(numbers, file=sys.stderr) as progress:
        for number in progress:
            abandon_a_table(server, api, number)
            if number % 100 == 99:
                readings.append(read(server))
    readings.append(read(server))
    for _ in range(SETTLING_SECONDS):
        server.process.send_signal(signal.SIGUSR2)
        time.sleep(1)
    return Reading(*map(max, zip(*readings, strict=True))), read(server)


@click.command(help=__doc__)
@click.option("--tables", default=10_000, type=click.IntRange(min=1), help="How many to abandon.")
def main(tables: int) -> None:
    command = (sys.executable, "-m", "benchmarks.soak_server")
    with (
        tempfile.TemporaryDirectory() as folder,
        LiveServer(Path(folder), "--no-rate-limits", command=command) as server,
    ):
        _, warm = soak(server, range(WARM_UP))
        peak, end = soak(server, range(WARM_UP, WARM_UP + tables))

    print(f"{f'{tables:,} tables':<14}{'warm':>8}{'peak':>8}{'end':>8}{'end/warm':>10}")
    for what, first, most, last in zip(Reading._fields, warm, peak, end, strict=True):
        ratio = f"{last / first:.2f}" if first else ""
        print(f"{what:<14}{first:>8.0f}{most:>8.0f}{last:>8.0f}{ratio:>10}")
    sys.exit(any(last > first * MOST_GROWTH for first, last in zip(warm, end, strict=True)))


if __name__ == "__main__":
    main()
