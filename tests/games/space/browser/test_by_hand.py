"""A card's text is applied by hand on a phone, in view of the TV. Run as a module, it serves."""

import sys
from unittest.mock import patch

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from app.cli import main
from support.audit import SCROLLS_SIDEWAYS, SMALL_BUTTONS
from support.live_server import LiveServer
from support.party import PHONE, button
from support.rigged import rigged_cards

TEXT = (
    "Roll a die. Deal that much damage to the city, plus 1 for each <b>hat</b> in the room. "
    "Then everyone who is wearing one is stunned."
)


def cards_by_hand(title):
    cards = rigged_cards(title)
    for stack in cards["skills"] if title.id == "space" else ():
        stack["skills"][0]["effects"] = [{"op": "by_hand", "text": TEXT}]
    return cards


@pytest.fixture
def server(tmp_path):
    command = (sys.executable, "-m", "tests.games.space.browser.test_by_hand")
    with LiveServer(tmp_path, "--no-rate-limits", command=command) as server:
        yield server


def test_a_text_is_applied_by_hand_in_view_of_everyone(own_party):
    own_party.gather(["Gnash", "Bonk"])
    own_party.start()
    phone, friend = own_party.phones

    def tap(*labels):
        for label in labels:
            own_party.tap(button(phone.locator(".by-hand"), label))
            assert not phone.evaluate(SCROLLS_SIDEWAYS)
            assert phone.evaluate(SMALL_BUTTONS) == []
            assert phone.locator(".dock").bounding_box()["height"] < PHONE["height"] / 2

    phone.locator("#slot-1 > .skill").tap()
    expect(phone.locator("dialog[open] .preview")).to_contain_text(TEXT)
    own_party.tap(phone.locator("dialog[open] .go"))
    expect(phone.locator(".by-hand blockquote")).to_have_text(TEXT)
    expect(own_party.tv.locator("#callout h2")).to_have_text(TEXT)
    expect(friend.locator(".by-hand")).to_have_count(0)

    tap("Roll a die")
    expect(phone.locator(".by-hand .result")).to_contain_text("Gnash rolls")
    assert Axe().run(phone).violations_count == 0
    tap("More…", "Cancel", "Damage", "the city", "9", "Undo", "7")
    expect(phone.locator(".by-hand .result")).to_have_text("Gnash deals 7 damage to the city.")
    expect(own_party.tv.locator("#log")).to_contain_text(
        "Gnash, by hand: deal 7 damage to the city."
    )
    tap("Done")
    expect(phone.locator(".by-hand")).to_have_count(0)
    assert own_party.errors == []


if __name__ == "__main__":
    with patch("app.api.factory.shipped_cards", cards_by_hand):
        main()
