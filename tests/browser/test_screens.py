from playwright.sync_api import expect

from support.audit import MOST_BYTES, SCROLLS_SIDEWAYS, SMALL_BUTTONS
from support.flagship_phone import move
from support.party import button, version

LONG_NAMES = [f"Wrecker of Whole Worlds{mark}" for mark in "12345"]

OFF_SCREEN = """[...document.querySelectorAll(".panel")]
    .filter((panel) => {
        const box = panel.getBoundingClientRect();
        return box.bottom > innerHeight || box.right > innerWidth;
    })
    .map((panel) => panel.outerHTML)"""


def test_a_double_tap_counts_once(party, api):
    mine, friend = api.game()
    phone = party.take(mine)
    before = version(phone)

    phone.locator(".pass").dblclick()
    expect(button(phone, "Take back my pass")).to_be_visible()
    move(phone, friend, "pass")

    assert friend.snapshot()["version"] == before + 2


def test_the_first_load_of_a_game_is_light(party, api):
    phone, requests = party.new_device(), []
    phone.on("requestfinished", lambda request: requests.append(request))

    party.take(api.game(city="grand-pompington", box="big")[0], phone)
    phone.evaluate("document.fonts.ready")
    phone.wait_for_timeout(500)  # For anything that is fetched late.

    assert 50_000 < sum(request.sizes()["responseBodySize"] for request in requests) < MOST_BYTES


def test_one_browser_plays_two_seats_in_two_tabs(party):
    party.gather(["Gloop"])
    first = party.phones[0]
    with first.context.expect_page() as opened:
        first.get_by_role("link", name="Add another player from this browser").tap()
    second = opened.value
    second.get_by_label("Your monster name").fill("Tiny")
    button(second, "Join the rampage").tap()
    expect(party.tv.locator("#players")).to_contain_text("Tiny")
    party.start()

    for tab, name in [(first, "Gloop"), (second, "Tiny")]:
        tab.reload()
        expect(tab.locator(".me bdi")).to_have_text(name)


def test_the_host_sets_options_and_adds_and_removes_a_bot(party, api):
    party.watch(api.lobby()[0])
    host = party.phones[0]

    party.tap(button(host, "Hard"))
    party.tap(button(host, "Add a bot"))
    party.tap(button(host, "Remove Bot Bolt"))
    host.get_by_label("Tokens to win").select_option("3")
    expect(party.tv.locator("#options")).to_contain_text("Tokens to win: 3")
    expect(party.tv.locator("#options")).to_contain_text("Difficulty: Hard")
    party.start()

    expect(party.tv.locator("#tokens")).to_contain_text("0/3")
    expect(party.tv.locator(".kaiju")).to_have_count(2)


def test_five_long_names_fit_a_small_phone_and_any_tv(party, api):
    party.watch(api.seated(LONG_NAMES)[0])
    phone = party.phones[0]
    phone.set_viewport_size({"width": 320, "height": 568})

    def check_fit():
        assert not phone.evaluate(SCROLLS_SIDEWAYS)
        assert phone.evaluate(SMALL_BUTTONS) == []
        for width, height in [(1920, 1080), (1280, 720)]:
            party.tv.set_viewport_size({"width": width, "height": height})
            assert party.tv.evaluate(OFF_SCREEN) == []

    check_fit()
    party.start()
    check_fit()


def test_a_wrong_code_is_explained_above_the_fold(party):
    phone = party.open("/", {"width": 320, "height": 568})
    phone.get_by_label("Table code").fill("zzzz")

    button(phone, "Join").tap()

    expect(phone.get_by_role("alert")).to_be_in_viewport(ratio=0.99)


def test_a_hint_shows_until_the_next_move(party, api):
    phone, other = map(party.take, api.game())

    button(phone, "Hint").tap()
    expect(phone.locator("#hint")).to_contain_text("Try:")
    expect(other.locator("#hint")).to_be_empty()

    button(other, "Pass").tap()
    expect(phone.locator("#hint")).to_be_empty()
