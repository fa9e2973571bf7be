"""The share of frames that a slow TV drops while it acts out a game for five.

    python -m benchmarks.frames

The TV is 1920 by 1080 with its CPU slowed four times. The frames are counted by Chromium, as in
its Performance panel. A dropped frame left the screen as it was. A partial one moved what the
compositor animates, but came without the main thread's changes.
"""

import argparse
import json
import time
from collections import Counter
from random import Random

from support.audit import TVS
from support.json_client import Api, next_move
from support.party import wait_for_link
from support.studio import server_and_browser

CPU_SLOWDOWN = 4
MOVE_EVERY_MS = 2500
FRAME_EVENTS = "disabled-by-default-devtools.timeline.frame"


def count_frames(trace: bytes) -> Counter[str]:
    """Return how many frames were whole, partial and dropped."""
    frames: dict[int, str] = {}
    for event in json.loads(trace)["traceEvents"]:
        facts = event.get("args", {})
        if event["name"] == "DrawFrame":
            frames.setdefault(facts["frameSeqId"], "whole")
        elif event["name"] == "DroppedFrame":
            frames[facts["frameSeqId"]] = "partial" if facts["hasPartialUpdate"] else "dropped"
    return Counter(frames.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60, help="how long to watch (60)")
    seconds = parser.parse_args().seconds
    with server_and_browser("--no-rate-limits") as (server, browser), Api(server.url) as api:
        seats, rng, moves = api.game(5), Random(0), 0
        tv = browser.new_page(viewport=TVS[1])
        tv.goto(f"{server.url}/t/{seats[0].code}/tv", wait_until="networkidle")
        wait_for_link(tv)
        devtools = tv.context.new_cdp_session(tv)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        browser.start_tracing(page=tv, categories=[FRAME_EVENTS])
        end = time.monotonic() + seconds
        while time.monotonic() < end and (move := next_move(seats, rng)):
            move[0].act(move[1]["id"]).raise_for_status()
            moves += 1
            tv.wait_for_timeout(MOVE_EVERY_MS)
        frames = count_frames(browser.stop_tracing())

    due = frames.total()
    print(f"{due} frames in {moves} moves")
    print(f"Dropped: {frames['dropped'] / due:.1%}. Partial: {frames['partial'] / due:.1%}.")


if __name__ == "__main__":
    main()
