"""What many live tables cost the installed server, on 127.0.0.1.

At each table four people and a TV play real games at random. A move is timed from its tap until
the last of the five screens has it. A run fails on any refusal, or if a screen is left behind.
"""

import resource
import signal
from functools import partial
from itertools import chain, zip_longest
from pathlib import Path

import click

from app.settings import Settings
from benchmarks.load import bots, long_game, measure, restart
from benchmarks.load.measure import Load
from benchmarks.load.peers import PEERS, run_peer
from benchmarks.load.report import Ratio, report
from benchmarks.load.rounds import Rounds
from benchmarks.load.screens import SCREENS
from benchmarks.load.targets import TARGETS

OPEN_FILES = 10_000
LIKE_FOR_LIKE = "boardgameio-flatfile"
COSTS_OF_A_MOVE = ("cpu_ms_per_move", "p50_ms", "bytes_per_move")

option = partial(click.option, show_default=True)
count_option = partial(option, type=click.IntRange(min=1))
tables_option = count_option("--tables", default=100)
few_option = count_option("--few", default=100, help="Tables.")
many_option = count_option("--many", default=1000, help="Tables.")
rounds_option = count_option("--rounds", default=3)
rate_option = option(
    "--rate", default=200.0, type=click.FloatRange(min=0), help="Moves/s in all; 0 is flat out."
)
seconds_option = option("--seconds", default=10.0, type=click.FloatRange(min=1))
socket_option = option("--socket", default="page", type=click.Choice(list(SCREENS)))
previews_option = option("--previews", is_flag=True, help="Phones ask for previews as well.")
json_option = option("--json", "as_json", is_flag=True, help="Print one JSON object.")


@click.group(help=__doc__)
def main() -> None:
    # These unwind as Ctrl-C does, which stops the servers on the way out.
    for request_to_stop in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(request_to_stop, signal.default_int_handler)
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else hard
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


@main.command()
@socket_option
@previews_option
@tables_option
@rate_option
@seconds_option
@json_option
def once(socket: str, previews: bool, as_json: bool, **size: float) -> None:
    """One run on one socket, for tuning."""
    if previews and socket != "page":
        raise click.UsageError("Only the page socket has previews.")
    load = Load(**size)
    figures = measure.run(load, socket, previews=previews)
    report(Rounds({socket: [figures]}), [], rate=load.rate, as_json=as_json)


@main.command()
@option(
    "--peer",
    type=click.Path(exists=True, dir_okay=False, executable=True, path_type=Path),
    help="A command that measures the peers: PEER --tables N --rate N --seconds N.",
)
@tables_option
@rate_option
@seconds_option
@option("--rounds", default=3, type=click.IntRange(min=3))
@option("--brief", is_flag=True, help="Only the two sockets, and the peer that saves its moves.")
@json_option
def compare(peer: Path | None, rounds: int, brief: bool, as_json: bool, **size: float) -> None:
    """Both sockets, and pages that also ask for previews, taking turns with the peers."""
    load = Load(**size)
    ours = {socket: partial(measure.run, load, socket) for socket in SCREENS}
    ours["previews"] = partial(measure.run, load, "page", previews=True)
    theirs = {name: partial(run_peer, peer, name, load) for name in PEERS if peer}
    ratios = list(TARGETS) if peer else []
    ratios += [Ratio(figure, "previews", "page") for figure in COSTS_OF_A_MOVE]
    in_turn = dict(filter(None, chain(*zip_longest(theirs.items(), ours.items()))))
    if brief:
        in_turn = {name: in_turn[name] for name in in_turn if name in (*SCREENS, LIKE_FOR_LIKE)}
        ratios = [ratio for ratio in ratios if {ratio.name, ratio.base} <= in_turn.keys()]
    report(Rounds.of(in_turn, rounds), ratios, rate=load.rate, as_json=as_json)


@main.command()
@socket_option
@few_option
@many_option
@rate_option
@option("--seconds", default=30.0, type=click.FloatRange(min=1))
@rounds_option
@json_option
def growth(socket: str, few: int, many: int, rounds: int, as_json: bool, **pace: float) -> None:
    """Many tables against few, at the same rate."""
    sizes = {f"{n} tables": partial(measure.run, Load(n, **pace), socket) for n in (few, many)}
    costs = ("cpu_ms_per_move", "p50_ms", "p99_ms", "rss_end_mb", "rss_kb_per_table")
    ratios = [Ratio(figure, f"{many} tables", f"{few} tables") for figure in costs]
    report(Rounds.of(sizes, rounds), ratios, rate=pace["rate"], as_json=as_json)


@main.command()
@click.argument("url")
@socket_option
@tables_option
@rate_option
@seconds_option
@rounds_option
@json_option
def postgresql(url: str, socket: str, rounds: int, as_json: bool, **size: float) -> None:
    """A scratch PostgreSQL database against SQLite. The database's own CPU time is not counted."""
    load = Load(**size)
    stores = {
        name: partial(measure.run, load, socket, database_url=database_url)
        for name, database_url in (("SQLite", None), ("PostgreSQL", url))
    }
    costs = ("cpu_ms_per_move", "p50_ms", "moves_per_s")
    ratios = [Ratio(figure, "PostgreSQL", "SQLite") for figure in costs]
    report(Rounds.of(stores, rounds), ratios, rate=load.rate, as_json=as_json)


@main.command()
@few_option
@many_option
@rounds_option
@json_option
def reconnect(few: int, many: int, rounds: int, as_json: bool) -> None:
    """Every page coming back after a crash, at many tables against few."""
    sizes = {f"{n} tables": partial(restart.run, n) for n in (few, many)}
    costs = ("last_screen_s", "server_cpu_s")
    ratios = [Ratio(figure, f"{many} tables", f"{few} tables") for figure in costs]
    report(Rounds.of(sizes, rounds), ratios, as_json=as_json)


@main.command("long-game")
@socket_option
@count_option("--tables", default=10)
@option("--move", default=1000, type=click.IntRange(min=long_game.EARLY + 1))
@count_option("--rounds", default=5)
@json_option
def late_move(socket: str, tables: int, move: int, rounds: int, as_json: bool) -> None:
    """A late move of a long game against move 10."""
    ratios = [
        Ratio(figure, f"move {move}", f"move {long_game.EARLY}") for figure in COSTS_OF_A_MOVE
    ]
    report(long_game.run(socket, tables, move, rounds), ratios, as_json=as_json)


@main.command("bots")
@socket_option
@tables_option
@count_option("--bot-tables", default=50)
@option(
    "--bot-pace",
    default=Settings.bot_pace,
    type=click.FloatRange(0, 10),
    help="Seconds before a bot's move. At 0, bots think without a break.",
)
@rate_option
@seconds_option
@rounds_option
@json_option
def beside_bots(
    socket: str, bot_tables: int, bot_pace: float, rounds: int, as_json: bool, **size: float
) -> None:
    """People's tables with and without tables of bots beside them."""
    load = Load(**size)
    halls = {
        name: partial(bots.run, load, socket, count, bot_pace)
        for name, count in (("no bots", 0), ("bots", bot_tables))
    }
    ratios = [Ratio(figure, "bots", "no bots") for figure in ("p50_ms", "p99_ms")]
    report(Rounds.of(halls, rounds), ratios, rate=load.rate, as_json=as_json)


if __name__ == "__main__":
    main()
