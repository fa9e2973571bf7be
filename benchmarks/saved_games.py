"""Start-up time and idle memory with many saved games, as ratios to a server with none.

    python -m benchmarks.saved_games [--games N] [--rounds N]

Each game is a copy of a real one, paused in mid-card, with all its versions. The two servers take
turns to start, and each is timed from its launch until /healthz answers.
"""

import statistics
import tempfile
import time
from pathlib import Path

import click
import psutil

from app.store.database import open_database
from tests.json_client import Api, Seat
from tests.live_server import LiveServer
from tests.saved_games import save_games

SETTLING_SECONDS = 1


def start_up(server: LiveServer) -> tuple[float, int]:
    """Return the seconds that it took, and the bytes of memory that it then holds."""
    launched = time.perf_counter()
    with server:
        seconds = time.perf_counter() - launched
        time.sleep(SETTLING_SECONDS)
        return seconds, psutil.Process(server.process.pid).memory_info().rss


@click.command(help=__doc__)
@click.option("--games", default=10_000, type=click.IntRange(1, 50_000))
@click.option("--rounds", default=7, type=click.IntRange(min=1))
def main(games: int, rounds: int) -> None:
    with tempfile.TemporaryDirectory() as none, tempfile.TemporaryDirectory() as many:
        empty, full = LiveServer(Path(none)), LiveServer(Path(many))
        open_database(empty.data_dir).dispose()
        codes = save_games(full.data_dir, games)
        with full, Api(full.url) as api:
            assert Seat(api, codes[-1]).snapshot()["status"] == "playing"
        size = (full.data_dir / "kaijus.db").stat().st_size
        pairs = [(start_up(empty), start_up(full)) for _ in range(rounds)]

    print(f"{games} saved games in {size / 1e6:.0f} MB, medians of {rounds} rounds")
    for index, (measure, unit, scale) in enumerate([("Start-up", "s", 1), ("Memory", "MB", 1e6)]):
        ratio = statistics.median(many[index] / none[index] for none, many in pairs)
        base = statistics.median(none[index] for none, _ in pairs) / scale
        print(f"{measure}: {ratio:.2f} times that with none ({base:.1f} {unit})")


if __name__ == "__main__":
    main()
