from playwright.sync_api import expect

from support.audit import SCROLLS_SIDEWAYS, SMALL_BUTTONS
from support.live_server import LiveServer
from support.party import Party, button, version, wait_for_link

LONG_NAMES = [f"Wrecker of Whole Worlds{mark}" for mark in "12345"]

OFF_SCREEN = """[...document.querySelectorAll(".panel")]
    .filter((panel) => {
        const box = panel.getBoundingClientRect();
        return box.bottom > innerHeight || box.right > innerWidth;
    })
    .map((panel) => panel.outerHTML)"""


def test_a_push_leaves_an_open_card_open(party):
    reader, other = party.start_for_two()
    reader.locator("#slot-2 .skill").tap()

    party.tap(other.locator(".pass"))

    expect(reader.locator("#slot-2 dialog:modal")).to_be_visible()


def test_a_double_tap_counts_once(party):
    phone, other = party.start_for_two()
    before = version(phone)

    phone.locator(".pass").dblclick()
    expect(party.tv.locator("#kaiju-0")).to_contain_text("Passed")
    party.tap(other.locator(".pass"))

    assert version(phone) == before + 2


def test_a_tap_while_offline_is_dropped_not_queued(own_party, server):
    phone, other = own_party.start_for_two()
    server.kill()
    expect(phone.get_by_text("Offline. Reconnecting")).to_be_visible()

    phone.locator(".pass").press("Enter")
    server.start()
    own_party.wait_for_links()
    own_party.tap(other.locator(".pass"))

    expect(phone.get_by_text("Offline. Reconnecting")).to_have_count(0)
    expect(own_party.tv.locator("#kaiju-0")).to_contain_text("1 play")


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


def test_the_host_sets_options_and_adds_and_removes_a_bot(party):
    party.gather(["Gloop", "Tiny"])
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


def test_five_long_names_fit_a_small_phone_and_any_tv(party):
    party.gather(LONG_NAMES)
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


def test_the_pages_around_a_game_fit_a_small_phone(party):
    phone = party.new_device({"width": 320, "height": 568})

    for path in ("/", "/rules", "/nowhere"):
        phone.goto(party.url + path)
        assert not phone.evaluate(SCROLLS_SIDEWAYS)
        assert phone.evaluate(SMALL_BUTTONS) == []


def test_a_game_starts_under_a_sub_path_with_a_light_first_load(browser, tmp_path):
    with LiveServer(tmp_path, "--public-url=http://game.lan/play") as server:
        party = Party(browser, f"{server.url}/play", reduced_motion="reduce")
        phone, _ = party.start_for_two()
        newcomer = party.new_device()
        newcomer.context.add_cookies(phone.context.cookies())
        requests = []
        newcomer.on("requestfinished", lambda request: requests.append(request))

        newcomer.goto(phone.url, wait_until="networkidle")
        wait_for_link(newcomer)

        assert all(request.url.startswith(f"{party.url}/") for request in requests)
        assert 50_000 < sum(request.sizes()["responseBodySize"] for request in requests) < 150_000


def test_a_wrong_code_is_explained_above_the_fold(party):
    phone = party.open("/", {"width": 320, "height": 568})
    phone.get_by_label("Table code").fill("zzzz")

    button(phone, "Join").tap()

    expect(phone.get_by_role("alert")).to_be_in_viewport(ratio=0.99)


def test_a_hint_shows_until_the_next_move(party):
    phone, other = party.start_for_two()

    button(phone, "Hint").tap()
    expect(phone.locator("#hint")).to_contain_text("Try:")
    expect(other.locator("#hint")).to_be_empty()

    party.tap(button(other, "Pass"))
    expect(phone.locator("#hint")).to_be_empty()
