"""The TV plays each move out, and always comes to rest on the truth."""

import pytest
from playwright.sync_api import expect

from app.engine.game import Kind, LogEntry
from support.audit import TVS
from support.party import Party, button, wait_for_link
from tests.games.space.broadcast import Broadcast, Television

SHOWN_DAMAGE = """[...document.querySelectorAll(".kaiju .meter")].map((meter) =>
    [...meter.children].reduce((sum, part) => {
        const style = getComputedStyle(part);
        return sum + Number(style.getPropertyValue("--told-steps") || part.dataset.steps);
    }, 0))"""
SHOWN_POSITIONS = """[...document.querySelectorAll(".kaiju .dial")].map((dial) => {
    const style = getComputedStyle(dial);
    return (style.getPropertyValue("--turns") - style.getPropertyValue("--lag")) % 6;
})"""
HELD_BACK = '[style*="--told"], [style*="--untold"], [style*="--lag"]'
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
    expect(tv.page.locator("#narration .fact")).to_contain_text(game.news[-1].text)


def test_the_human_turn_plays_in_order_and_each_hit_lands_when_it_is_told(sofa):
    game, tv, expected = at_the_human_turn(sofa)

    is_their_turn = False
    for entry, fact in zip(game.news, tv.watch(), strict=True):
        if entry.kind.endswith("turn_began"):
            is_their_turn = entry.kind == "human_turn_began"
        if entry.kind == "damaged" and isinstance(entry.facts["target"], int):
            expected[entry.facts["target"]] = entry.facts["after"]
        assert fact.startswith(entry.text)
        assert tv.page.evaluate(SHOWN_DAMAGE) == expected
        assert tv.page.evaluate(SHOWN_POSITIONS) == [total % 6 for total in expected]
        assert tv.page.locator(".turn > p").is_visible() == is_their_turn

    assert_at_rest_on_the_truth(tv, game)


def test_the_show_catches_up_when_play_runs_ahead(sofa):
    game, tv, _ = at_the_human_turn(sofa)
    events = len(game.news)
    for _ in range(10):
        game.move()
        tv.push(game.screen())
        events += len(game.news)

    assert 0 < len(list(tv.watch())) < events
    assert_at_rest_on_the_truth(tv, game)


def test_an_undo_cuts_the_show_short(sofa):
    game, tv, _ = at_the_human_turn(sofa)

    facts = {"seat": 0, "to": game.version - 1}
    game.record([LogEntry("undone", "Ada takes back their last move.", facts=facts)])
    tv.push(game.screen())

    assert_at_rest_on_the_truth(tv, game)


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

    has_entered = False
    for entry, _ in zip(game.news, tv.watch(), strict=True):
        has_entered = has_entered or entry.kind == "champion_entered"
        assert tv.page.locator(".mecha").is_visible() == has_entered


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


def test_with_reduced_motion_the_board_is_true_at_once_and_words_tell_the_story(party):
    game, tv, _ = at_the_human_turn(party)

    for entry, fact in zip(game.news, tv.watch(), strict=True):
        assert fact.startswith(entry.text)
        assert entry.text in tv.page.locator("#announcer").text_content()
        assert tv.page.evaluate(SHOWN_DAMAGE) == damage(game)
        assert tv.page.evaluate("document.getAnimations().length") == 0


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

    expect(tv.locator("#narration")).to_contain_text("Ada passes.")
    assert tv.evaluate("sounds") > on_its_own > 0
    assert lan_party.errors == []
