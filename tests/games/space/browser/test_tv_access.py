"""Anyone can watch, on any screen."""

import pytest
from playwright.sync_api import expect

from support.audit import violations
from support.party import TV
from tests.games.space.broadcast import Broadcast, Television

SMALL_TARGETS = """[...document.querySelectorAll("a, button")]
    .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
    .map((target) => target.outerHTML)"""


@pytest.mark.parametrize("viewport", [TV, {"width": 320, "height": 568}], ids=["tv", "phone"])
def test_axe_finds_nothing_wrong_during_a_vote(party, viewport):
    game = Broadcast()
    game.screens_around("champion_entered")
    _, voting = game.screens_around("voted")
    tv = Television(party, voting, viewport)
    tv.page.clock.resume()  # Axe sets timers.

    expect(tv.page.locator(".callout.vote")).to_be_visible()
    assert violations(tv.page) == []


def test_a_spectator_on_a_phone_can_read_and_tap_everything(party):
    _, after = Broadcast().screens_around("champion_entered")
    page = Television(party, after).page

    for width, height in [(320, 568), (390, 844), (844, 390)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert page.evaluate("getComputedStyle(document.body).fontSize") == "16px"
        assert page.evaluate(SMALL_TARGETS) == []
        page.locator(".kaiju").last.scroll_into_view_if_needed()
        expect(page.locator(".kaiju").last).to_be_in_viewport(ratio=0.9)
