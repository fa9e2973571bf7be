"""Every game's TV page in Chromium 87, and the way out for a browser that is older still."""

from random import Random

import pytest

from app.games import TITLES
from support import old_tv
from support.audit import OFF_SCREEN
from support.json_client import next_move
from support.party import TV, wait_for_link

SIZES = [(3840, 2160), (960, 480)]
MOVES_WATCHED = 3
# A piece of each screen, with the least and the most of the screen's height that it may take.
LOBBY = ("#code", 0.08, 0.2)
PIECES = {
    "space": (".beast .figure", 0.12, 0.4),
    "kday": (".figure.kaiju .halo", 0.04, 0.15),
    "duel": (".kaiju > rect", 0.06, 0.15),
    "clash": (".corner", 0.08, 0.16),
}
ENDING = ("#ending h1", 0.06, 0.5)
PARTS = ".marquee > *, .table > *, .verdict, .newspaper, .afterwards, .panel:not(.placard), .board"


@pytest.fixture(scope="module")
def tv():
    if not old_tv.is_installed():
        pytest.skip("Chromium 87 comes with Debian's python3-pyqt5.qtwebengine.")
    with old_tv.OldTV() as tv:
        yield tv


def look(tv, piece, least, most):
    tv.wait_for(f"document.querySelector('{piece}')")
    for width, height in SIZES:
        tv.resize(width, height)
        share = tv.evaluate(f"""new Promise(requestAnimationFrame).then(() => {{
          for (const animation of document.getAnimations()) animation.cancel();
          return document.querySelector("{piece}").getBoundingClientRect().height / innerHeight;
        }})""")

        assert least < share < most, (piece, width)
        assert tv.evaluate(f"({OFF_SCREEN})('{PARTS}')") == []
    assert tv.errors == []


@pytest.mark.parametrize("title", [TITLES[folder] for folder in PIECES], ids=PIECES)
def test_a_tv_of_2022_shows_the_lobby_the_game_and_the_ending(tv, api, shared_server, title):
    seats, rng = api.lobby(title.seats[-1], title.id), Random(1)
    address = f"{shared_server.url}/t/{seats[0].code}/tv"

    tv.open(address)
    tv.wait_for("document.documentElement.dataset.link === 'up'")
    look(tv, *LOBBY)

    seats[0].send("POST", "/start").raise_for_status()
    for _ in range(MOVES_WATCHED):
        seat, action = next_move(seats, rng)
        seat.act(action["id"]).raise_for_status()
        version = seat.snapshot()["version"]
        tv.wait_for(f"document.querySelector('[data-version=\"{version}\"]')")
    look(tv, *PIECES[title.folder])

    tv.open("about:blank")  # Acting out the rest would take too long.
    while move := next_move(seats, rng):
        move[0].act(move[1]["id"]).raise_for_status()
    tv.open(address)
    tv.wait_for("!document.querySelector('[data-recap]')")
    look(tv, *ENDING)


def test_an_older_browser_goes_to_the_plain_board(party, api):
    code = api.lobby()[0].code
    tv = party.new_device(TV)
    tv.add_init_script("delete Document.prototype.getAnimations")

    tv.goto(f"{party.url}/t/{code}/tv", wait_until="commit")

    tv.wait_for_url(f"**/t/{code}/board")


def test_only_a_page_that_never_starts_gives_up(party, api):
    address = f"{party.url}/t/{api.lobby()[0].code}"
    sound, broken = party.new_device(TV), party.new_device(TV)
    broken.route(
        "**/morph.js", lambda route: route.fulfill(body="}", content_type="text/javascript")
    )
    for tv in (sound, broken):
        tv.clock.install()
        tv.goto(address + "/tv")
    wait_for_link(sound)

    for tv in (sound, broken):
        tv.clock.fast_forward(15_000)

    broken.wait_for_url(address + "/board")
    assert sound.url == address + "/tv"
