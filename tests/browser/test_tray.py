"""From a guest's phone to a card in a set."""

from playwright.sync_api import expect

from support.admin_client import open_workshop
from support.audit import SMALLEST, faults
from support.editor import lines, save
from support.party import button, wait_for_link


def test_a_guests_idea_becomes_a_card(party, api):
    phone = party.take(api.lobby()[1], party.new_device(SMALLEST))
    button(phone, "Invent a card").tap()
    phone.get_by_label("Its name").fill("The Landlord" * 4)
    phone.get_by_label("What it does").fill("Everyone takes 2.")
    button(phone, "Propose it").tap()
    expect(phone.locator("#proposal-answer")).to_contain_text("too long")
    phone.get_by_label("Its name").fill("The Landlord")
    phone.reload()
    wait_for_link(phone)
    button(phone, "Invent a card").tap()
    expect(phone.get_by_label("What it does")).to_have_value("Everyone takes 2.")
    button(phone, "Propose it").tap()
    expect(phone.locator("#proposal-answer")).to_contain_text("The Landlord is in")
    expect(phone.get_by_label("What it does")).to_have_value("")
    assert faults(phone) == []

    admin = open_workshop(party)
    home = admin.request.post(f"{party.url}/admin/sets/space/copy", form={"name": "Ideas"}).url
    admin.get_by_role("link", name="Tray").click()
    admin.locator(f'a[href*="{home.rpartition("/")[2]}/cards/champion"]').dispatch_event("click")
    admin.get_by_label("On entry: add a step").click()
    expect(admin.get_by_role("combobox", name="add a step")).to_have_value("Everyone takes 2.")
    admin.keyboard.press("Enter")
    save(admin)

    expect(lines(admin)).to_have_text("Everyone takes 2.")
    expect(admin.locator("#preview")).to_contain_text("Each kaiju takes 2 damage.")
    admin.get_by_role("link", name="Tray").click()
    expect(admin.get_by_text("The tray is empty.")).to_be_visible()
    assert admin.request.post(f"{home}/delete", form={"name": "Ideas"}).ok
    assert party.errors == []
