"""Films a planned combo on the TV, for the top of the README: ``python -m scripts.combo_film``."""

from base64 import b64decode
from io import BytesIO
from itertools import pairwise

from msgspec.structs import replace
from PIL import Image
from playwright.sync_api import Page

from app.engine.space.game import SPACE
from app.tables.pencilling import PencilIn
from scripts.screenshots import IMAGES, NAMES, SMALL_TV
from support.flagship import GAME
from support.party import Party
from support.staging import Stage
from support.studio import server_and_browser
from support.tapping import show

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
    tv, frames = show(party, stage, SMALL_TV), []
    tv.wait_for_load_state("networkidle")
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
    with server_and_browser() as (server, browser):
        times, (first, *rest) = zip(*film(Party(browser, server.url)), strict=True)
    lengths = [round(1000 * (end - start)) for start, end in pairwise(times)]
    first.save(IMAGES / "combo.webp", append_images=rest, duration=[*lengths, 1000], quality=50)


if __name__ == "__main__":
    main()
