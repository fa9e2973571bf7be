from playwright.sync_api import expect

from tests.admin_client import open_workshop


def test_a_copy_is_published_and_picked_in_the_lobby(own_party):
    admin = open_workshop(own_party)
    admin.get_by_label("Name a new set").fill("House cards")
    admin.get_by_role("button", name="Copy the box").click()
    admin.get_by_role("link", name="Publish").click()
    admin.get_by_role("button", name="Publish").click(timeout=60_000)
    expect(admin.get_by_role("status")).to_contain_text("Revision 1", timeout=60_000)

    own_party.gather(["Ada", "Bo"])
    host, guest = own_party.phones
    host.get_by_role("button", name="House cards").click()

    expect(guest.get_by_label("Table options")).to_contain_text("Cards: House cards")
