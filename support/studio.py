"""A throwaway server and a Chromium, for the scripts and benchmarks that look at pages."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from support.live_server import LiveServer
from support.party import find_chromium


@contextmanager
def server_and_browser(*flags: str) -> Iterator[tuple[LiveServer, Browser]]:
    chromium = find_chromium() or sys.exit("This needs chromium on the PATH.")
    with (
        TemporaryDirectory() as folder,
        LiveServer(Path(folder), *flags) as server,
        sync_playwright() as playwright,
    ):
        yield server, playwright.chromium.launch(executable_path=chromium)
