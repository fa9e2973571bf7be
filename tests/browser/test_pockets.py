"""Phones that are hidden, left lying on the table, or moved to another browser."""

import re

import pytest
from playwright.sync_api import expect

from support.flagship_phone import move
from support.json_client import Api
from support.live_server import LiveServer
from support.party import button, set_hidden, wait_for_link
from support.rigged import COMMAND

COUNT_NOTES = """() => {
  window.notes = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (...when) { notes++; start.apply(this, when); };
}"""


@pytest.fixture
def patient_server(tmp_path):
    with LiveServer(tmp_path, "--grace=90", command=COMMAND) as server:
        yield server


def test_a_hidden_tab_keeps_its_seat_and_is_called_for_its_move(party_at, patient_server):
    party = party_at(patient_server.url)
    with Api(patient_server.url) as api:
        ada, bo = api.game()
        phone, friend = party.take(ada), party.take(bo)
        phone.evaluate(COUNT_NOTES)
        button(phone, "Menu").tap()
        button(phone, "Chime when it's my move").tap()
        expect(phone.locator("#chime")).to_have_attribute("aria-pressed", "true")
        notes_in_a_chime = phone.evaluate("notes")
        move(phone, ada, "pass")
        expect(phone).not_to_have_title(re.compile("Your move"))

        set_hidden(phone, True)
        wait_for_link(phone)
        move(friend, bo, "pass")

    expect(phone).to_have_title(re.compile("^Your move!"))
    assert phone.locator(".call").count() == 1
    assert phone.evaluate("notes") == 2 * notes_in_a_chime > 0
    expect(friend.locator("#status-0")).to_have_text("Away")
    friend.locator(".answers [data-seat]").first.tap()
    expect(friend.locator(".answers [data-action]")).to_have_count(0)
    expect(friend.locator('[data-sends*="make_host"], #stand-in button')).to_have_count(0)

    set_hidden(phone, False)
    expect(friend.locator("#status-0")).not_to_have_text("Away")
    assert party.errors == []


def test_over_plain_http_a_video_keeps_the_screen_on_while_the_game_is_in_view(
    rigged_party, rigged_api
):
    phone = rigged_party.take(rigged_api.game()[0])
    assert phone.evaluate("'wakeLock' in navigator") is False
    video = phone.locator("#awake")

    expect(video).to_have_js_property("videoWidth", 2)
    expect(video).to_have_js_property("paused", False)
    expect(video).to_be_in_viewport()
    set_hidden(phone, True)
    expect(video).to_have_js_property("paused", True)


def test_the_address_in_the_bar_carries_the_seat_and_the_invitation_does_not(
    rigged_party, rigged_api
):
    ada, _ = rigged_api.lobby()
    scanner, safari = rigged_party.take(ada), rigged_party.new_device()

    safari.goto(scanner.url)
    button(safari, "Carry on as Ada").tap()

    expect(button(safari, "Start the game")).to_be_visible()
    invitation = button(safari, "Invite a friend").get_attribute("data-shares")
    assert invitation == f"{rigged_party.url}/t/{ada.code}"
