"""K-Day's controls, with loaded dice."""

import pytest
from playwright.sync_api import expect

from app.bots.hints import Hint
from support.party import TV, button, wait_for_version
from support.tapping import show
from tests.games.kday.positions import facing, japan
from tests.games.kday.staging import Stage


def kept(page):
    """The pips of the dice that are kept."""
    return page.eval_on_selector_all(
        ".dice li:has([aria-pressed=true])", "dice => dice.map((d) => d.dataset.pips).join('')"
    )


def rolling(dice, **fields):
    return Stage(japan("kobe", **fields).do("attack:kobe", dice))


def test_dice_are_kept_and_a_locked_one_needs_a_wild(party):
    stage = rolling("112446")
    phone = show(party, stage)
    assert kept(phone) == "116"

    for die in (4, 5, 1):
        phone.locator(f"#die-{die}").tap()
    assert kept(phone) == "144"
    phone.locator("#die-2").tap()
    expect(phone.locator("#why")).to_contain_text("only with a wild of its own")
    phone.locator("#die-6").tap()
    assert kept(phone) == "11446"
    phone.locator("#die-2").tap()
    stage.dice = "234"
    button(phone, "Re-roll 3 dice").tap()

    wait_for_version(phone, 2)
    assert stage.taken == ["reroll:126"]
    assert kept(phone) == "144"
    assert party.errors == []


def test_a_reload_leaves_the_dice_and_the_wilds_as_they_were(party):
    phone = show(party, rolling("445226", army={"kobe": 1}))
    for button_id in ("die-1", "die-3", "die-6", "wild-6"):
        phone.locator(f"#{button_id}").tap()

    phone.reload()

    expect(phone.locator("#reroll")).to_have_text("Re-roll 4 dice")
    expect(phone.locator("#result")).to_have_text("Crush 1 army unit")
    assert kept(phone) == "45"


def test_the_odds_follow_the_dice_and_the_result_follows_the_wilds(party):
    stage = rolling("445226", army={"kobe": 1})
    phone = show(party, stage)

    button(phone, "Odds").tap()
    expect(phone.locator("#odds h2")).to_contain_text("Re-roll miss, miss, heavy, heavy and army")
    for die in (1, 2, 3, 4):
        phone.locator(f"#die-{die}").tap()
    expect(phone.locator("#odds li", has_text="At least 3 damage")).to_contain_text("2 in 6")

    expect(phone.locator("#result")).to_have_text("Deal 2 damage")
    phone.locator(".use").tap()
    expect(phone.locator("#result")).to_have_text("Crush 1 army unit")
    phone.locator("#settle").tap()

    expect(phone.locator("#tale")).to_contain_text("Kobe loses 1 army unit")
    expect(phone.locator("#odds")).to_be_hidden()
    assert party.errors == []


def test_a_hint_picks_the_dice_or_the_wilds(party):
    stage = rolling("143466")
    phone = show(party, stage)

    def suggest(move):
        action = next(a for a in stage.actions if a.id == stage.position.id_of(move))
        stage.hint = Hint(action, (), "Why not?")
        button(phone, "Hint").tap()
        expect(phone.locator(".hint")).to_have_attribute("data-suggests", action.id)

    suggest("reroll:136")
    expect(phone.locator("#reroll")).to_have_text("Re-roll 3 dice")
    assert kept(phone) == "446"
    suggest("settle:light-light")
    expect(phone.locator("#result")).to_have_text("Deal 1 damage")


def test_a_day_is_played_by_keyboard_and_a_costly_end_is_checked(party):
    stage = Stage(japan("kobe", army={"nagoya": 2}))
    phone = show(party, stage)

    phone.locator("#spot-kobe").focus()
    for key in ("ArrowRight", "Enter"):
        phone.keyboard.press(key)
    expect(phone.locator("#card")).to_contain_text("2 army units will cost you 2 health")
    for key in ("Tab", "Tab", "Enter"):
        phone.keyboard.press(key)
    expect(phone.locator("#attack-nagoya")).to_be_focused()
    expect(phone.locator("#announcer")).to_contain_text("goes to Nagoya")

    phone.locator("#pass").press("Enter")
    expect(phone.locator("#card")).to_contain_text("give up 3 action points")
    expect(phone.locator("#card .warning")).to_contain_text("loses 2 health")
    phone.keyboard.press("Escape")
    expect(phone.locator("#pass")).to_be_focused()
    assert stage.taken == ["move:nagoya"]


@pytest.mark.parametrize(
    ("position", "move"),
    [
        (japan(points=300), "claim"),
        (facing(day=14, rays=0, tail_sweeps=0).turn().turn().turn(), "give_in"),
    ],
)
def test_a_move_that_ends_the_game_takes_a_second_tap(party, position, move):
    stage = Stage(position)
    phone = show(party, stage)

    phone.locator(f"#{move}").tap()
    expect(phone.locator("#card-preview")).to_contain_text("points")
    assert stage.taken == []
    phone.locator("#card-go").tap()

    phone.locator("#ending").wait_for()
    assert stage.taken == [move]


def test_a_special_attack_is_offered_ahead_of_giving_in(party):
    phone = show(party, Stage(facing(day=14).turn().turn().turn()))

    expect(phone.locator("#prompt .go")).to_have_text(["Special attack"])
    phone.locator("#prompt .go").tap()

    expect(phone.locator("#ray-foe")).to_be_visible()


def test_a_move_is_animated_unless_motion_is_reduced(party):
    stage = Stage(japan("nagasaki"), "tv")
    tv = show(party, stage, TV)
    tv.evaluate("""() => {
      const animate = Element.prototype.animate;
      window.animated = [];
      Element.prototype.animate = function (...how) {
        animated.push(this.getAttribute("class"));
        return animate.apply(this, how);
      };
    }""")
    stage.do("move:fukuoka")
    wait_for_version(tv, 2)
    assert tv.evaluate("animated") == []

    tv.emulate_media(reduced_motion="no-preference")
    for version, move in enumerate([["move:kobe"], ["attack:kobe", "444444"], ["settle"]], 3):
        stage.do(*move)
        wait_for_version(tv, version)

    assert {"figure kaiju", "die", "gain"} <= set(tv.evaluate("animated"))
    assert party.errors == []


def test_both_wounds_of_a_battle_turn_can_be_read_beside_a_tip_or_a_hint(party):
    stage = Stage(facing(space="nagasaki").do("engage", "14452"))
    phone = show(party, stage, {"width": 360, "height": 740})
    phone.emulate_media(reduced_motion="no-preference")
    hidden_height = "(tale) => tale.scrollHeight - tale.clientHeight"

    stage.do("settle", "44435")
    wait_for_version(phone, 2)
    kaiju, foe = phone.evaluate("""() => [...document.querySelectorAll("#animations .hurt")]
      .map((words) => {
        for (const rise of words.getAnimations()) {
          rise.pause();
          rise.currentTime = rise.effect.getTiming().delay + 300;
        }
        return words.getBoundingClientRect().toJSON();
      })""")
    assert 0 < kaiju["left"] < kaiju["right"] <= foe["left"]
    expect(phone.locator("#tip")).to_be_visible()
    assert phone.locator("#tale").evaluate(hidden_height) == 0

    stage.hint = Hint(stage.actions[-1], (), "Why not?")
    stage.push()
    expect(phone.locator(".hint")).to_be_visible()
    assert phone.locator("#tale").evaluate(hidden_height) == 0
