"""Seats that change hands: borrowed phones, absent hosts, stand-ins and trolls."""

import re

import pytest
from playwright.sync_api import expect

from support.audit import SMALLEST, faults
from support.flagship_phone import HIT, PICK, move, play
from support.party import button, version, wait_for_link, wait_for_version
from tests.browser.menus import open_players

EXPECTED = "status of 409|ERR_INTERNET_DISCONNECTED"


@pytest.fixture
def party(rigged_party):
    yield rigged_party
    assert [error for error in rigged_party.errors if not re.search(EXPECTED, error)] == []


@pytest.fixture
def api(rigged_api):
    return rigged_api


def ask_for(party, code, name):
    phone = party.open(f"/t/{code}", SMALLEST)
    button(phone, name).tap()
    wait_for_link(phone)
    return phone


def test_two_tabs_on_one_seat_both_work_and_agree(party, api):
    mine, _ = api.game()
    first = party.take(mine)
    second = party.take(mine, first.context.new_page())
    before = version(first)

    button(first, "Pass").tap()
    button(second, "Take back my pass").tap()

    for tab in (first, second):
        wait_for_version(tab, before + 2)
        expect(tab.locator("#standing")).to_contain_text("Your move!")


def test_a_borrowed_phone_gets_the_seat_and_the_old_one_can_take_it_back(party, api):
    ada, bo = api.game()
    friend, old = (party.take(seat, party.new_device(SMALLEST)) for seat in (ada, bo))
    tv = party.open(f"/t/{ada.code}/tv")
    friend.locator(HIT).tap()

    borrowed = ask_for(party, ada.code, "Bo")

    expect(tv.locator(".knock")).to_have_text("Someone wants to play as Bo")
    expect(old.locator(".knock")).to_contain_text("your seat")
    assert faults(borrowed) == []
    # The move that was in hand goes on undisturbed.
    expect(friend.locator(".knock")).to_be_attached()
    friend.locator("dialog[open] .go").tap()
    friend.locator(".knock").tap()
    prompt = friend.locator("dialog[open]")
    expect(prompt).to_contain_text("Bo is online right now")
    expect(prompt.locator(".check")).to_have_text(borrowed.locator(".check").text_content())
    expect(button(friend, "Let them in")).to_have_count(0)
    assert faults(friend) == []

    old.goto("about:blank")
    button(friend, "Let them in").tap()

    expect(tv.locator(".knock")).to_have_count(0)
    button(borrowed, "Pass").tap()
    expect(friend.locator("#log")).to_contain_text("Bo passes")
    old.goto(f"{party.url}/t/{ada.code}")
    wait_for_link(old)
    expect(old.locator("#left")).to_contain_text("Your seat has moved")
    assert faults(old) == []

    button(old, "Take my seat back").tap()

    expect(old.locator("#standing")).to_be_visible()
    expect(borrowed.locator("#left")).to_contain_text("Another device has it now")


def test_a_stranger_gets_no_seat_and_cant_slip_into_a_friends_request(party, api):
    ada, _ = api.game()
    host = party.take(ada)
    friend, stranger = (ask_for(party, ada.code, "Bo") for _ in range(2))
    host.locator(".knock").tap()

    button(friend, "Withdraw").tap()

    expect(friend.locator("#left")).to_contain_text("Request withdrawn")
    expect(host.locator("#knock .check")).to_have_text(stranger.locator(".check").text_content())
    expect(host.locator("dialog[open]")).to_have_count(0)

    stranger.goto(f"{party.url}/t/{ada.code}")
    wait_for_link(stranger)
    expect(stranger.locator("#asking")).to_be_visible()
    host.locator(".knock").tap()
    button(host, "Decline").tap()

    expect(stranger.locator("#left")).to_contain_text("Request declined")
    assert faults(stranger) == []


def test_when_the_host_leaves_the_next_player_takes_over_and_can_pass_it_on(party, api):
    host, heir, third = (party.take(seat) for seat in api.lobby(3))
    expect(heir.locator("#start")).to_have_text("Waiting for the host to start.")

    host.close()

    expect(third.locator("#players .offline")).to_contain_text("Ada")
    expect(button(third, "Take over as host")).to_have_count(0)
    button(heir, "Take over as host").tap()
    expect(heir.locator("#refusal")).to_have_text("You are the host now!")
    button(heir, "Hard").tap()
    button(heir, "Start the game").tap()
    expect(heir.locator("#phone")).to_be_visible()
    open_players(heir)
    button(heir, "Make host: Cy").tap()
    expect(button(heir, "Locked")).to_have_count(0)
    open_players(third)
    expect(button(third, "Locked")).to_be_visible()


@pytest.mark.parametrize("moment", ["question", "vote"])
def test_a_bot_stands_in_for_someone_who_leaves_until_they_are_back(party, api, moment):
    ada, bo = api.game()
    leaver, friend = party.take(ada), party.take(bo, party.new_device(SMALLEST))
    tv = party.open(f"/t/{ada.code}/tv")
    if moment == "question":
        play(leaver, PICK)
    else:
        move(friend, ada, "pass")
        button(friend, "Pass").tap()
        friend.locator(".answers [data-seat]").first.tap()
    expect(leaver.locator("#asked")).to_be_visible()
    seat_url = leaver.url

    leaver.goto("about:blank")
    expect(friend.locator("#stand-in")).to_contain_text("Ada is offline")
    button(friend, "Let a bot play").tap()

    expect(friend.locator("#standing")).to_contain_text("Your move!")
    expect(tv.locator("#kaiju-0")).to_contain_text("Bot playing")
    leaver.goto(seat_url)
    wait_for_link(leaver)
    expect(leaver.locator("#stand-in")).to_contain_text("A bot is playing for you")
    expect(leaver.locator("[data-action]")).to_have_count(0)

    button(leaver, "Take my seat back").tap()

    expect(leaver.locator("#stand-in")).to_be_empty()
    expect(tv.locator("#kaiju-0")).not_to_contain_text("Bot playing")


def test_a_troll_is_removed_and_locked_out(party, api):
    ada, bo, *_ = api.lobby(5)
    host, troll = party.take(ada, party.new_device(SMALLEST)), party.take(bo)
    sheet = open_players(host)
    assert faults(host) == []

    before = version(host)
    button(host, "Remove: Bo").tap()
    assert faults(host) == []
    button(host, "Keep them").tap()
    button(host, "Locked").tap()
    wait_for_version(host, before + 1)
    expect(sheet.locator(".player")).to_have_count(5)
    button(host, "Remove: Bo").tap()
    button(host, "Remove them").tap()

    expect(sheet.locator(".player")).to_have_count(4)
    expect(troll.locator("#left")).to_contain_text("You were removed")
    troll.goto(f"{party.url}/t/{ada.code}")
    expect(troll.get_by_text("The host has locked this table.")).to_be_visible()
    expect(troll.get_by_role("button")).to_have_count(0)
    troll.get_by_role("link", name="Watch").tap()
    expect(troll.locator("#marquee")).to_contain_text("This table is locked")


def test_an_open_sheet_repeats_the_notices_that_it_covers(party, api):
    ada, _ = api.game()
    phone = party.take(ada)
    sheet = open_players(phone)

    def notice():
        return sheet.evaluate("sheet => getComputedStyle(sheet, '::before').content")

    assert notice() == "none"
    ask_for(party, ada.code, "Bo")
    expect(phone.locator("button.knock")).to_be_attached()
    assert "asking for a seat" in notice()
    phone.context.set_offline(True)
    wait_for_link(phone, "down")
    assert "Offline" in notice()
