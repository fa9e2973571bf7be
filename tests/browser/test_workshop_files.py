"""Copying a set and importing a file, by someone who double-clicks."""

from playwright.sync_api import expect

from support.admin_client import open_workshop
from support.party import button

POLISH = """card kind;id;name;tagline;entry;art;notes
champion;c0;Zły oddech;Big.;- {op: damage, target: everyone, amount: 1};megabot;too strong?
""".encode("windows-1250")

# Two presses that are no double click, with the first already on its way at the second.
PRESS_TWICE = "button => { button.click(); setTimeout(() => button.click(), 1); }"


def test_a_file_in_a_code_page_is_imported_by_its_words_and_each_form_is_sent_once(party):
    admin, posts = open_workshop(party), []
    admin.on("request", lambda sent: sent.method == "POST" and posts.append(sent.url))

    admin.get_by_label("Name a new set").first.fill("Polskie karty")
    button(admin, "Copy the box").first.evaluate(PRESS_TWICE)
    expect(admin.locator("h1")).to_have_text("Polskie karty")
    admin.get_by_role("link", name="Files").click()
    file = {"name": "karty.csv", "mimeType": "text/csv", "buffer": POLISH}
    admin.locator("[type=file]").set_input_files(file)
    button(admin, "Preview the import").dblclick(delay=60)
    admin.get_by_role("button", name="Zły oddech").click()
    expect(admin.locator("#outcome")).to_contain_text("no card has a field `notes`")
    button(admin, "Import these changes").evaluate(PRESS_TWICE)
    admin.get_by_role("link", name="See the cards").click()

    expect(admin.locator(".card-face")).to_contain_text("Zły oddech")
    assert [url.rpartition("/")[2] for url in posts] == ["copy", "import", "import", "import"]
    assert party.errors == []
