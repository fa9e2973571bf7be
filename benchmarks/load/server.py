"""The server under load, and what it uses of the machine."""

import sysconfig
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from app.settings import Settings
from support.live_server import LiveServer

SETTLING_SECONDS = 0.5


class Usage(NamedTuple):
    cpu_ms: float
    rss_kb: float


@contextmanager
def installed_server(
    bot_pace: float = Settings.bot_pace, database_url: str | None = None
) -> Iterator[LiveServer]:
    """Run ``kaijus`` on an empty database, with its default settings but for the rate limits."""
    command = [str(Path(sysconfig.get_path("scripts")) / "kaijus")]
    flags = ("--no-rate-limits", f"--bot-pace={bot_pace}", f"--grace={Settings.grace}")
    with tempfile.TemporaryDirectory() as folder:
        server = LiveServer(Path(folder), *flags, command=command, database_url=database_url)
        try:
            server.start()
            time.sleep(SETTLING_SECONDS)
            yield server
        finally:
            if hasattr(server, "process"):
                server.stop()


def usage_of(server: LiveServer) -> Usage:
    """Add up the server and all its children. The CPU time includes those that have ended."""
    parent = psutil.Process(server.process.pid)
    seconds = resident = 0
    for process in (parent, *parent.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            seconds += times.user + times.system + times.children_user + times.children_system
            resident += process.memory_info().rss
    return Usage(seconds * 1000, resident / 1024)
