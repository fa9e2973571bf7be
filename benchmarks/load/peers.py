"""Runs a rival through the command that measures it."""

import json
import subprocess
from pathlib import Path

from benchmarks.load.errors import LoadError
from benchmarks.load.measure import Figures, Load

PEERS = ("boardgameio", "boardgameio-flatfile", "floor-html")


def run_peer(command: Path, peer: str, load: Load) -> Figures:
    """The command takes a peer's name and the load, and prints one JSON object of figures."""
    flags = [f"--tables={load.tables}", f"--rate={load.rate}", f"--seconds={load.seconds}"]
    with subprocess.Popen([command.absolute(), peer, *flags], stdout=subprocess.PIPE) as process:
        try:
            output, _ = process.communicate()
        finally:
            process.terminate()  # Killed outright, it would leave its server running.
    if process.returncode:
        raise LoadError(f"{command} failed to measure {peer}.")
    figures = json.loads(output.splitlines()[-1])
    return {name: value for name, value in figures.items() if isinstance(value, int | float)}
