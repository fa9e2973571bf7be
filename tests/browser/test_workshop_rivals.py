"""The head-to-head games' cards in the editor, at a table, on paper and on the pages to read."""

import pytest
from playwright.sync_api import expect

from app.games import TITLES
from support.admin_client import open_workshop
from support.audit import MOST_BYTES, SMALLEST, faults
from support.editor import PUBLISHING_MS, save, write
from support.party import button, wait_for_link
from support.tapping import confirm, pick

each_rival = pytest.mark.parametrize("title", [TITLES["duel"], TITLES["clash"]], ids=lambda t: t.id)


@pytest.fixture
def admin(party, title):
    """On the list of a new copy of the box, which is deleted so that no lobby offers it."""
    page = open_workshop(party)
    shelf = page.get_by_role("region", name=title.name, exact=True)
    shelf.get_by_label("Name a new set").fill(f"House {title.id}")
    button(shelf, "Copy the box").click()
    page.wait_for_selector(".card-grid")
    home = page.url
    yield page
    assert page.request.post(f"{home}/delete", form={"name": f"House {title.id}"}).ok
    assert party.errors == []


@each_rival
def test_every_shipped_card_fits_on_paper(admin):
    admin.goto(f"{admin.url}/print?one_sided=true")

    expect(admin.locator("#print")).to_be_enabled()
    expect(admin.locator("#overfull")).to_be_hidden()


@pytest.mark.parametrize("title", [TITLES["clash"]], ids=["clash"])
def test_a_new_card_is_tried_published_and_dealt(party, api, admin, title):
    admin.get_by_role("link", name="Add a monster card").click()
    expect(admin.get_by_label("Name", exact=True)).to_be_focused()
    write(admin, "Big Sneeze")
    write(admin, "draw 3")
    expect(admin.locator("#preview")).to_contain_text("Draw 3 cards.")
    save(admin)

    with admin.context.expect_page() as opened:
        button(admin, "Play this card").click()
    wait_for_link(opened.value)
    pick(opened.value, "card:big-sneeze")
    confirm(opened.value)
    opened.value.close()

    admin.get_by_role("link", name="Publish").click()
    expect(admin.locator(".diff h3")).to_have_text(["Big Sneeze"])
    button(admin, "Publish").click(timeout=PUBLISHING_MS)
    expect(admin.get_by_role("status")).to_contain_text("Revision 1", timeout=PUBLISHING_MS)

    host, _ = api.lobby(2, title.id)
    phone = party.take(host)
    choice = phone.get_by_role("button", name=f"House {title.id}")
    choice.tap()
    expect(choice).to_have_attribute("aria-pressed", "true")
    host.send("POST", "/start").raise_for_status()
    expect(phone.locator("#dock")).to_be_visible()
    phone.goto(f"{party.url}/t/{host.code}/cards")
    expect(phone.locator(".exhibit", has_text="Big Sneeze")).to_contain_text("Draw 3 cards.")


@each_rival
@pytest.mark.parametrize("part", ["rules", "cards"])
def test_the_pages_to_read_are_light_and_open_to_everyone(party, title, part):
    page, requests = party.new_device(SMALLEST), []
    page.on("requestfinished", lambda request: requests.append(request))

    page.goto(f"{party.url}/{part}/{title.id}")
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    page.evaluate("document.fonts.ready")

    assert faults(page) == []
    sizes = [request.sizes() for request in requests]
    assert sum(s["responseHeadersSize"] + s["responseBodySize"] for s in sizes) < MOST_BYTES
