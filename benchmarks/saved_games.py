"""Start-up time and idle memory with many saved games, as ratios to a server with none.

    python -m benchmarks.saved_games [--games N] [--versions N] [--rounds N]

Each game is a copy of a real one, paused in mid-card. To spare the disk it keeps only its latest
few versions, unless --versions is 0. The two servers take turns to start, and each is timed from
its launch until /healthz answers.
"""

import shutil
import statistics
import tempfile
import time
from pathlib import Path

import click

from app.store.database import open_database
from benchmarks.load.server import usage_of
from support.json_client import Api, Seat
from support.live_server import LiveServer
from support.saved_games import save_games

SETTLING_SECONDS = 1
SAMPLE_GAMES = 200


def start_up(server: LiveServer) -> tuple[float, float]:
    """Return the seconds that it took, and the bytes of memory that it then holds."""
    launched = time.perf_counter()
    with server:
        seconds = time.perf_counter() - launched
        time.sleep(SETTLING_SECONDS)
        return seconds, usage_of(server).rss_kb * 1024


def database_bytes(data_dir: Path) -> int:
    return (data_dir / "kaijus.db").stat().st_size


def require_room(games: int, versions: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        save_games(Path(folder), SAMPLE_GAMES, versions)
        # Twice over, because the copies pass through the write-ahead log.
        needed = 2 * database_bytes(Path(folder)) * games / SAMPLE_GAMES
        if needed > shutil.disk_usage(folder).free:
            raise click.ClickException(
                f"That needs about {needed / 1e9:.0f} GB of disk. Try fewer --games or --versions."
            )


@click.command(help=__doc__)
@click.option("--games", default=100_000, type=click.IntRange(1, 1_000_000))
@click.option("--versions", default=3, type=click.IntRange(min=0), help="Of each game; 0 for all.")
@click.option("--rounds", default=7, type=click.IntRange(min=1))
def main(games: int, versions: int, rounds: int) -> None:
    require_room(games, versions)
    with tempfile.TemporaryDirectory() as none, tempfile.TemporaryDirectory() as many:
        empty, full = LiveServer(Path(none)), LiveServer(Path(many))
        open_database(empty.data_dir).dispose()
        codes = save_games(full.data_dir, games, versions)
        with full, Api(full.url) as api:
            assert Seat(api, codes[-1]).snapshot()["status"] == "playing"
        size = database_bytes(full.data_dir)
        pairs = [(start_up(empty), start_up(full)) for _ in range(rounds)]

    kept = f"its latest {versions} versions" if versions else "all its versions"
    print(f"{games:,} saved games in {size / 1e6:,.0f} MB; medians of {rounds} rounds")
    print(f"Each game: {size / games / 1e3:.1f} kB, with {kept}")
    for index, (measure, unit, scale) in enumerate([("Start-up", "s", 1), ("Memory", "MB", 1e6)]):
        ratio = statistics.median(many[index] / none[index] for none, many in pairs)
        base = statistics.median(none[index] for none, _ in pairs) / scale
        print(f"{measure}: {ratio:.2f} times that with none ({base:.1f} {unit})")


if __name__ == "__main__":
    main()
