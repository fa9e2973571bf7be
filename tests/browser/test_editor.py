"""The card editor, as the admin uses it."""

from itertools import count

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from app.cardsets.cards import cards_of, names_in, valid_card
from app.cardsets.files import shipped_cards
from support.admin_client import Admin
from support.audit import ZOOMING_FIELDS
from support.editor import REWRITE, lines, part, save, write
from support.live_server import ADMIN_PASSWORD
from support.party import button
from support.playouts import each_title

SMALL_LAPTOP = {"width": 1280, "height": 720}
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
    context = party.new_device(SMALL_LAPTOP, touch=False).context
    secret = admin.cookies["kaijus_admin"]
    context.add_cookies([{"name": "kaijus_admin", "value": secret, "url": party.url}])

    def open_tab(path):
        tab = context.new_page()
        tab.goto(f"{copied.url}{path}")
        return tab

    yield open_tab
    assert [error for error in party.errors if "Failed to load resource" not in error] == []


def name_of(page):
    return page.get_by_label("Name", exact=True)


@each_title
def test_every_shipped_card_is_opened_and_saved_unchanged_and_can_be_typed(editor_at, title):
    rules, page = title.cards, editor_at(GOLIATH)
    box = cards_of(rules, shipped_cards(title))
    names = {kind.id: names_in(c for c in box if c.kind == kind.id) for kind in rules.kinds}
    untypable = []
    for kind in rules.kinds:
        cards = [card.fields for card in box if card.kind == kind.id]
        schema = kind.model.model_json_schema()

        results = page.evaluate(REWRITE, {"cards": cards, "schema": schema, "names": names})

        assert [valid_card(rules, kind, each["card"]).fields for each in results] == cards
        assert [path for each in results for path in each["lacking"]] == []
        untypable += [words for each in results for words in each["untypable"]]
    assert untypable == []


def test_the_words_that_people_type_are_understood(editor_at):
    page = editor_at("/cards/back")
    meanings = {
        "deal 3": "deal 3 damage to the city",
        "everyone heals": "each kaiju heals 1",
        "hit the army for two": "deal 2 damage to the defenders",
        "everyone else takes 1": "deal 1 damage to each other kaiju",
        "boss loses 2": "change the boss's health by -2",
        "roll 4 deal 3": "roll a die, needing 4 or more: deal 3 damage to the city",
        "deal 5 if hurt": "if you took damage in the last human turn: deal 5 damage to the city",
        "who snores? they take 2": "vote: “Who snores?”: deal 2 damage to the chosen player",
        "city takes double this turn": (
            "until this turn ends: the city takes double damage from each hit"
        ),
        "deal 2 for each champion": "deal 2 damage to the city per champion in play",
        "heal 1 per unstable kaiju": "you heal 1 per unstable kaiju",
        "the player on my left heals 1": "the player on your left heals 1",
        "stun my neighbours": "each neighbour of yours is stunned",
        "if I am unstable deal 5": "if you are unstable: deal 5 damage to the city",
        "on an odd roll deal 4": (
            "roll a die, needing 1 or more: if the number is odd: deal 4 damage to the city"
        ),
        "if I'm stunned heal 2": "if you are stunned: you heal 2",
        "swap a stack with a friend": "swap a stack with another player",
        "the defenders skip their next attack": "the defenders will skip the next attack",
        "look at the top 3 plot cards": "look at the top 3 plot cards and reorder them",
        "pick a random player": "pick a player, at random: …",
        "if my damage is at least 8": "if your total damage is at least 8: …",
        "I take the hits for the player on my right": (
            "until the next kaiju turn begins: you take the hits meant for the player on your right"
        ),
        "take 2": "deal 2 damage to you",
        "deal 2 to the city and 3 to the army": (
            "deal 2 damage to the city, then deal 3 damage to the defenders"
        ),
        "roll 4, deal 5 and heal 1, otherwise take 2": (
            "roll a die, needing 4 or more: deal 5 damage to the city, you heal 1; "
            "on a miss: deal 2 damage to you"
        ),
        "Roll a die. On 5+ deal 4.": "roll a die, needing 5 or more: deal 4 damage to the city",
        "whoever is late takes 2": "vote: “Who is late?”: deal 2 damage to the chosen player",
        "give a friend an extra play": "pick another player: the chosen player gains 1 extra play",
        "I take all the hits for a friend this round": (
            "pick another player: until the next kaiju turn begins: "
            "you take the hits meant for the chosen player"
        ),
        "heal 2 and skip my next turn": (
            "you heal 2, then during the next kaiju turn: you can't act"
        ),
        "Flip a coin. Heads, deal 4. Tails, take 2.": (
            "roll a die, needing 4 or more: deal 4 damage to the city; "
            "on a miss: deal 2 damage to you"
        ),
        "if everyone claps, deal 3": "ask “Everyone claps?”: deal 3 damage to the city",
        "the messiest player takes 2": (
            "vote: “Who is the messiest?”: deal 2 damage to the chosen player"
        ),
        "the most damaged player heals 3": "the most damaged kaiju heals 3",
        "swap dials with a friend": "by hand: “Swap dials with a friend”",
        "deal 5 unless I am unstable": "by hand: “Deal 5 unless I am unstable”",
        "sing a shanty": "by hand: “Sing a shanty”",
    }
    page.get_by_label("What it does: add a step").click()

    for typed, meant in meanings.items():
        page.get_by_role("combobox", name="add a step").fill(typed)
        expect(page.get_by_role("listbox").locator("p").first).to_have_text(meant)


def test_steps_are_added_nested_reordered_and_removed_by_keyboard(editor_at):
    page = editor_at("/cards/back")

    def more(path, words=""):
        part(page, path).get_by_label("More for this step").first.press("Enter")
        page.keyboard.type(words)

    for words in ("Nap Attack", "deal 2", "stun me"):
        write(page, words)
    more("effects.1")
    page.keyboard.press("Enter")
    expect(lines(page)).to_have_text("You are stunned. Deal 2 damage to the city.")
    more("effects.1", "roll 5\n")
    part(page, "effects.1.then.0.amount").locator("select").press("ArrowDown")
    expect(lines(page)).to_have_text(
        "You are stunned. Roll a die: on 5+, deal 3 damage to the city."
    )
    part(page, "effects.0").get_by_label("Remove this step").press("Enter")
    expect(lines(page)).to_have_text("Roll a die: on 5+, deal 3 damage to the city.")
    page.keyboard.press("Control+z")
    expect(lines(page)).to_contain_text("You are stunned.")

    part(page, "effects.0.target").locator("select").select_option("the chosen player")
    expect(part(page, "effects.0")).to_contain_text("put it inside a “Pick a player”")
    assert Axe().run(page).response["violations"] == []
    page.set_viewport_size({"width": 320, "height": 568})
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert page.evaluate(ZOOMING_FIELDS) == []


def test_foul_breath_fits_a_screen_and_its_overdrive_shows_and_keeps_its_difference(editor_at):
    page = editor_at("/cards/skill/foul-breath")
    differing = part(page, "overdrive").locator(".sentence:visible select")

    expect(differing).to_have_count(4)  # The amount and the target of each of its two hits.
    face = page.locator("#face").bounding_box()
    assert face["y"] + face["height"] <= SMALL_LAPTOP["height"]
    assert "foul-breath" not in page.locator("main").inner_text()

    part(page, "effects.0.at_least").locator("select").select_option("5")
    part(page, "effects.0.otherwise.0.amount").locator("select").select_option("4")
    part(page, "effects.0.otherwise.0.target").locator("select").select_option("the city")
    page.get_by_label("In overdrive: add a step").click()
    write(page, "heal 1")
    page.get_by_label("What it does: add a step").click()
    write(page, "stun me")

    expect(lines(page).nth(1)).to_have_text(
        "Overdrive: Roll a die: on 1-4, deal 5 damage to the city; on 5+, either deal 3 damage to "
        "the defenders or destroy a champion. You are stunned. You heal 1 damage."
    )


def test_the_overdrive_keeps_its_number_in_a_step_that_is_put_around_it(editor_at):
    page = editor_at("/cards/skill")
    button(page, "Attack").click()

    part(page, "effects.0").get_by_label("More for this step").click()
    write(page, "roll 5")

    expect(lines(page).nth(1)).to_contain_text("on 5+, deal 4 damage to the city")


def test_a_joke_with_a_rule_in_it_becomes_the_wording_and_outlasts_a_stray_click(editor_at):
    page, joke = editor_at("/cards/skill"), "Drop a lasagna on downtown: 3 damage to the city."
    write(page, "Lasagna")
    page.keyboard.type(joke)
    page.mouse.click(5, 5)

    page.get_by_label("What it does: add a step").click()
    page.keyboard.press("Enter")

    expect(lines(page)).to_have_text([joke, f"Overdrive: {joke}"])
    expect(page.locator("#preview")).to_contain_text("really does: Deal 3 damage to the city.")
    save(page)


def test_a_blank_is_a_fault_only_once_the_card_is_to_be_saved(editor_at):
    page = editor_at("/cards/back")
    write(page, "Half Done")
    write(page, "roll")
    expect(page.locator("#preview")).to_have_attribute("inert", "")
    expect(page.locator(".fault")).to_have_count(0)

    button(page, "Save").click()

    expect(page.locator(".fault")).to_have_count(1)
    expect(page.get_by_label("On a success: add a step")).to_be_focused()


def test_steps_that_change_under_a_wording_ask_for_a_look_at_it(editor_at):
    page = editor_at("/cards/skill/big-stomp")
    doubt = page.locator(".doubt:visible")
    button(page, "+ Your own wording").click()
    page.keyboard.type("Tread on <them>.")
    expect(lines(page).first).to_have_text("Tread on <them>.")
    part(page, "overdrive").locator("select").first.select_option("9")
    expect(doubt).to_have_count(0)

    part(page, "effects.0.amount").locator("select").select_option("4")
    button(page, "Save").click()

    expect(button(doubt, "They still fit")).to_be_focused()
    page.keyboard.press("Enter")
    save(page)
    expect(page.locator("#preview")).to_contain_text("really does: Deal 4 damage")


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
    save(first)

    second.reload()
    button(second, "Save").click()

    expect(second.get_by_role("alert")).to_contain_text("changed somewhere else")
    button(second, "Save mine over it").click()
    expect(second.get_by_role("status")).to_have_text("Saved to the draft.")
    first.reload()
    expect(name_of(first)).to_have_value("Second")
