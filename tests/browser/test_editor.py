"""The card editor, as the admin uses it."""

import json
from itertools import count

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from app.cardsets.cards import cards_of, extras_in, valid_card
from app.engine.space.game import SPACE
from support.admin_client import LAPTOP, Admin
from support.audit import ZOOMING_FIELDS
from support.editor import BY_FORMS, one_of_each_shape
from support.flagship import DOCUMENT
from support.live_server import ADMIN_PASSWORD
from support.party import button

GOLIATH = "/cards/champion/goliath-alpha"
SET_NUMBERS = count()


@pytest.fixture(scope="module")
def admin(shared_server):
    with Admin(shared_server.url) as admin:
        yield admin


@pytest.fixture
def editor_at(party, admin):
    """Open tabs of one logged-in browser, on a copy of the box."""
    copied = admin.post("/admin/sets/space/copy", data={"name": f"Set {next(SET_NUMBERS)}"})
    context = party.new_device(LAPTOP).context
    secret = admin.cookies["kaijus_admin"]
    context.add_cookies([{"name": "kaijus_admin", "value": secret, "url": party.url}])

    def open_tab(path):
        tab = context.new_page()
        tab.goto(f"{copied.url}{path}")
        return tab

    yield open_tab
    assert [error for error in party.errors if "Failed to load resource" not in error] == []


def part(page, path):
    return page.locator(f'[data-path="{path}"]')


def name_of(page):
    return page.get_by_label("Name", exact=True)


def test_every_shape_of_shipped_card_can_be_made_by_forms_alone(editor_at):
    rules, box = SPACE.cards, cards_of(SPACE.cards, DOCUMENT)
    # Of the cards beyond the first box, only a city has controls of another sort.
    extras, city = extras_in(rules, box), next(card for card in box if card.kind == "city")
    samples = [*one_of_each_shape(card.fields for card in box if card not in extras), city.fields]
    for kind in rules.kinds:
        wanted = [card.fields for card in box if card.kind == kind.id and card.fields in samples]
        if not wanted:
            continue
        page, schema = editor_at(f"/cards/{kind.id}"), kind.model.model_json_schema()

        made = page.evaluate(BY_FORMS, {"cards": wanted, "schema": schema})

        assert [valid_card(rules, kind, fields).fields for fields in made] == wanted
        page.close()


def test_steps_are_added_nested_reordered_and_removed(editor_at):
    page = editor_at("/cards/back")
    text = page.locator("#preview .card-line")

    button(part(page, "effects"), "Add a step").click()
    part(page, "effects.1").get_by_label("Step").select_option("Stun")
    button(part(page, "effects.1"), "Move up").click()
    expect(text).to_have_text("You are stunned. Deal 1 damage to the city.")
    part(page, "effects.1").get_by_label("Step").select_option("Roll a die")
    expect(text).to_have_text("You are stunned. Roll a die: on 4+, deal 1 damage to the city.")
    button(part(page, "effects.0"), "Remove").click()
    expect(text).to_have_text("Roll a die: on 4+, deal 1 damage to the city.")
    button(page, "Undo").click()
    expect(text).to_contain_text("You are stunned.")

    button(part(page, "effects.1.otherwise"), "Add a step").click()
    part(page, "effects.1").get_by_label("Step").first.select_option("Pick a player")
    expect(text).to_contain_text("Pick another player: roll a die: on 1-3, deal 1 damage")
    part(page, "effects.1").get_by_label("Step").first.select_option("Roll a die")
    expect(text).to_contain_text("You are stunned. Roll a die: on 1-3, deal 1 damage")

    who = part(page, "effects.1.then.0.target")
    who.get_by_label("Who").select_option("The chosen player")
    expect(who).to_contain_text("put it inside a “Pick a player” or a “Hold a vote”")
    assert Axe().run(page).response["violations"] == []
    page.set_viewport_size({"width": 320, "height": 568})
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert page.evaluate(ZOOMING_FIELDS) == []


def test_the_json_tab_and_the_form_show_the_same_card(editor_at):
    page = editor_at(GOLIATH)
    name_of(page).fill("Goliath Omega")
    button(page, "JSON").click()
    area = page.get_by_label("The card as JSON")
    card = json.loads(area.input_value())
    assert card["name"] == "Goliath Omega"

    area.fill('{"name": ')
    button(page, "Form").click()
    expect(page.locator(".fault")).to_contain_text("line 1, column 10")
    area.fill(json.dumps(card | {"tagline": "Typed", "entry": 5, "colour": "red"}))
    button(page, "Form").click()

    expect(page.get_by_label("Tagline")).to_have_value("Typed")
    expect(part(page, "entry")).to_contain_text("should be a list")
    for misfit in ("entry", "colour"):
        button(part(page, misfit), "Clear this").click()
    expect(page.locator("#preview")).to_contain_text("Typed")


def test_work_outlasts_the_tab_and_the_log_in(editor_at):
    page = editor_at(GOLIATH)
    name_of(page).fill("Goliath Omega")
    page.close()
    page = editor_at("")
    page.locator("#unsaved").get_by_role("link", name="Goliath Alpha").click()
    expect(name_of(page)).to_have_value("Goliath Omega")

    page.context.clear_cookies()
    button(page, "Save").click()
    page.get_by_label("The admin's password").fill(ADMIN_PASSWORD)
    button(page, "Log in").click()

    expect(page.get_by_role("status")).to_have_text("Saved to the draft.")
    expect(page.locator("#preview")).to_contain_text("Goliath Omega")
    expect(page.locator("#restored")).to_be_hidden()


def test_two_new_cards_are_kept_apart(editor_at):
    for name in ("Tin Man", "Iron Lady"):
        page = editor_at("/cards/champion")
        name_of(page).fill(name)
        page.close()

    assert sorted(editor_at("").locator("#unsaved a").all_inner_texts()) == ["Iron Lady", "Tin Man"]


def test_the_second_of_two_tabs_is_asked_before_it_overwrites(editor_at):
    first, second = editor_at(GOLIATH), editor_at(GOLIATH)
    name_of(second).fill("Second")
    name_of(first).fill("First")
    button(first, "Save").click()
    expect(first.get_by_role("status")).to_have_text("Saved to the draft.")

    second.reload()
    button(second, "Save").click()

    expect(second.get_by_role("alert")).to_contain_text("changed somewhere else")
    button(second, "Save mine over it").click()
    expect(second.get_by_role("status")).to_have_text("Saved to the draft.")
    first.reload()
    expect(name_of(first)).to_have_value("Second")
