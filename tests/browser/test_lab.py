from playwright.sync_api import expect

from support.admin_client import open_workshop
from support.party import button


def test_the_page_follows_a_run_that_another_tab_cancels(party):
    admin = open_workshop(party, viewport={"width": 360, "height": 740})
    admin.get_by_label("Name a new set").first.fill("In the lab")
    button(admin, "Copy the box").first.click()
    admin.get_by_role("link", name="Balance lab").click()
    button(admin, "Start the bots").click()
    expect(admin.get_by_role("progressbar")).to_be_visible()

    other_tab = admin.context.new_page()
    other_tab.goto(admin.url)
    button(other_tab, "Cancel the run").click()

    expect(admin.get_by_role("status")).to_contain_text("cancelled")
    expect(button(admin, "Start the bots")).to_be_visible()
    assert admin.evaluate("document.documentElement.scrollWidth") == 360
    assert party.errors == []
