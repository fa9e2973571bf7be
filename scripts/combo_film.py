"""Films a planned combo on the TV, for the top of the README: ``python -m scripts.combo_film``."""

import sys
from base64 import b64decode
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace
from PIL import Image
from playwright.sync_api import Page, sync_playwright

from app.engine.space.game import SPACE
from app.tables.pencilling import PencilIn
from scripts.screenshots import IMAGES, NAMES, SMALL_TV
from support.flagship import GAME
from support.live_server import LiveServer
from support.party import Party, find_chromium, wait_for_link
from support.staging import Stage

KAIJUS = (
    ("hacking", "weather", "LLLLAA"),
    ("naptime", "sports", "LLAALL"),
    ("showbiz", "drama", "LALLLA"),
    ("brawling", "tourism", "ALLLLA"),
)
"""Their stacks and dials. The last doesn't play, so that the humans don't answer."""
PLAYS = ("vulnerability-exploitation", "face-plant", "power-ballad")
WIDTH = 800
FRAME_SECONDS = 0.11


def act_out(stage: Stage, tv: Page) -> None:
    def play_of(seat: int) -> str:
        return next(a.id for a in stage.table.actions(seat) if a.card == PLAYS[seat])

    for seat in range(len(PLAYS)):
        stage.say(seat, PencilIn(play_of(seat)))
        tv.wait_for_timeout(700)
    tv.wait_for_timeout(1000)
    for seat in range(len(PLAYS)):
        stage.do(seat, play_of(seat))
        tv.wait_for_timeout(2600)
    tv.wait_for_timeout(1500)


def film(party: Party) -> list[tuple[float, Image.Image]]:
    """Return each frame with its time in seconds."""
    state, _ = GAME.setup(NAMES, {}, "combo")
    for kaiju, (left, right, dial) in zip(state.kaijus, KAIJUS, strict=True):
        kaiju.left, kaiju.right, kaiju.dial = left, right, dial
    stage = Stage(SPACE, GAME, replace(state, city=2, tokens=1), NAMES, seat=None)
    tv, frames = party.new_device(SMALL_TV), []
    tv.route("**/staged", lambda route: route.fulfill(body=stage.page(), content_type="text/html"))
    tv.route_web_socket("**/staged/ws", stage.answer)
    tv.goto(party.url + "/staged", wait_until="networkidle")
    wait_for_link(tv)
    devtools = tv.context.new_cdp_session(tv)

    def keep(frame: dict) -> None:
        devtools.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})
        at = frame["metadata"]["timestamp"]
        if not frames or at >= frames[-1][0] + FRAME_SECONDS:
            frames.append((at, Image.open(BytesIO(b64decode(frame["data"])))))

    devtools.on("Page.screencastFrame", keep)
    devtools.send("Page.startScreencast", {"format": "jpeg", "quality": 95, "maxWidth": WIDTH})
    act_out(stage, tv)
    devtools.remove_listener("Page.screencastFrame", keep)
    devtools.send("Page.stopScreencast")
    return frames


def main() -> None:
    chromium = find_chromium() or sys.exit("This needs chromium on the PATH.")
    with (
        TemporaryDirectory() as folder,
        LiveServer(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium)
        times, (first, *rest) = zip(*film(Party(browser, server.url)), strict=True)
    lengths = [round(1000 * (end - start)) for start, end in pairwise(times)]
    first.save(IMAGES / "combo.webp", append_images=rest, duration=[*lengths, 1000], quality=50)


if __name__ == "__main__":
    main()
