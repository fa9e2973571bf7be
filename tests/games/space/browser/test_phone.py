"""One phone, on plain http under a LAN-like name. The other seats move through the JSON routes."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from app.engine.space.view import EffectView
from app.tables.table import LOG_LENGTH
from support.audit import SCROLLS_SIDEWAYS, SMALL_BUTTONS
from support.flagship import GAME
from support.flagship_phone import GAMBLE, HIT, PICK, move, play
from support.json_client import Api
from support.party import PHONE, button, version, wait_for_link
from tests.games.space.staging import NAMES, line, longest_dares, play_with_longest, stage

SMALL = {"width": 320, "height": 568}
SIDEWAYS = {"width": 844, "height": 390}
MOST_TABS = 40
IS_UNDER_THE_FLASH = """(piece) => {
  const a = piece.getBoundingClientRect();
  const b = document.querySelector("#flash .poster").getBoundingClientRect();
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}"""


@pytest.fixture
def party(rigged_party):
    yield rigged_party
    assert rigged_party.errors == []


@pytest.fixture
def sit(party, rigged_server):
    """Start a game for two, and return the first seat's phone and the second seat."""

    def sit(viewport=PHONE, **options):
        mine, friend = api.game(**options)
        phone = party.open(f"/t/{mine.code}/seat/{mine.token}", viewport)
        wait_for_link(phone)
        return phone, friend

    with Api(rigged_server.url) as api:
        yield sit


def open_a_vote(phone, friend):
    move(phone, friend, "pass")
    button(phone, "Pass").tap()
    expect(phone.locator("#asked")).to_have_text("Who snores?")


def press(phone, selector):
    """Tab to a control and press Enter on it."""
    expect(phone.locator(selector).first).to_be_visible()
    for _ in range(MOST_TABS):
        if phone.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
            phone.keyboard.press("Enter")
            return
        phone.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}.")


def audit(phone):
    violations = Axe().run(phone).response["violations"]
    assert [(v["id"], [node["html"] for node in v["nodes"]]) for v in violations] == []
    assert not phone.evaluate(SCROLLS_SIDEWAYS)
    assert phone.evaluate(SMALL_BUTTONS) == []


def test_a_preview_follows_the_board_and_only_a_second_tap_commits(sit):
    phone, friend = sit()
    before = version(phone)
    preview = phone.locator("dialog[open] .preview")

    phone.locator(HIT).tap()
    expect(preview).to_contain_text("0 → 4")
    assert version(phone) == before

    move(phone, friend, "passive")
    expect(preview).to_contain_text("4 → 8")
    move(phone, friend, "play")
    expect(preview).to_contain_text("Token 1 of")

    button(phone, "Play it!").tap()
    expect(phone.locator("#tokens")).to_contain_text("1/4")


def test_a_roll_shows_its_odds_and_an_answer_its_effect(sit):
    phone, _ = sit()

    phone.locator(GAMBLE).tap()
    expect(phone.locator(".branches li").last).to_have_text("Roll 5-6 2 in 6 City: 4 damage.")
    phone.keyboard.press("Escape")

    play(phone, PICK)
    expect(phone.locator(".answers .brief")).to_have_text(["1 damage."] * 2)


def test_a_move_is_undone_and_a_spent_skill_says_why(sit):
    phone, _ = sit()
    play(phone, HIT)
    expect(phone.locator("#city .title")).to_contain_text("4/10")
    phone.locator(HIT).tap()
    expect(phone.locator("dialog[open] .reason")).to_have_text("You have no play left this turn.")
    button(phone, "Close").tap()

    button(phone, "Undo").tap()
    expect(phone.locator("#city .title")).to_contain_text("0/10")

    button(phone, "Pass").tap()
    expect(button(phone, "Take back my pass")).to_be_visible()
    expect(button(phone, "Undo")).to_have_count(0)


def test_a_vote_buzzes_and_its_result_and_the_human_turn_are_told(sit):
    phone, friend = sit()
    phone.evaluate("() => { window.buzzes = 0; navigator.vibrate = () => ++window.buzzes }")
    button(phone, "Pass").tap()
    expect(phone.locator("#standing")).to_contain_text("Waiting for Bo")
    assert phone.evaluate("buzzes") == 0

    move(phone, friend, "pass")
    assert phone.evaluate("buzzes") == 1
    move(phone, friend, "vote")
    expect(phone.locator(".question")).to_contain_text("1 of 2 in")
    phone.locator(".answers [data-seat='0']").tap()

    expect(phone.locator("#verdict")).to_contain_text("Who snores? Ada with 2 votes")
    expect(phone.locator("#human-turn")).to_contain_text("Ada takes 1 damage.")
    expect(phone.get_by_role("log").get_by_text("The humans strike back.")).to_have_count(1)


def test_a_push_keeps_the_focus_and_an_open_card(sit):
    phone, friend = sit(SMALL)
    button(phone, "Pass").focus()

    move(phone, friend, "passive")
    expect(button(phone, "Pass")).to_be_focused()

    phone.locator(HIT).tap()
    button(phone, "Play it!").focus()
    move(phone, friend, "play")
    expect(phone.locator("dialog:modal .go")).to_be_focused()


@pytest.mark.parametrize("viewport", [SMALL, PHONE, SIDEWAYS], ids=["small", "phone", "sideways"])
def test_a_flash_leaves_the_score_clear_and_moves_no_button(sit, viewport):
    phone, friend = sit(viewport)
    # A stopped clock holds the flash on show.
    phone.clock.install(time=0)
    phone.clock.pause_at(1)
    place = phone.locator("#pass").bounding_box()

    move(phone, friend, "play")

    expect(phone.locator("#flash .poster")).to_be_visible()
    for piece in ("#round", "#tokens", "#open-menu", ".humans", HIT):
        assert not phone.locator(piece).evaluate(IS_UNDER_THE_FLASH)
    assert phone.locator("#pass").bounding_box() == place


def test_an_undo_takes_its_move_out_of_the_flashes(sit):
    phone, friend = sit()
    phone.clock.install(time=0)
    phone.clock.pause_at(1)
    move(phone, friend, "play")

    move(phone, friend, "undo")

    expect(phone.locator("#flash")).to_contain_text("takes back")


def test_a_card_stays_open_when_its_move_lapses_and_offers_it_again(sit):
    phone, friend = sit()
    phone.locator(HIT).tap()
    button(phone, "Play it!").focus()

    move(phone, friend, "play", slot=3)
    expect(phone.locator("dialog:modal .reason")).to_contain_text("A question has to be answered")
    expect(button(phone, "Close")).to_be_focused()

    move(phone, friend, "answer")
    expect(phone.locator("dialog:modal .preview")).to_contain_text("0 → 4")


def test_a_hint_marks_its_move_and_leaves_the_humans_clear(sit):
    phone, _ = sit()

    button(phone, "Hint").tap()

    expect(phone.locator("[data-hinted]")).to_have_count(1)
    humans = phone.locator(".humans").bounding_box()
    assert phone.locator(".hint").bounding_box()["y"] > humans["y"] + humans["height"]


def test_a_tip_is_given_once_until_tips_are_restarted(sit):
    phone, _ = sit()
    tip = phone.locator("#tip")
    expect(tip).to_contain_text("Everyone plays one skill")
    button(phone, "Got it").tap()
    expect(tip).to_be_hidden()

    phone.reload()
    expect(tip).to_contain_text("You win together")

    button(phone, "Menu").tap()
    button(phone, "Restart tips").tap()
    expect(tip).to_contain_text("Everyone plays one skill")


def test_the_practice_coach_leads_even_someone_who_turned_tips_off(sit):
    phone, friend = sit()
    button(phone, "Menu").tap()
    button(phone, "No more tips").tap()
    tip = phone.locator("#tip")
    expect(tip).to_be_hidden()

    phone.goto(phone.url + "&practice=1")
    expect(tip).to_contain_text("You and the bot are a team")
    button(phone, "Next").tap()
    expect(phone.locator("#dial[data-pointed]")).to_be_visible()
    button(phone, "Next").tap()
    expect(tip).to_contain_text("Tap a bright skill")
    play(phone, HIT)
    expect(tip).not_to_contain_text("Tap a bright skill")

    open_a_vote(phone, friend)
    expect(tip).to_contain_text("A vote!")
    move(phone, friend, "vote")
    button(phone, "No opinion").tap()
    expect(tip).to_contain_text("The humans have had their turn")


def test_a_whole_game_is_played_by_keyboard(sit):
    phone, friend = sit(tokens_needed=1)

    press(phone, PICK)
    press(phone, "dialog[open] .go")
    expect(phone.locator("#asked")).to_be_focused()
    press(phone, ".answers .button")
    expect(phone.locator("#standing")).to_be_focused()
    press(phone, "#use-passive")
    press(phone, "dialog[open] .go")
    expect(phone.locator("#standing")).to_contain_text("Waiting for")
    expect(phone.locator("#standing")).to_be_focused()
    move(phone, friend, "pass")
    move(phone, friend, "vote")
    press(phone, ".answers .button")
    expect(phone.locator(HIT)).to_be_focused()
    for opener in (HIT, "#use-passive"):
        press(phone, opener)
        press(phone, "dialog[open] .go")

    expect(phone.locator("#ending h1")).to_be_focused()


def test_the_board_a_preview_and_a_vote_pass_the_audit(sit):
    phone, friend = sit(SMALL)
    phone.locator(HIT).tap()
    expect(phone.locator("dialog[open] .turning")).to_be_visible()
    audit(phone)
    phone.keyboard.press("Escape")

    open_a_vote(phone, friend)
    audit(phone)


def test_the_passive_and_the_history_pass_the_audit(sit):
    phone, friend = sit(SMALL)
    open_a_vote(phone, friend)
    move(phone, friend, "vote")
    button(phone, "No opinion").tap()

    phone.locator("#use-passive").tap()
    expect(phone.locator("dialog[open] .turning")).to_be_visible()
    audit(phone)
    phone.keyboard.press("Escape")

    press(phone, "#open-menu")
    press(phone, "[data-opens=history]")
    expect(phone.locator("#history")).to_contain_text("The humans strike back.")
    audit(phone)


def test_every_kind_of_sheet_passes_the_audit_in_a_crowded_game(party, rigged_server):
    crowded = stage(
        "phone",
        [line(1, "human_turn_began"), line(1, "damaged", why="A tank", target=0, amount=2)],
        last_play=play_with_longest("dare"),
        dares=longest_dares(0, 1),
        champions=tuple(GAME.catalog.champions),
        effects=(EffectView(next(iter(GAME.catalog.skills)), (0,), NAMES[0], "until dawn"),),
    )
    phone = party.new_device(SMALL)
    phone.route(
        "**/staged", lambda route: route.fulfill(body=crowded.page, content_type="text/html")
    )
    phone.route_web_socket("**/staged/ws", crowded.answer)
    phone.goto(rigged_server.url + "/staged")
    wait_for_link(phone)
    audit(phone)

    openers = ["#open-menu", "#open-perils", "#open-outlook", ".skill.locked"]
    for opener in [*openers, ".human", ".mate", ".me"]:
        phone.keyboard.press("Escape")
        phone.locator(opener).first.click()
        expect(phone.locator("dialog[open] .detail:empty")).to_have_count(0)
        audit(phone)

    button(phone, "Class and threat?").tap()
    expect(phone.locator("#term-class")).to_be_focused()
    audit(phone)


def test_sideways_the_whole_board_and_the_dock_are_in_view(sit):
    phone, _ = sit(SIDEWAYS)

    for piece in phone.locator(".skill, .human, .mate, #use-passive, .pass").all():
        expect(piece).to_be_in_viewport(ratio=0.99)
    audit(phone)


def test_the_story_so_far_goes_back_to_its_first_line_and_stays_there(sit):
    phone, friend = sit()
    first = friend.snapshot()["log"][0]["text"]
    for kind in ["pass", "resume"] * (LOG_LENGTH // 2):
        friend.act(next(a["id"] for a in friend.snapshot()["actions"] if a["kind"] == kind))
    lines = phone.locator("#history-lines li")

    button(phone, "Menu").tap()
    button(phone, "The story so far").tap()
    expect(lines).to_have_count(LOG_LENGTH)
    phone.locator("#history").evaluate("sheet => (sheet.scrollTop = sheet.scrollHeight)")
    expect(lines.last).to_contain_text(first)

    told = lines.count()
    phone.locator("#history").evaluate("sheet => (sheet.scrollTop = 0)")
    move(phone, friend, "pass")
    expect(lines).to_have_count(told + 1)
