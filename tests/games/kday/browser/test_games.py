"""K-Day on a real server."""

from playwright.sync_api import expect

from support.audit import MOST_BYTES, SMALLEST, faults
from support.kday_phone import NEXT_TAPS
from support.party import MOST_MOVES, TV, button, version, wait_for_link, wait_for_version


def play(phone, most_moves=MOST_MOVES):
    at = version(phone)
    for _ in range(most_moves):
        if not (taps := phone.evaluate(NEXT_TAPS)):
            return
        for selector in taps:
            phone.locator(selector).first.tap()
        at += 1
        phone.wait_for_selector(f'[data-version="{at}"]', state="attached")


def test_a_whole_game_is_tapped_through_with_a_reload_and_then_replayed(lan_party, api):
    (seat,) = api.lobby(1, "kday-pacific")  # It has all that Japan has, and more.
    phone, requests = lan_party.new_device(), []
    phone.on("requestfinished", lambda request: requests.append(request))
    lan_party.take(seat, phone)
    tv = lan_party.open(f"/t/{seat.code}/tv", TV)
    phone.locator(".start .go").tap()
    phone.locator("#map").wait_for()
    play(phone, 4)
    sizes = [request.sizes() for request in requests]
    assert sum(s["responseHeadersSize"] + s["responseBodySize"] for s in sizes) < MOST_BYTES
    tv.close()

    before = phone.locator("#tracks").inner_text()
    phone.reload()
    wait_for_link(phone)
    assert phone.locator("#tracks").inner_text() == before
    play(phone)

    expect(phone.locator(".feats")).to_be_visible()
    phone.set_viewport_size(SMALLEST)
    assert faults(phone) == []
    points = phone.locator("#points").inner_text()
    assert points == str(seat.snapshot()["view"]["points"])

    phone.get_by_role("link", name="Watch the replay").tap()
    expect(phone.locator("#points")).to_have_text("0")
    button(phone, "Next move").tap()
    expect(phone.locator("#announcer p").first).to_be_attached()
    phone.locator("#scrubber").press("End")
    expect(phone.locator(".log li").first).to_have_class("ended")
    expect(phone.locator("#points")).to_have_text(points)
    assert lan_party.errors == []


def test_a_hinted_move_is_taken_and_undone_with_tips_on_the_way(party, api):
    (seat,) = api.game(1, "kday")
    phone = party.take(seat)
    start, at = phone.locator("#spots [aria-current]").get_attribute("id"), version(phone)
    expect(phone.locator("#tip")).to_contain_text("Flatten cities")
    button(phone, "Got it").tap()
    expect(phone.locator("#tip")).to_be_hidden()

    button(phone, "Hint").tap()
    expect(phone.locator("#card")).to_be_visible()
    expect(phone.locator(".hint")).to_contain_text(phone.locator("#card-title").text_content())
    phone.locator("#card-go").tap()
    wait_for_version(phone, at + 1)
    expect(phone.locator(f"#{start}")).not_to_have_attribute("aria-current", "location")
    button(phone, "Undo").tap()

    expect(phone.locator(f"#{start}")).to_have_attribute("aria-current", "location")
    phone.reload()
    wait_for_link(phone)
    expect(phone.locator("#tip")).not_to_contain_text("Flatten cities")
    assert party.errors == []
