"""A crew's first two cities, on two evenings and two devices."""

from playwright.sync_api import expect

from support.audit import SMALLEST, faults
from support.json_client import Api, Seat, play_out
from support.live_server import LiveServer
from support.party import TV, button, wait_for_link
from support.rigged import COMMAND


def vote(phone, tv, kind):
    """Return the name of the first choice, for which the only person online has voted."""
    expect(tv.locator("#decision")).to_have_attribute("data-kind", kind)
    offer = phone.locator(f"#decision[data-kind={kind}] .offer").first
    name = offer.locator("b").first.text_content()
    offer.tap()
    return name


def test_a_tour_goes_on_after_a_restart_and_from_another_device(party_at, tmp_path):
    with LiveServer(tmp_path, command=COMMAND) as server, Api(server.url) as api:
        party, seats = party_at(server.url), api.lobby(tokens_needed=1)
        first = party.take(seats[0])
        button(first, "World Tour").tap()
        first.get_by_label("A new crew's name").fill("Bad <Eggs>")
        button(first, "Found this crew").tap()
        expect(first.locator("#crew h2")).to_have_text("Bad <Eggs>")
        play_out(seats)
        expect(first.locator("#tour-result")).to_contain_text("is flattened!")
        expect(first.locator("#decide button")).to_have_text(["Back to the map"])
        first.goto(party.url)
        first.get_by_role("link", name="Bad <Eggs>").tap()
        link = first.locator("#crew-link a").get_attribute("href")
        first.close()

        server.restart()

        second = party.open(link[link.index("/crews/") :], SMALLEST)
        button(second, "Carry on").tap()
        wait_for_link(second)
        code = second.locator("#code").inner_text()
        tv = party.open(f"/t/{code}/tv", TV)
        expect(tv.locator("#tour-news .prize").first).to_be_visible()
        assert faults(second) == []
        mutation, city = vote(second, tv, "mutation"), vote(second, tv, "city")
        expect(tv.locator(".baggage")).to_contain_text(mutation)
        expect(tv.locator("#destination")).to_contain_text(city)

        # A browser's cookie opens its seat to a script too.
        host = Seat(api, code, second.context.cookies()[0]["value"])
        friend = host.spectator().send("POST", "/seats", {"name": "Bo"}).json()["token"]
        host.send("PUT", "/options", {"tokens_needed": 1}).raise_for_status()
        tv.close()
        play_out([host, Seat(api, code, friend)])
        expect(second.locator("#tour-result")).to_contain_text(f"{city} is flattened!")

        second.goto(party.url + link[link.index("/crews/") :])
        expect(second.locator(".tour-pin[data-state=won]")).to_have_count(2)
        second.locator(".clipping").last.scroll_into_view_if_needed()
        expect(second.locator(".clipping .splash")).to_have_count(2)
        assert faults(second) == []
        assert party.errors == []
