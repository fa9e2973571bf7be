"""The TV plays each move out, and always comes to rest on the truth."""

from itertools import cycle, groupby

import pytest
from playwright.sync_api import expect

from app.engine.game import Kind, LogEntry
from app.engine.space.game import SPACE
from app.tables.pencilling import PencilIn
from support.audit import TVS
from support.flagship import GAME
from support.party import PHONE, Party, button, wait_for_link
from support.staging import Stage
from tests.games.space.broadcast import TICK_MS, Broadcast, Television
from tests.games.space.staging import NAMES

SHOWN_DAMAGE = """[...document.querySelectorAll(".kaiju .meter")].map((meter) =>
    [...meter.children].reduce((sum, part) => {
        const style = getComputedStyle(part);
        return sum + Number(style.getPropertyValue("--told-steps") || part.dataset.steps);
    }, 0))"""
SHOWN_POSITIONS = """[...document.querySelectorAll(".kaiju .dial")].map((dial) => {
    const style = getComputedStyle(dial);
    return (style.getPropertyValue("--turns") - style.getPropertyValue("--lag")) % 6;
})"""
HELD_BACK = '[style*="--told"], [style*="--untold"], [style*="--lag"], [style*="--early"]'
BEHIND = "Number(document.documentElement.dataset.behind ?? 0)"
COUNT_SOUNDS = """() => {
    window.sounds = 0;
    const { start } = AudioScheduledSourceNode.prototype;
    OscillatorNode.prototype.start = function (when) { window.sounds++; start.call(this, when); };
}"""


@pytest.fixture
def sofa(browser, shared_server):
    """Unlike the other parties, this one sees motion."""
    party = Party(browser, shared_server.url)
    yield party
    for context in browser.contexts:
        context.close()
    assert party.errors == []


def damage(game):
    return [kaiju.damage for kaiju in game.state.kaijus]


def at_the_human_turn(party):
    """A TV that has just been sent the humans' turn, and the damage from before it."""
    game = Broadcast()
    for _ in range(4):
        game.move(Kind.PASS)
    tv, before = Television(party, game.screen(), TVS[0]), damage(game)
    game.move(Kind.PASS)
    assert damage(game) != before
    tv.push(game.screen())
    return game, tv, before


def assert_at_rest_on_the_truth(tv, game):
    assert not tv.is_telling()
    assert tv.page.evaluate(SHOWN_DAMAGE) == damage(game)
    expect(tv.page.locator(HELD_BACK)).to_have_count(0)
    expect(tv.page.locator("#log li").first).to_contain_text(game.news[-1].text)


def test_the_human_turn_plays_in_order_and_the_board_keeps_to_it(sofa):
    game, tv, before = at_the_human_turn(sofa)
    steps, shown = [before], []
    for entry in game.news:
        if entry.kind == "damaged" and isinstance(entry.facts["target"], int):
            steps.append([*steps[-1]])
            steps[-1][entry.facts["target"]] = entry.facts["after"]

    for title in tv.watch():
        shown.append(tv.page.evaluate(SHOWN_DAMAGE))
        assert tv.page.evaluate(SHOWN_POSITIONS) == [total % 6 for total in shown[-1]]
        if title:
            assert tv.page.locator("#told-turn").text_content() == "Round 1 The humans' turn"
            assert tv.page.locator("#status-0").is_hidden()

    places = [steps.index(each) for each in shown]
    assert places == sorted(places)
    assert (places[0], places[-1]) == (0, len(steps) - 1)
    assert_at_rest_on_the_truth(tv, game)


def test_a_phone_tells_the_human_turn_in_step_and_leaves_friends_and_skills_clear(sofa):
    game = Broadcast()
    for _ in range(4):
        game.move(Kind.PASS)
    tv, phone = Television(sofa, game.screen(), TVS[0]), Television(sofa, game.screen(0), PHONE)
    game.move(Kind.PASS)
    tv.push(game.screen())
    phone.push(game.screen(0))

    phone.page.evaluate("document.querySelector('#flash .poster').getAnimations()[0]?.finish()")
    poster, team = (phone.page.locator(each).bounding_box() for each in (".poster", ".team"))
    titles = list(phone.watch())

    assert poster["y"] + poster["height"] <= team["y"] + 1
    assert titles == list(tv.watch())
    assert len(list(groupby(titles))) > 3
    assert len(titles) * TICK_MS <= 8000


def test_the_tv_is_never_four_seconds_behind_a_fast_game(sofa):
    game = Broadcast("one")
    tv, ages, lags = Television(sofa, game.screen(), TVS[0]), {}, []

    for gap, _ in zip(cycle([1, 1, 3]), range(15)):
        game.move()
        tv.push(game.screen())
        # The humans' turn is allowed twice as long.
        ages[game.version] = -4000 * any(entry.kind == "human_turn_began" for entry in game.news)
        for _ in range(gap):
            tv.wait(TICK_MS)
            ages = {move: age + TICK_MS for move, age in ages.items()}
            if oldest := tv.page.evaluate(BEHIND):
                lags.append(max(age for move, age in ages.items() if move >= oldest))

    assert 2000 < max(lags) < 4000
    tv.wait(4000)
    assert tv.page.evaluate(BEHIND) == 0
    assert tv.page.evaluate(SHOWN_DAMAGE) == damage(game)


def test_a_pencil_shows_while_the_last_round_is_still_being_told(sofa):
    stage = Stage(SPACE, GAME, Broadcast().state, NAMES, None)
    tv = Television(sofa, stage.viewer, TVS[0])
    for seat in range(5):
        stage.do(seat, next(a.id for a in stage.table.actions(seat) if a.kind is Kind.PASS))
    tv.push(stage.viewer)
    action = stage.table.actions(0)[0]

    stage.say(0, PencilIn(action.id))
    tv.push(stage.viewer)

    expect(tv.page.locator("#lineup p")).to_contain_text(GAME.catalog.names[action.card])
    for piece in (".poster", "#lineup p", "#status-0"):
        expect(tv.page.locator(piece)).to_be_visible()


def test_an_undo_cuts_the_show_short(sofa):
    game, tv, _ = at_the_human_turn(sofa)

    facts = {"seat": 0, "to": game.version - 1}
    game.record([LogEntry("undone", "Ada takes back their last move.", facts=facts)])
    tv.push(game.screen())

    assert tv.page.evaluate(SHOWN_DAMAGE) == damage(game)
    expect(tv.page.locator(".poster")).to_have_text(game.news[0].text)


def test_a_page_that_opens_late_plays_nothing_old(sofa):
    game = Broadcast()
    game.screens_around("human_turn_began")

    tv = Television(sofa, game.screen(), TVS[0])

    assert_at_rest_on_the_truth(tv, game)
    expect(tv.page.locator("#announcer")).to_be_empty()


def test_a_replay_plays_out_only_a_step_forwards(sofa):
    game = Broadcast()
    screens = []
    for _ in range(5):
        game.move()
        screens.append(game.screen(replay=True))
    tv = Television(sofa, screens[0], TVS[0])

    for wanted, is_played in [(1, True), (4, False), (2, False), (3, True), (2, False)]:
        tv.scrub_to(screens[wanted])
        assert tv.is_telling() == is_played


def test_a_champion_stays_out_of_sight_until_its_entrance(sofa):
    game = Broadcast()
    before, after = game.screens_around("champion_entered")
    tv = Television(sofa, before, TVS[0])
    tv.push(after)
    name = GAME.catalog.champions[game.state.champions[0]].name

    seen = [(title, tv.page.locator(".mecha").is_visible()) for title in tv.watch()]

    entrance = seen.index((name, False))
    assert not any(is_visible for _, is_visible in seen[:entrance])
    expect(tv.page.locator(".mecha")).to_be_visible()


def test_the_last_move_plays_out_before_the_ending(sofa):
    game = Broadcast(tokens_needed=1)
    before, after = game.screens_around("won")
    tv = Television(sofa, before, TVS[0])
    tv.push(after)

    for _ in tv.watch():
        assert tv.page.locator(".stage").is_visible()
        assert tv.page.locator("#ending").is_hidden()

    expect(tv.page.locator("#ending")).to_be_visible()
    expect(tv.page.locator(".stage")).to_be_hidden()


def test_a_phone_tells_the_last_move_before_its_paper_unless_it_is_tapped(sofa):
    game = Broadcast(tokens_needed=1)
    while game.state.status == "playing":
        before = game.screen(0)
        game.move()
    phone = Television(sofa, before, PHONE)
    phone.push(game.screen(0))

    assert "The kaijus win!" in phone.watch()
    expect(phone.page.locator("#curtain")).to_be_visible()
    phone.page.touchscreen.tap(100, 100)
    expect(phone.page.locator("#curtain")).to_be_hidden()
    assert phone.is_telling()


def test_with_reduced_motion_the_board_is_true_at_once_and_words_tell_the_story(party):
    game, tv, _ = at_the_human_turn(party)

    announced = tv.page.locator("#announcer p").all_text_contents()

    assert [line.partition(" (")[0] for line in announced] == [entry.text for entry in game.news]
    assert tv.page.evaluate(SHOWN_DAMAGE) == damage(game)
    assert tv.page.evaluate("document.getAnimations().length") == 0
    assert "Humans strike back!" in tv.watch()
    expect(tv.page.locator("#remark p")).to_be_visible()


def test_sound_is_off_until_someone_turns_it_on(api, lan_party):
    seats = api.lobby(3)
    tv = lan_party.open(f"/t/{seats[0].code}/tv")
    wait_for_link(tv)
    tv.evaluate(COUNT_SOUNDS)

    seats[0].send("POST", "/start")
    expect(tv.locator("#announcer")).to_contain_text("Round 1")
    expect(button(tv, "Sound")).to_have_attribute("aria-pressed", "false")
    assert tv.evaluate("sounds") == 0

    button(tv, "Sound").tap()
    expect(button(tv, "Sound")).to_have_attribute("aria-pressed", "true")
    on_its_own = tv.evaluate("sounds")
    seats[0].act(next(a["id"] for a in seats[0].snapshot()["actions"] if a["kind"] == "pass"))

    expect(tv.locator("#log")).to_contain_text("Ada passes.")
    tv.wait_for_function("(before) => sounds > before", arg=on_its_own)
    assert on_its_own > 0
    assert lan_party.errors == []
