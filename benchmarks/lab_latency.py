"""Tap-to-TV time at a live table, with and without a run in the balance lab.

    python -m benchmarks.lab_latency [--moves N]

One server takes turns: a game with the lab idle, and a game during a run whose page is polled as a
browser polls it. So whatever else the machine is doing falls on both alike. A move is timed from
a phone's tap until the TV has it.
"""

import re
import statistics
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from random import Random

import click
import psutil

from app.api.admin.lab import PRESETS
from benchmarks.page_sockets import timed_game
from support.admin_client import Admin
from support.json_client import Api
from support.live_server import PATIENCE_SECONDS, LiveServer

POLL_SECONDS = 2


def wait_until(is_true: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not is_true():
        if time.monotonic() > deadline:
            raise click.ClickException("The lab didn't start or stop in time.")
        time.sleep(0.2)


@contextmanager
def lab_run(server: LiveServer, admin: Admin, lab: str) -> Iterator[None]:
    """The bots are playing throughout, and their process is gone afterwards."""

    def watch() -> None:
        while not over.is_set():
            admin.get(lab).raise_for_status()
            over.wait(POLL_SECONDS)

    over = threading.Event()
    started = admin.post(lab, data={"games": max(PRESETS)}).raise_for_status()
    run_id = re.search(r'name="run" value="(\w+)"', started.text)[1]
    wait_until(lambda: 'class="plot"' in admin.get(lab).text)
    children = psutil.Process(server.process.pid).children()
    worker = max(children, key=lambda child: child.cpu_times().user)
    with ThreadPoolExecutor(1) as browser:
        watching = browser.submit(watch)
        try:
            yield
        finally:
            over.set()
        watching.result()
    if not worker.is_running():
        raise click.ClickException("The run ended before the game did.")
    admin.post(f"{lab}/cancel", data={"run": run_id}).raise_for_status()
    wait_until(lambda: not worker.is_running())


def p50_and_p99(seconds: list[float]) -> tuple[float, float]:
    milliseconds = statistics.quantiles([s * 1000 for s in seconds], n=100, method="inclusive")
    return milliseconds[49], milliseconds[98]


@click.command(help=__doc__)
@click.option("--moves", default=1000, type=click.IntRange(min=2), help="At least, of each kind.")
def main(moves: int) -> None:
    rng, idle, busy = Random(0), [], []
    with (
        tempfile.TemporaryDirectory() as folder,
        LiveServer(Path(folder), "--no-rate-limits") as server,
        Api(server.url) as api,
        Admin(server.url) as admin,
    ):
        lab = admin.post("/admin/sets/space/copy", data={"name": "Timed"}).url.path + "/lab"
        list(timed_game(server, api, rng))  # The first game also compiles the templates.
        while min(len(idle), len(busy)) < moves:
            idle += timed_game(server, api, rng)
            with lab_run(server, admin, lab):
                busy += timed_game(server, api, rng)

    for label, seconds in (("Lab idle", idle), ("Lab running", busy)):
        p50, p99 = p50_and_p99(seconds)
        print(f"{label + ':':<13}p50 {p50:.1f} ms, p99 {p99:.1f} ms, over {len(seconds)} moves")
    p50, p99 = (b / a for a, b in zip(p50_and_p99(idle), p50_and_p99(busy), strict=True))
    print(f"Running / idle: p50 {p50:.2f}x, p99 {p99:.2f}x")


if __name__ == "__main__":
    main()
