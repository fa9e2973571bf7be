"""Phones and a TV plan a turn together."""

import sys

from playwright.sync_api import expect

from support.audit import violations
from support.json_client import Api
from support.live_server import LiveServer
from support.party import PHONE, button, version, wait_for_link

HIT, BOOST, PICK = (f"#slot-{slot} > .skill" for slot in (1, 2, 3))
SOFTEN = {"rule": "takes", "target": "city", "change": "+1"}
LASTING = {"op": "lasting", "duration": "this_turn", "rules": [SOFTEN]}
COMMAND = (sys.executable, "-c", f"from support.rigged import *; GAMBLE[:] = [{LASTING}]; serve()")


def pencil(phone, opener):
    phone.locator(opener).tap()
    button(phone, "Pencil it in").tap()
    expect(phone.locator("#own-step #rub-out")).to_be_visible()


def close_the_plan(phone):
    phone.locator("#plan-sheet").get_by_role("button", name="Close").tap()


def test_three_phones_and_a_tv_plan_and_play_a_combo(party_at, tmp_path):
    with LiveServer(tmp_path, command=COMMAND) as server, Api(server.url) as api:
        party, seats = party_at(server.url), api.game(3)
        ada, bo, cy = phones = [party.take(seat, party.new_device(PHONE)) for seat in seats]
        tv = party.open(f"/t/{seats[0].code}/tv", {"width": 1280, "height": 720})
        wait_for_link(tv)
        before, order = version(tv), tv.locator("#plan .step .who")

        pencil(ada, HIT)
        close_the_plan(ada)
        ada.locator("#mate-1 .mate").tap()
        ada.locator("dialog[open]").get_by_role("button", name="Suggest").first.tap()
        expect(bo.locator("#notice")).to_contain_text("Ada suggests")
        button(bo, "Pencil it in").tap()
        expect(order).to_have_text(["Ada", "Bo"])
        pencil(cy, BOOST)

        expect(tv.locator("#plan .advice")).to_have_text("Better: Cy first: +2 damage")
        expect(tv.locator("#city .ghost")).to_have_count(8)
        assert violations(cy) == violations(tv) == []
        button(cy, "Me first").tap()
        close_the_plan(cy)
        expect(order).to_have_text(["Cy", "Ada", "Bo"])
        expect(tv.locator("#tokens .ghost")).to_have_count(1)
        expect(ada.locator("#city .ghost")).to_have_count(10)
        assert version(tv) == before

        server.restart()
        for screen in (*phones, tv):
            wait_for_link(screen)
        expect(ada.locator(".pill bdi")).to_have_text(["Cy", "Ada", "Bo"])
        party.errors.clear()  # Chromium reports each attempt to reach the dead server.

        expect(ada.locator("#play-pencilled")).to_have_count(0)
        cy.locator("#play-pencilled").tap()
        expect(ada.locator(".call")).to_be_attached()
        expect(ada.locator(f"{HIT} .glyph.raised b")).to_have_text("5")
        ada.locator("#play-pencilled").tap()
        bo.locator("#play-pencilled").tap()

        expect(tv.locator("#tokens")).to_contain_text("1/")
        expect(order).to_have_count(0)
        assert party.errors == []


def test_an_answer_is_pencilled_and_a_whole_turn_is_hinted(rigged_party, rigged_api):
    mine, theirs = rigged_api.game()
    phone, friend = (rigged_party.take(s, rigged_party.new_device(PHONE)) for s in (mine, theirs))

    button(phone, "Hint").tap()
    button(phone, "Whole team").tap()
    expect(phone.locator("#team-turn .step")).to_have_count(2)
    assert violations(phone) == []
    button(phone, "Suggest it").tap()
    expect(friend.locator("#notice")).to_contain_text("Ada suggests")
    button(friend, "No, thanks").tap()
    expect(friend.locator("#notice")).to_be_empty()

    pencil(phone, PICK)
    phone.locator("#own-step").get_by_role("button", name="Bo", exact=True).tap()
    expect(friend.locator("#plan-steps .answer")).to_have_text("→ Bo")
    button(phone, "Play it now").tap()

    expect(phone.locator(".answers .pencilled")).to_contain_text("Bo")
    assert rigged_party.errors == []
