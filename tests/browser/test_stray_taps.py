"""Taps that land on something other than what they were meant for. The phone's clock is stopped."""

import pytest
from playwright.sync_api import expect

from support.flagship_phone import HIT, move
from support.party import PHONE, button, version, wait_for_link, wait_for_version

AMPLE_MS = 1000


@pytest.fixture
def sit(rigged_party):
    def sit(seat):
        phone = rigged_party.new_device(PHONE, guarded=True)
        phone.clock.install(time=0)
        rigged_party.take(seat, phone)
        # Soon, because the page would take a long silence for a dead line.
        phone.clock.pause_at(phone.evaluate("Date.now()") / 1000 + 5)
        return phone

    yield sit
    assert rigged_party.errors == []


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def sent_by(phone, *spots):
    """Tap each spot, and return the moves that the page sent for it."""
    phone.evaluate("""() => {
      const sent = (window.sent = []);
      document.addEventListener("command:sent", ({ detail }) => {
        if (detail.do === "act") sent.push(detail.action);
      });
    }""")
    for spot in spots:
        phone.touchscreen.tap(*spot)
    return phone.evaluate("sent")


def open_a_vote(phone, seats):
    for seat in seats:
        move(phone, seat, "pass")
    expect(phone.locator("#asked")).to_have_text("Who snores?")


def test_a_second_tap_after_voting_leaves_the_vote_open(sit, rigged_api):
    seats = rigged_api.game(3)
    phone = sit(seats[0])
    open_a_vote(phone, seats)
    phone.clock.run_for(AMPLE_MS)
    spots = [middle(answer) for answer in phone.locator(".answers .button").all()]
    voted = version(phone) + 1

    phone.touchscreen.tap(*spots[2])
    wait_for_version(phone, voted)
    phone.clock.run_for(350)

    assert sent_by(phone, spots[2], *spots) == []
    assert phone.evaluate("(at) => !!document.elementFromPoint(...at).closest('.mine')", spots[2])
    assert phone.evaluate("scrollY") == 0
    expect(phone.locator(".answers .mine")).to_have_text("Cy Your vote")
    assert [seat.snapshot()["view"]["question"]["ballot"] for seat in seats] == [2, None, None]

    phone.clock.run_for(AMPLE_MS)
    button(phone, "End the vote early").tap()
    expect(phone.locator("dialog[open]")).to_contain_text("Still to vote: Bo Cy")
    button(phone, "Close the vote").tap()
    expect(phone.locator("#verdict")).to_contain_text("Cy with 1 vote")


def test_a_question_closes_an_open_card_and_takes_no_tap_that_was_on_its_way(sit, rigged_api):
    seats = rigged_api.game()
    phone = sit(seats[0])
    phone.locator(HIT).tap()
    phone.clock.run_for(AMPLE_MS)

    open_a_vote(phone, seats)

    assert phone.locator("dialog[open]").count() == 0
    answer = middle(phone.locator(".answers .button").first)
    phone.clock.run_for(400)
    assert sent_by(phone, answer) == []
    phone.clock.run_for(150)
    assert len(sent_by(phone, answer)) == 1


def test_a_control_that_stays_put_works_at_once_after_someone_elses_move(sit, rigged_api):
    mine, friend = rigged_api.game()
    phone = sit(mine)

    move(phone, friend, "passive")

    assert len(sent_by(phone, middle(button(phone, "Pass")))) == 1


def test_moves_are_taken_back_one_after_another_without_a_wait(sit, rigged_api):
    mine, _ = rigged_api.game()
    phone = sit(mine)
    for kind in ("pass", "resume", "passive"):
        move(phone, mine, kind)
    phone.clock.run_for(AMPLE_MS)
    spot, undone = middle(button(phone, "Undo")), version(phone) + 1
    phone.touchscreen.tap(*spot)
    wait_for_version(phone, undone)

    phone.clock.run_for(350)

    assert len(sent_by(phone, spot)) == 1


def test_a_tap_as_the_game_ends_calls_no_rematch(sit, rigged_api):
    mine, friend = rigged_api.game(tokens_needed=1)
    phone = sit(mine)
    move(phone, friend, "passive")
    move(phone, friend, "play")
    phone.clock.run_for(AMPLE_MS)
    move(phone, mine, "passive")
    phone.evaluate("document.addEventListener('command:sent', () => (window.isCalled = true))")

    button(phone, "To the lobby").tap()

    assert phone.evaluate("window.isCalled") is None
    assert phone.locator("#ending").count() == 1


def test_leaving_the_lobby_is_asked_about_first(rigged_party, rigged_api):
    phone = rigged_party.take(rigged_api.lobby()[1])

    button(phone, "Leave the table").tap()
    button(phone, "Stay").tap()

    phone.reload()
    wait_for_link(phone)
    button(phone, "Leave the table").tap()
    button(phone, "Leave").tap()
    expect(phone.get_by_role("heading", name="You left the table")).to_be_visible()
