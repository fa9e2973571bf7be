"""From the log-in to a card of one's own on a real table."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from support.admin_client import open_workshop
from support.editor import PUBLISHING_MS, lines, save, write
from support.json_client import Api
from support.party import TV, button, wait_for_link
from support.photos import YELLOW, quarters, saved
from support.waiting import eventually

TEXT = "Either deal {} damage to the city or deal 1 damage to the defenders."
WORDING = "Stamp on whatever Dave is pointing at."
DROP = """(card, bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(bytes)], "dave.jpg"));
  card.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def drop_a_photo_and_keep_its_yellow_corner(admin):
    admin.locator("#face").evaluate(DROP, list(saved(quarters())))
    expect(admin.get_by_role("application")).to_be_focused()
    for key in ["+"] * 4 + ["ArrowLeft", "ArrowUp"] * 8 + ["Enter"]:
        admin.keyboard.press(key)
    expect(admin.locator("#preview img")).to_be_visible()


def is_yellow(shown):
    image = Image.open(io.BytesIO(shown.screenshot())).convert("RGB")
    return image.getpixel((image.width // 2, image.height // 3)) == pytest.approx(YELLOW, abs=12)


def build_lucky_stomp(admin):
    admin.get_by_role("link", name="Add a skill").click()
    expect(admin.get_by_label("Name", exact=True)).to_be_focused()
    for words in ("Lucky Stomp", "either", "deal 7", "deal 1 to the defenders"):
        write(admin, words)
    admin.get_by_label("In overdrive: add a step").click()
    write(admin, "deal 9 instead")
    expect(lines(admin)).to_have_text([TEXT.format(7), f"Overdrive: {TEXT.format(9)}"])
    button(admin, "+ Your own wording").click()
    admin.keyboard.type(WORDING)
    drop_a_photo_and_keep_its_yellow_corner(admin)
    save(admin)
    admin.get_by_role("link", name="Put it in a stack").click()
    admin.get_by_role("button", name="Foul Breath").click()


def deal_until_playable(party, api, set_name, card):
    """The deal is secret and random. Five kaijus can play a given skill about every other game."""
    host = party.new_device()
    for _ in range(40):
        seats = api.lobby(5)
        party.take(seats[0], host)
        host.get_by_role("button", name=set_name).click()
        expect(host.get_by_role("button", name=set_name)).to_have_attribute("aria-pressed", "true")
        seats[0].send("POST", "/start").raise_for_status()
        for seat in seats:
            for action in seat.snapshot()["actions"]:
                if action["kind"] == "play" and card in action["id"]:
                    return party.take(seat, host), seat, action["slot"]
    raise AssertionError(f"Nobody could play {card} in 40 games.")


def test_a_skill_is_built_with_a_wording_and_a_photo_published_and_played(own_party, server):
    with Api(server.url) as api:
        earlier = api.game(5)[0]
        before = earlier.snapshot()

        admin = open_workshop(own_party)
        admin.get_by_label("Name a new set").first.fill("House cards")
        button(admin, "Copy the box").first.click()
        build_lucky_stomp(admin)
        admin.get_by_role("link", name="Go on to publish").click()
        expect(admin.locator(".diff h3")).to_have_text(["Foul Breath", "Lucky Stomp"])
        button(admin, "Publish").click(timeout=PUBLISHING_MS)
        expect(admin.get_by_role("status")).to_contain_text("Revision 1", timeout=PUBLISHING_MS)

        phone, seat, slot = deal_until_playable(own_party, api, "House cards", "lucky-stomp")
        phone.locator(f"#slot-{slot} > .skill").tap()
        expect(phone.locator("dialog[open]")).to_contain_text(WORDING)
        eventually(lambda: is_yellow(phone.locator("dialog[open] .sheet-body > svg")))
        tv = own_party.open(f"/t/{seat.code}/tv", TV)
        wait_for_link(tv)
        with tv.expect_response("**/pictures/photo-*.webp"):
            phone.locator("dialog[open] .go").tap()
            expect(tv.locator(".poster:has(use[href*='/photo-'])")).to_contain_text(WORDING)
        phone.locator(".answers .button", has_text="7 damage to the city").tap()
        expect(phone.locator(".answers")).to_have_count(0)

        assert seat.snapshot()["view"]["city"] == 7
        assert earlier.snapshot() == before
        cards = own_party.open(f"/t/{earlier.code}/cards").locator("main")
        expect(cards).to_contain_text("Foul Breath")
        expect(cards).not_to_contain_text("Lucky Stomp")
        assert own_party.errors == []
