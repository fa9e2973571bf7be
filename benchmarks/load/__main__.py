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

from benchmarks.load import measure
from benchmarks.load.measure import Load
from benchmarks.load.peers import PEERS, run_peer
from benchmarks.load.report import Ratio, report
from benchmarks.load.rounds import Rounds
from benchmarks.load.screens import SCREENS
from benchmarks.load.targets import TARGETS

OPEN_FILES = 10_000

option = partial(click.option, show_default=True)
count_option = partial(option, type=click.IntRange(min=1))
tables_option = count_option("--tables", default=100)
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
    report(Rounds({socket: [figures]}), [], load.rate, as_json=as_json)


@main.command()
@option(
    "--peer",
    type=click.Path(exists=True, dir_okay=False, executable=True, path_type=Path),
    help="A command that measures the peers: PEER --tables N --rate N --seconds N.",
)
@previews_option
@tables_option
@rate_option
@seconds_option
@option("--rounds", default=3, type=click.IntRange(min=3))
@json_option
def compare(peer: Path | None, previews: bool, rounds: int, as_json: bool, **size: float) -> None:
    """Both sockets, taking turns with the peers."""
    load = Load(**size)
    ours = {socket: partial(measure.run, load, socket) for socket in SCREENS}
    theirs = {name: partial(run_peer, peer, name, load) for name in PEERS if peer}
    ratios = list(TARGETS) if peer else []
    if previews:
        ours["previews"] = partial(measure.run, load, "page", previews=True)
        costs = ("cpu_ms_per_move", "p50_ms", "bytes_per_move")
        ratios += [Ratio(figure, "previews", "page") for figure in costs]
    in_turn = dict(filter(None, chain(*zip_longest(theirs.items(), ours.items()))))
    report(Rounds.of(in_turn, rounds), ratios, load.rate, as_json=as_json)


if __name__ == "__main__":
    main()
