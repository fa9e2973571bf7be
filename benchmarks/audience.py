"""What an audience costs the server, by its size.

    python -m benchmarks.audience

Each guest has a page's socket. The figures are the server's CPU time, and the last line compares
the largest audience's with those of one a quarter its size: 4 times would be linear.
"""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from itertools import count, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil

from benchmarks.page_sockets import PLAYERS, await_version, page_socket
from support.json_client import Api, Seat, next_move
from support.live_server import LiveServer

SIZES = (0, 50, 100, 200)
MOVES = 30
MESSAGES = 10
CHEER_SECONDS = 4
SETTLE_SECONDS = 0.3
CHEER = json.dumps({"do": "cheer", "emoji": 0, "times": 5})


def costs(server: LiveServer, api: Api, size: int) -> list[float]:
    """Return the milliseconds for a move, a chat message, and a second in which all cheer."""
    seats, rng = api.game(PLAYERS, tokens_needed=30), Random(0)
    process = psutil.Process(server.process.pid)

    def cost_of(step: Callable[[], object], times: int) -> float:
        time.sleep(SETTLE_SECONDS)
        before = sum(process.cpu_times()[:2])
        for _ in range(times):
            step()
        time.sleep(SETTLE_SECONDS)
        return 1000 * (sum(process.cpu_times()[:2]) - before) / times

    with ExitStack() as sockets:
        people = [*seats, seats[0].spectator(), *islice(_guests(seats[0]), size)]
        screens = [sockets.enter_context(page_socket(server, person)) for person in people]

        def move() -> None:
            seat, action = next_move(seats, rng)
            version = seat.act(action["id"]).json()["version"]
            for screen in screens:
                await_version(screen, version)

        def chat() -> None:
            seats[0].send("POST", "/messages", {"text": "Stomp it!"}).raise_for_status()
            time.sleep(SETTLE_SECONDS)

        def cheer() -> None:
            for screen in screens[PLAYERS + 1 :]:
                screen.send(CHEER)
                time.sleep(1 / size)

        return [cost_of(move, MOVES), cost_of(chat, MESSAGES), cost_of(cheer, CHEER_SECONDS)]


def _guests(host: Seat) -> Iterator[Seat]:
    for number in count():
        joined = host.send("POST", "/audience", {"name": f"Guest {number}"}).raise_for_status()
        yield Seat(host.api, host.code, joined.json()["token"])


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        LiveServer(Path(folder), "--no-rate-limits") as server,
        Api(server.url) as api,
    ):
        costs(server, api, 1)  # It compiles the templates.
        by_size = {size: costs(server, api, size) for size in SIZES}
    print(f"{'guests':>8}{'a move':>10}{'a message':>12}{'a second of cheers':>22}")
    for size, (move, message, cheers) in by_size.items():
        print(f"{size:8}{move:7.1f} ms{message:9.1f} ms{cheers:19.1f} ms")
    ratios = (large / small for large, small in zip(by_size[200], by_size[50], strict=True))
    print("200 against 50: " + ", ".join(f"{ratio:.1f}x" for ratio in ratios))


if __name__ == "__main__":
    main()
