"""Kill the server again and again during play, and count the moves that go wrong.

    python -m benchmarks.chaos [--tables N] [--kills N] [--answer-early]

Tables play random games on loopback over HTTP and both kinds of socket, which are cut, stalled and
slowed. A move that gets no answer is sent again under the same key. After the last kill each table
must finish its game, and then all that the clients were told is checked against the stored rows.
It fails unless no move was lost or applied twice and no table was stuck. It needs fork().
"""

import asyncio
import multiprocessing
import socket
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import click

from benchmarks import chaos_server
from benchmarks.chaos_ledger import Ledger
from benchmarks.chaos_party import Party
from support.live_server import PATIENCE_SECONDS

ANSWERS_PER_LIFE = range(1, 60)
SECONDS_TO_FINISH = 300


class Server:
    def __init__(self, folder: Path, answer_early: bool) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self._arguments = (folder, self.port, answer_early)
        self._forks = multiprocessing.get_context("forkserver")
        self._forks.set_forkserver_preload([chaos_server.__name__, Party.__module__])

    async def start(self) -> None:
        self._process = self._forks.Process(target=chaos_server.serve, args=self._arguments)
        self._process.start()
        async with asyncio.timeout(PATIENCE_SECONDS):
            while self._process.is_alive():
                try:
                    _, connection = await asyncio.open_connection("127.0.0.1", self.port)
                    return connection.close()
                except ConnectionError:
                    await asyncio.sleep(0.02)
        raise click.ClickException("The server did not start.")

    def kill(self) -> None:
        self._process.kill()
        self._process.join()


async def await_a_bad_moment(ledger: Ledger, rng: Random) -> None:
    """Let some moves through, then return a few milliseconds after another has been sent."""
    enough = ledger.answered.total() + rng.choice(ANSWERS_PER_LIFE)
    while True:
        ledger.just_sent.clear()
        await ledger.just_sent.wait()
        await asyncio.sleep(rng.uniform(0, 0.01))
        if ledger.in_flight and ledger.answered.total() >= enough:
            return


async def run(server: Server, ledger: Ledger, tables: int, kills: int) -> int:
    """Return how many tables were stuck."""
    rng, calm = Random(0), asyncio.Event()
    parties = [Party(number, server.port, ledger, calm) for number in range(tables)]
    await server.start()
    try:
        await asyncio.gather(*(party.sit_down() for party in parties))
        playing = [asyncio.create_task(party.play()) for party in parties]
        with click.progressbar(range(kills), label="Killing", file=sys.stderr) as progress:
            for _ in progress:
                await asyncio.wait_for(await_a_bad_moment(ledger, rng), PATIENCE_SECONDS)
                server.kill()
                ledger.tally["kills"] += 1
                ledger.tally["moves in flight at a kill"] += len(ledger.in_flight)
                await server.start()
        calm.set()
        finished, stuck = await asyncio.wait(playing, timeout=SECONDS_TO_FINISH)
        for party in finished:
            party.result()
        return len(stuck)
    finally:
        server.kill()


@click.command(help=__doc__)
@click.option("--tables", default=50, type=click.IntRange(min=1), help="How many play at once.")
@click.option("--kills", default=200, type=click.IntRange(min=1), help="How many SIGKILLs.")
@click.option(
    "--answer-early", is_flag=True, help="Break the server, so that it answers before it commits."
)
def main(tables: int, kills: int, answer_early: bool) -> None:
    ledger, began = Ledger(), time.monotonic()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        stuck = asyncio.run(run(Server(folder, answer_early), ledger, tables, kills))
        audit = ledger.audit(folder / "kaijus.db")
        log = (folder / "server.log").read_text(encoding="utf-8")
    if tracebacks := log.count("Traceback"):
        print(*(line for line in log.splitlines() if " INFO " not in line), sep="\n")

    happened = {
        **dict(sorted(ledger.tally.items())),
        "moves answered": ledger.answered.total(),
        "moves sent again": len(ledger.resent_at),
        "  of which were stored already": audit.resent_after_its_commit,
        "tracebacks in the server's log": tracebacks,
    }
    faults = {
        "Answered moves lost": audit.answered_but_lost,
        "Shown moves lost": audit.shown_but_lost,
        "Moves applied twice": audit.applied_twice,
        "Stuck tables": stuck,
    }
    print(f"{tables} tables for {time.monotonic() - began:.0f} s")
    for what, count in (happened | faults).items():
        print(f"{what:<32}{count:>7,}")
    sys.exit(any(faults.values()))


if __name__ == "__main__":
    main()
