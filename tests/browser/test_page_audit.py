"""Every page around a game is light, passes axe, and fits the smallest phone."""

import pytest

from support.audit import MOST_BYTES, OFF_SCREEN, SMALLEST, faults
from support.json_client import Api, play_out
from support.party import button, wait_for_link

NAMES = ["W" * 24, *(f"Wrecker of Whole Worlds{mark}" for mark in "1234")]

# By name: the path, and something that is there once the page is complete.
PAGES = {
    "home": ("/", "form"),
    "rules": ("/rules", ".prose"),
    "cards": ("/cards", ".exhibit"),
    "no games": ("/games", ".monsters"),
    "error": ("/t/NOPE", "form"),
    "join": ("/t/{lobby.code}", "form"),
    "too late": ("/t/{over.code}", ".roll-call"),
    "lobby": ("/t/{lobby.code}/seat/{lobby.token}", "[data-link=up]"),
    "lobby for one": ("/t/{solo.code}/seat/{solo.token}", "[data-link=up]"),
    "lobby for one on the TV": ("/t/{solo.code}/tv", "[data-link=up]"),
    "second at a table for one": ("/t/{solo.code}", ".roll-call"),
    "lobby on the TV": ("/t/{lobby.code}/tv", "[data-link=up]"),
    "ending": ("/t/{over.code}/seat/{over.token}", ".race"),
    "ending on the TV": ("/t/{over.code}/tv", ".race"),
    "replay": ("/t/{over.code}/replay?move=3", "#screen"),
}


@pytest.fixture(scope="module")
def hosts(shared_server):
    with Api(shared_server.url) as api:
        over = api.seated(NAMES, tokens_needed=1)
        scored = api.seated(NAMES[:1], "kday", daily="2030-01-02")
        play_out(over)
        play_out(scored)
        return {
            "lobby": api.seated(NAMES[:4])[0],
            "solo": api.seated(NAMES[:1], "kday-pacific")[0],
            "over": over[0],
            "scored": scored[0],
        }


@pytest.mark.parametrize("name", PAGES)
def test_a_first_visit_is_light_and_the_page_is_open_to_everyone(lan_party, hosts, name):
    path, complete = PAGES[name]
    page, requests = lan_party.new_device(SMALLEST), []
    page.on("requestfinished", lambda request: requests.append(request))

    page.goto(lan_party.url + path.format(**hosts))
    page.locator(complete).first.wait_for()
    page.evaluate("document.fonts.ready")

    assert faults(page) == []
    sizes = [request.sizes() for request in requests]
    assert sum(s["responseHeadersSize"] + s["responseBodySize"] for s in sizes) < MOST_BYTES


def test_so_are_the_pages_that_list_a_browsers_games(lan_party, hosts):
    page = lan_party.new_device(SMALLEST)
    for host in hosts.values():
        page.goto(f"{lan_party.url}/t/{host.code}/seat/{host.token}")

    for path in ("/", "/games"):
        page.goto(lan_party.url + path)

        assert faults(page) == []
    assert page.locator(".ranking").count() == 2


def test_so_are_a_guests_lobby_and_the_page_after_leaving_it(lan_party, api):
    guest = api.seated(NAMES)[1]
    page = lan_party.open(f"/t/{guest.code}/seat/{guest.token}", SMALLEST)
    wait_for_link(page)
    assert faults(page) == []

    button(page, "Leave the table").tap()
    button(page, "Leave").tap()
    page.locator("#left").wait_for()

    assert faults(page) == []


def test_hosting_and_joining_are_on_the_home_pages_first_screen(lan_party):
    page = lan_party.open("/")
    page.evaluate("document.fonts.ready")

    for width, height in [(390, 664), (1366, 650)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(OFF_SCREEN, ".hero, form") == []
