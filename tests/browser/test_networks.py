"""Phones that sleep, lose their line, tap all at once or stay away."""

import time

import pytest
from playwright.sync_api import expect

from app.contents import ContentReader
from app.games import TITLES
from app.store.backup import back_up
from app.store.restore import restore_file
from support.flagship_phone import move
from support.json_client import Api
from support.party import button, set_hidden, version, wait_for_link, wait_for_version
from tests.browser.line import tap_wires

WEEK_SECONDS = 7 * 24 * 60 * 60
LONGER_THAN_TWO_HEARTBEATS = "00:25"


def pass_unseen(seat):
    passing = next(action for action in seat.snapshot()["actions"] if action["kind"] == "pass")
    return seat.act(passing["id"]).raise_for_status().json()["version"]


def expect_offline(phone):
    expect(phone.get_by_text("Offline. Reconnecting")).to_be_visible()
    expect(button(phone, "Pass")).to_have_css("pointer-events", "none")


@pytest.fixture
def wired(rigged_party, rigged_api):
    """A phone whose clock and sockets the test controls, and a friend's seat."""
    mine, friend = rigged_api.game()
    phone = rigged_party.new_device()
    phone.clock.install()
    wires = tap_wires(phone)
    return rigged_party.take(mine, phone), wires, friend


def test_a_phone_shows_the_present_after_a_sleep_and_after_a_change_of_network(
    rigged_party, rigged_api
):
    mine, first, second = rigged_api.game(3)
    phone = rigged_party.new_device()
    wires = tap_wires(phone)
    rigged_party.take(mine, phone)

    set_hidden(phone, True)
    wait_for_link(phone)
    wires[-1].carries_taps = wires[-1].carries_pushes = False
    present = pass_unseen(first)
    set_hidden(phone, False)
    wait_for_version(phone, present)

    phone = rigged_party.take(mine)
    phone.context.set_offline(True)
    expect_offline(phone)
    present = pass_unseen(second)
    phone.context.set_offline(False)
    wait_for_version(phone, present)

    button(phone, "Pass").tap()
    wait_for_version(phone, present + 1)


def test_a_dead_line_is_replaced_and_a_tap_that_it_swallowed_never_counts(wired):
    phone, wires, friend = wired
    dead = wires[0]
    dead.carries_taps = dead.carries_pushes = False
    button(phone, "Pass").tap()
    present = pass_unseen(friend)

    phone.clock.fast_forward(LONGER_THAN_TWO_HEARTBEATS)

    # The server still holds the dead socket, and the new one works beside it.
    wait_for_version(phone, present)
    move(phone, friend, "resume")
    expect(phone.locator("#standing")).to_contain_text("Your move!")
    assert len(dead.held) == 1
    assert friend.snapshot()["version"] == present + 1


def test_a_tap_that_is_repeated_because_its_answer_was_lost_counts_once(wired):
    phone, wires, friend = wired
    before = version(phone)
    wires[0].carries_pushes = False

    button(phone, "Pass").tap()
    button(phone, "Pass").tap()
    phone.clock.fast_forward(LONGER_THAN_TWO_HEARTBEATS)

    expect(button(phone, "Take back my pass")).to_be_visible()
    assert friend.snapshot()["version"] == before + 1


def test_of_five_taps_in_one_instant_the_legal_ones_land_and_the_rest_are_told_why(
    rigged_party, rigged_api
):
    seats = rigged_api.game(5)
    tabs = [first := rigged_party.new_device(), *(first.context.new_page() for _ in seats[1:])]
    lines = [tap_wires(tab) for tab in tabs]
    for seat, tab in zip(seats, tabs, strict=True):
        rigged_party.take(seat, tab)
    before = version(first)

    def all_at_once(tap):
        for wires in lines:
            wires[-1].carries_taps = False
        for tab in tabs:
            tap(tab)
        for wires in lines:
            wires[-1].release()

    # The first of these plays raises a question, which must be answered before anyone else plays.
    all_at_once(lambda tab: tab.locator("#slot-3 .go").dispatch_event("click"))
    for tab in tabs:
        expect(tab.locator("#asked, #refusal p")).to_have_count(1)
    [winner] = [tab for tab in tabs if tab.locator("#asked").count()]
    for tab in tabs:
        if tab is not winner:
            expect(tab.locator("#refusal")).to_contain_text("question")
    winner.locator(".answers .button").first.tap()
    for tab in tabs:
        wait_for_version(tab, before + 2)

    all_at_once(lambda tab: tab is winner or button(tab, "Pass").tap())
    wait_for_version(first, before + 6)


def test_after_a_week_away_the_home_page_leads_back_to_the_game(own_party, server):
    phone = own_party.open("/")
    phone.get_by_label("Your monster name").fill("Gloop")
    button(phone, "Practise with a bot").tap()
    wait_for_link(phone)
    next_week = time.time() + WEEK_SECONDS
    lasting = [cookie for cookie in phone.context.cookies() if cookie["expires"] > next_week]
    phone.context.close()
    server.restart()

    phone = own_party.new_device()
    phone.context.add_cookies(lasting)
    phone.goto(own_party.url)
    phone.get_by_role("link", name="Gloop").tap()

    wait_for_link(phone)
    expect(phone.locator(".me bdi")).to_have_text("Gloop")


def test_a_phone_tells_the_news_again_after_a_backup_is_restored(own_party, server, tmp_path):
    database, backup = server.data_dir / "kaijus.db", tmp_path / "backup.db"
    with Api(server.url) as api:
        mine, second, third = api.game(3)
        phone = own_party.take(mine)
        backed_up_at = version(phone)
        back_up(database, backup, ContentReader(TITLES))
        wait_for_version(phone, pass_unseen(second))

        server.stop()
        restore_file(backup, database, ContentReader(TITLES))
        with phone.expect_navigation():
            server.start()
        wait_for_link(phone)

        assert version(phone) == backed_up_at
        pass_unseen(third)
    expect(phone.locator("#announcer")).to_contain_text("Cy passes")
