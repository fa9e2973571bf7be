"""A night of two games, with people coming and going, on one TV that nobody touches."""

from random import Random

from playwright.sync_api import expect

from support.json_client import Api, next_move
from support.party import TV, button, wait_for_link


def three_and_a_bot_at_a_vote(api):
    """Not every game has a vote."""
    while True:
        seats, rng = api.lobby(3), Random()
        seats[0].send("POST", "/bots").raise_for_status()
        seats[0].send("POST", "/start").raise_for_status()
        while seats[0].snapshot()["status"] == "playing":
            # The bot may open a vote at any moment, so go by the move that is about to be made.
            if move := next_move(seats, rng):
                if move[1]["kind"] in ("vote", "abstain"):
                    return seats
                move[0].act(move[1]["id"])


def tap(page, *labels):
    for label in labels:
        button(page, label).tap()


def wait_for_page(page, game_and_device):
    expect(page.locator("#live")).to_have_attribute("data-shell", game_and_device)
    wait_for_link(page)


def test_a_whole_night(own_party, server):
    with Api(server.url) as api:
        party, seats = own_party, three_and_a_bot_at_a_vote(api)
        code = seats[0].code
        tv = party.open(f"/t/{code}/tv", TV)
        ada, bo, cy = map(party.take, seats)

        di = party.open(f"/t/{code}")
        di.get_by_label("Your monster name").fill("Di")
        tap(di, "Join, and play next")
        wait_for_page(di, "space audience")
        wait_for_link(tv)
        di.locator('[data-cheer="1"]').tap()
        expect(tv.locator(".cheers i")).to_have_text("😂")

        di.locator('.candidates [data-seat="1"]').tap()
        expect(tv.locator("#audience-voting")).to_contain_text("1 of 1")
        for phone in (ada, bo, cy):
            tap(phone, "No opinion")
        expect(tv.locator("#log")).to_contain_text("The audience votes for Bo.")

        tap(di, "Play", "Ask to play: Bot Bolt")
        ada.locator(".knock").tap()
        tap(ada, "Let them play")
        wait_for_page(di, "space phone")
        expect(tv.locator("#kaiju-3")).to_contain_text("Di")

        tap(cy, "Menu", "Leave for good", "Leave")
        expect(cy.locator("#left")).to_be_visible()
        tap(ada, "Menu", "Give up", "Ask the table")
        for phone in (bo, di):
            phone.locator("#giving-up").tap()
            tap(phone, "Yes, give up")
        tap(bo, "I'm in!")
        expect(bo.locator("#who-is-in")).to_be_visible()

        server.kill()
        wait_for_link(ada, "down")
        server.start()
        wait_for_link(ada)

        ada.locator("#to-lobby").tap()
        expect(bo.locator("#lobby")).to_be_visible()
        di.locator("#join-next").tap()
        wait_for_link(ada)
        tap(ada, "Change game")
        ada.get_by_role("button", name="City Clash").tap()
        wait_for_page(tv, "clash tv")
        expect(tv.locator("#code")).to_have_text(code)
        expect(tv.locator("#tonight")).to_contain_text("Kaijus from Space!")
        wait_for_page(ada, "clash phone")
        tap(ada, "Start the game")

        expect(tv.locator("#marquee")).to_have_count(0)
        for phone in (bo, di):
            wait_for_page(phone, "clash phone")
        present = api.get(f"/tables/{seats[0].snapshot()['rematch']}").json()
        assert (present["game"], present["status"]) == ("clash", "playing")
        assert [seat["name"] for seat in present["seats"] if not seat["bot"]] == ["Ada", "Bo", "Di"]
        assert [error for error in party.errors if "ERR_CONNECTION" not in error] == []
