"""The share of frames that a slow TV drops while it acts out a game for five.

    python -m benchmarks.frames

The TV is 1920 by 1080 with its CPU slowed four times. A frame is dropped when a sixtieth of a
second passes in which the page's main thread did not get to draw.
"""

import argparse
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from support.json_client import Api, next_move
from support.live_server import LiveServer
from support.party import TV, find_chromium, wait_for_link

CPU_SLOWDOWN = 4
FRAME_MS = 1000 / 60
MOVE_EVERY_MS = 2500
NOTE_FRAMES = """() => {
  window.drawnAt = [];
  requestAnimationFrame(function note(time) {
    drawnAt.push(time);
    requestAnimationFrame(note);
  });
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60, help="how long to watch (60)")
    seconds = parser.parse_args().seconds
    chromium = find_chromium() or sys.exit("This needs chromium on the PATH.")
    with (
        tempfile.TemporaryDirectory() as folder,
        LiveServer(Path(folder), "--no-rate-limits") as server,
        Api(server.url) as api,
        sync_playwright() as playwright,
    ):
        seats, rng, moves = api.game(5), Random(0), 0
        tv = playwright.chromium.launch(executable_path=chromium).new_page(viewport=TV)
        tv.goto(f"{server.url}/t/{seats[0].code}/tv", wait_until="networkidle")
        wait_for_link(tv)
        devtools = tv.context.new_cdp_session(tv)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        tv.evaluate(NOTE_FRAMES)
        end = time.monotonic() + seconds
        while time.monotonic() < end and (move := next_move(seats, rng)):
            move[0].act(move[1]["id"]).raise_for_status()
            moves += 1
            tv.wait_for_timeout(MOVE_EVERY_MS)
        gaps = [later - earlier for earlier, later in pairwise(tv.evaluate("drawnAt"))]

    due = sum(max(1, round(gap / FRAME_MS)) for gap in gaps)
    print(f"Dropped {1 - len(gaps) / due:.1%} of {due} frames, in {moves} moves")
    print(f"The longest pause: {max(gaps):.0f} ms")


if __name__ == "__main__":
    main()
