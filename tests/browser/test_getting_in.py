"""From nothing to a running game, over plain http on a LAN name."""

import pytest
from playwright.sync_api import expect

from support.live_server import LiveServer
from support.party import button, wait_for_link

SMALLEST = {"width": 320, "height": 568}


def test_a_newcomer_needs_one_tap_and_no_scrolling_from_the_qr_code_to_the_game(lan_party):
    host = lan_party.open("/")
    button(host, "Host a game").tap()
    wait_for_link(host)
    scanned = host.locator(".qr").get_attribute("aria-label").removeprefix("QR code for ")
    guest = lan_party.new_device(SMALLEST)
    guest.goto(scanned)

    expect(button(guest, "Join the rampage")).to_be_in_viewport(ratio=1)
    button(guest, "Join the rampage").tap()
    button(host, "Start the game").tap()

    expect(guest.locator("#phone")).to_be_visible()
    assert guest.evaluate("isSecureContext") is False
    assert lan_party.errors == []


@pytest.fixture
def slow_bots_party(party_at, tmp_path):
    """A bot's question would hide the coach."""
    with LiveServer(tmp_path, "--bot-pace=60") as server:
        yield party_at(f"http://game.lan:{server.port}")


def test_practice_is_one_tap_from_the_home_page_and_keeps_its_coach(slow_bots_party):
    party = slow_bots_party
    phone = party.open("/")

    button(phone, "Practise with a bot").tap()

    wait_for_link(phone)
    expect(phone.locator("#phone")).to_contain_text("Bot Bolt")
    button(phone, "Next").tap()

    phone.goto(party.url)
    phone.locator("a.return").tap()

    expect(phone.locator("#tip")).to_contain_text("This is your dial.")
    assert party.errors == []
