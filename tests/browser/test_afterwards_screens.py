"""The ending, the rematch and the replay, over plain http on a LAN name."""

import re
from base64 import b64encode
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from support.audit import OFF_SCREEN, TVS
from support.flagship_phone import move as make_move
from support.json_client import Api, play_out
from support.party import button, version, wait_for_link
from support.waiting import eventually

LINGER_MS = 10_000
PAPER, RED_TYPE, INK = 0xFFF5DA, 0xB81F2D, 0x140C28
COLOURS_IN = """async (base64) => {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  pen.drawImage(picture, 0, 0);
  const { data } = pen.getImageData(0, 0, picture.width, picture.height);
  const colours = new Set();
  for (let at = 0; at < data.length; at += 4) {
    colours.add((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]);
  }
  return [...colours];
}"""


@pytest.fixture(scope="module")
def over(shared_server):
    """The address of a finished game for two, and its number of moves."""
    with Api(shared_server.url) as api:
        seats = api.lobby(tokens_needed=2)
        return SimpleNamespace(path=f"/t/{seats[0].code}", moves=play_out(seats))


def hurry_until(page, is_so):
    eventually(lambda: is_so() or page.clock.fast_forward(3000))


def expect_move(page, move):
    """The address changes last, once the screen has caught up."""
    expect(page).to_have_url(re.compile(rf"\?move={move}$"))


def test_every_screen_gets_its_awards_and_follows_a_rematch_to_its_own_seat(
    rigged_party, rigged_api
):
    seats = rigged_api.lobby(3, tokens_needed=1)
    old = f"/t/{seats[0].code}"
    first, third = (rigged_party.open(f"{old}/seat/{seat.token}") for seat in seats[::2])
    second_tab = first.context.new_page()
    second_tab.goto(f"{rigged_party.url}{old}/seat/{seats[1].token}")
    phones, tv = [first, second_tab, third], rigged_party.new_device(TVS[0])
    tv.clock.install(time=0)
    tv.goto(f"{rigged_party.url}{old}/tv")
    play_out(seats)
    for screen in [*phones, tv]:
        expect(screen.locator(".awards strong")).to_have_count(len(seats))

    for phone in phones[1:]:
        button(phone, "I'm in!").tap()
    button(first, "Same again").tap()

    for seat, phone in enumerate(phones):
        expect(phone.locator("#phone")).to_have_attribute("data-seat", str(seat))
    hurry_until(tv, tv.locator("html:not([data-telling])").count)
    tv.clock.fast_forward(LINGER_MS)
    expect(tv).not_to_have_url(re.compile(old))
    assert {phone.url.split("?")[0] for phone in phones} == {tv.url.removesuffix("/tv")}

    third.goto(f"{rigged_party.url}{old}/ending")
    wait_for_link(third)
    expect(third.get_by_role("link", name="On to the next game")).to_be_visible()
    expect(third.locator(".race")).to_be_visible()
    assert old in third.url
    assert rigged_party.errors == []


def test_a_tv_shows_the_ending_however_quick_the_rematch(rigged_party, rigged_api):
    mine, friend = rigged_api.game(tokens_needed=1)
    phone, tv = rigged_party.take(mine), rigged_party.new_device({"width": 640, "height": 360})
    tv.emulate_media(reduced_motion="no-preference")
    tv.clock.install(time=0)
    tv.goto(f"{rigged_party.url}/t/{mine.code}/tv")
    wait_for_link(tv)
    tv.clock.pause_at(15)
    for seat, kind in [(friend, "passive"), (friend, "play"), (mine, "passive")]:
        make_move(tv, seat, kind)

    mine.send("POST", "/rematch").raise_for_status()

    expect(phone.locator("#phone")).to_be_visible()
    expect(tv.locator("#rematch")).to_be_attached()
    hurry_until(tv, tv.locator("html:not([data-telling])").count)
    tv.clock.fast_forward(LINGER_MS - 1000)
    expect(tv.locator("#ending")).to_be_visible()
    tv.clock.fast_forward(1000)
    expect(tv).to_have_url(phone.url.split("?")[0] + "/tv")


def test_one_tap_saves_the_front_page_as_a_picture(lan_party, shared_server, over):
    page = lan_party.open(f"{over.path}/tv", TVS[0])
    page.locator(".race").wait_for()
    assert page.evaluate(OFF_SCREEN, ".newsstand > *, .afterwards > *, .awards li") == []

    with page.expect_download() as download:
        button(page, "Save picture").click()

    png = download.value.path().read_bytes()
    assert png.startswith(b"\x89PNG")
    colours = page.evaluate(COLOURS_IN, b64encode(png).decode())
    face = page.request.get(
        shared_server.url + page.locator(".awards use").first.get_attribute("href")
    ).text()
    drawn = {int(fill, 16) for fill in re.findall(r'fill="#(\w{6})"', face)[:3]}
    assert {PAPER, RED_TYPE} <= set(colours)
    assert (drawn - {INK}) & set(colours)
    assert lan_party.errors == []


def test_a_recap_is_asked_for_until_it_arrives(lan_party, over):
    page = lan_party.new_device()
    page.route("**/recap", lambda route: route.fulfill(status=503), times=1)
    page.route("**/recap", lambda route: route.abort(), times=1)
    page.clock.install()

    page.goto(f"{lan_party.url}{over.path}/tv")
    hurry_until(page, page.locator(".awards strong").count)

    expect(page.locator(".awards strong")).to_have_count(2)
    expect(page.locator("#recap [data-recap]")).to_have_count(0)


def test_a_screen_reader_hears_each_step_of_a_replay_once(lan_party, over):
    page = lan_party.open(f"{over.path}/replay?move=1")
    status = page.locator("#replay-caption")
    caption = status.locator("span").inner_text()
    button(page, "Previous move").tap()
    expect_move(page, 0)
    assert status.locator("span").inner_text() in status.aria_snapshot()

    button(page, "Next move").tap()

    expect(page.locator("#announcer")).to_contain_text(caption)
    assert caption not in status.aria_snapshot()


def test_a_replay_is_scrubbed_by_keyboard_stepped_and_played_to_its_end(lan_party, over):
    last = over.moves
    page = lan_party.new_device()
    page.clock.install()
    page.goto(f"{lan_party.url}{over.path}/replay")
    scrubber, deal = page.get_by_role("slider", name="Move"), version(page)

    scrubber.press("ArrowRight")
    scrubber.press("ArrowRight")
    expect_move(page, 2)
    assert version(page) == deal + 2
    expect(scrubber).to_be_focused()

    scrubber.press("End")
    expect_move(page, last)
    for move in (last - 1, last - 2):
        button(page, "Previous move").tap()
        expect_move(page, move)
    assert version(page) == deal + last - 2

    button(page, "Play").tap()
    hurry_until(page, lambda: page.url.endswith(f"?move={last}"))
    hurry_until(page, button(page, "Play").is_visible)
    assert lan_party.errors == []


def test_a_copied_link_opens_the_same_move(lan_party, over):
    page = lan_party.open(f"{over.path}/replay?move=1")
    button(page, "Next move").tap()
    expect_move(page, 2)
    seen = version(page)

    button(page, "Copy link").tap()
    page.goto(lan_party.url)
    field = page.get_by_label("Table code")
    field.press("ControlOrMeta+v")
    page.goto(field.input_value())

    assert version(page) == seen


def test_a_replay_that_loses_the_server_says_so_and_stays_put(lan_party, over):
    page = lan_party.open(f"{over.path}/replay?move=1")
    page.context.set_offline(True)

    button(page, "Next move").tap()

    expect(page.locator("#replay-caption")).to_contain_text("didn't answer")
    expect(page.get_by_role("slider", name="Move")).to_have_value("1")
