"""The short way from a joke to a card that is dealt, and moving a space on K-Day's map."""

from playwright.sync_api import expect

from support.admin_client import open_workshop
from support.editor import save, write
from support.party import button

LAPTOP = {"width": 1280, "height": 720}


def test_a_skill_is_saved_in_two_clicks_and_a_city_is_dragged(own_party):
    admin = open_workshop(own_party, viewport=LAPTOP)
    clicks = []
    admin.expose_function("countClick", lambda: clicks.append(1))
    admin.add_init_script("addEventListener('pointerdown', () => countClick(), true)")

    def copy(game):
        path = f"{own_party.url}/admin/sets/{game}/copy"
        return admin.request.post(path, form={"name": f"My {game}"}).url

    admin.goto(copy("space"))
    add = admin.get_by_role("link", name="Add a skill")
    expect(add).to_be_in_viewport()
    add.click()
    expect(admin.get_by_label("Name", exact=True)).to_be_focused()
    write(admin, "Dad Joke")
    write(admin, "deal 3")
    save(admin)
    assert len(clicks) == 2

    admin.get_by_role("link", name="make a new stack").click()
    button(admin, "Make a stack of these").click()
    expect(admin.locator(".success")).to_contain_text("is in the set now")
    admin.get_by_label("Search").fill("dad jok")
    expect(admin.locator(".tile")).to_have_count(1)
    expect(admin.locator(".tile")).to_contain_text("In My space")

    admin.goto(f"{copy('kday')}/cards/city/tokyo")
    expect(button(admin, "Play this card")).to_be_visible()
    nagano = admin.locator('#board .city[data-at="nagano"] rect').bounding_box()
    admin.locator("#board .editor-map").hover()
    admin.mouse.down()
    admin.mouse.move(nagano["x"], nagano["y"])
    admin.mouse.up()
    expect(admin.locator("#board .faults")).to_contain_text("is too near")
    button(admin, "Undo").click()
    expect(admin.locator("#board .faults")).to_have_count(0)
    assert own_party.errors == []
