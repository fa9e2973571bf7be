"""The turn timer on the phones and the TV."""

import re
from random import Random

from playwright.sync_api import expect

from support.audit import SMALLEST, faults
from support.flagship_phone import move
from support.json_client import next_move
from support.party import button
from support.rigged import BRIEF_TIMER
from support.visitor import Visitor
from tests.browser.menus import open_players

NEARLY_FIVE_MINUTES = re.compile(r"^(5:00|4:\d\d)$")


def test_the_countdown_ignores_a_wrong_clock_hurries_at_the_end_and_restarts_at_a_move(
    rigged_party, rigged_api
):
    mine, friend = rigged_api.game()
    phone = rigged_party.new_device(SMALLEST)
    phone.clock.install(time=0)
    rigged_party.take(mine, phone)
    tv = rigged_party.open(f"/t/{mine.code}/tv")
    countdown, warning = phone.locator(".countdown"), phone.locator(".countdown [role=status]")
    expect(countdown).to_have_count(0)

    open_players(phone)
    button(phone, "5 min").tap()
    for screen in (phone, tv):
        expect(screen.locator("[role=timer]")).to_have_text(NEARLY_FIVE_MINUTES)
    for _ in ("the sheet", "the menu"):
        phone.keyboard.press("Escape")
    expect(warning).to_be_empty()
    assert faults(phone) == []

    # Only the countdown's clock jumps. If the timers did, the page would take the line for dead.
    phone.evaluate("{ const then = performance.now() + 291_000; performance.now = () => then }")
    expect(countdown).to_have_attribute("data-urgent", "")
    expect(warning).to_have_text("Ten seconds left.")

    move(phone, friend, "pass")
    expect(phone.get_by_role("timer")).to_have_text(NEARLY_FIVE_MINUTES)
    expect(warning).to_be_empty()
    assert rigged_party.errors == []


def test_a_time_out_is_told_on_the_phone_on_the_tv_and_in_the_replay(
    rigged_party, rigged_api, rigged_server
):
    seats = rigged_api.game(tokens_needed=2)
    code = seats[0].code
    phone = rigged_party.take(seats[0])
    tv = rigged_party.open(f"/t/{code}/tv")
    expect(tv.locator("html")).to_have_attribute("data-link", "up")

    with Visitor(rigged_server.url) as host, host.socket(host.take(seats[0])) as socket:
        socket.send(do="timer", seconds=BRIEF_TIMER)
        socket.until("Time is up")
        socket.send(do="timer", seconds=None)
        expect(phone.locator(".countdown")).to_have_count(0)

    expect(phone.locator("#announcer")).to_contain_text("Time is up for Bo.")
    expect(tv.locator("#log")).to_contain_text("Time is up for Bo.")
    rng = Random(0)
    while step := next_move(seats, rng):
        step[0].act(step[1]["id"]).raise_for_status()
    expect(phone.locator(".race")).to_be_visible()
    expect(open_players(phone)).to_contain_text("Turn timer")
    tv.goto(f"{rigged_party.url}/t/{code}/replay?move=1")
    expect(tv.locator("#replay-caption")).to_contain_text("Time is up for Ada.")
    assert rigged_party.errors == []
