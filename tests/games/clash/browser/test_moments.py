"""City Clash's set positions in a browser."""

from playwright.sync_api import expect

from support.audit import (
    OFF_SCREEN,
    PHONES,
    SMALL_TARGETS,
    SMALLEST,
    TIP_OVERLAP,
    TVS,
    faults,
    violations,
)
from support.tapping import confirm, lit, pick, show
from tests.games.clash.positions import BOB, monster, position
from tests.games.clash.staging import staged

BROWSER_BARS = {"width": 390, "height": 720}
THROW = "play:attack-3:throw:seat1:d4:tower"


def brawl():
    return position(
        monster("d1", "attack-3 block-2"), monster("d1", "block-2"), buildings="d3:small d4:tower"
    )


def crowded():
    """A full hand, and four monsters with long names and all that they can have."""
    extras = {"enhancements": "fists legs income", "energy": 10}
    at = position(
        monster("d2", "attack-3 feast rush ray block-2 dear loop focus", **extras),
        monster("d2", "block-2 soak", id="charger", charge=2, trophies="ann-1 " * 12, **extras),
        monster("d2", **extras),
        monster("e5", **extras),
        buildings="d2:small d4:tower",
        vehicles="tank:d2 jet:a4:2",
        king=BOB,
        marker=14,
    )
    for each in at.state.monsters:
        each.player = "W" * 24
    return at


def test_a_throw_is_aimed_drawn_and_made(party):
    stage = staged(brawl())
    phone = show(party, stage, SMALLEST)

    pick(phone, "card:attack-3")
    reach = "d2 d3 d4 c1 b1 a1 e1 f1 g1"
    assert lit(phone) == {f"space:{space}" for space in reach.split()}
    pick(phone, "space:d4")
    expect(phone.locator("#trace .flight")).to_have_attribute(
        "points", "-300 0.0 -200 0.0 -100 0.0 0 0.0"
    )
    expect(phone.locator("#trace .smashed")).to_have_count(2)
    confirm(phone)

    assert stage.taken[0].endswith(THROW)
    expect(phone.locator("#monster-1")).to_have_attribute("data-at", "d4")
    assert party.errors == []


def test_a_keyboard_blocks_a_blow_and_discards_one_of_two_twins(party):
    at = position(monster("d1", "attack-2"), monster("d1", "block-2 ray ray move-2"))
    stage = staged(at.do("play:attack-2:damage:seat1"), BOB)
    phone = show(party, stage, SMALLEST)

    def press(*selectors):
        for selector in selectors:
            phone.locator(selector).last.press("Enter")

    assert lit(phone) == {"card:block-2"}
    press("[data-lit]", "#picker-go")
    press("[data-step=action] [data-kind=pass]")
    phone.locator("[data-step=refresh]").wait_for()
    press("[data-tap='card:ray']", "[data-tap='card:move-2']")
    twins = phone.locator("[data-tap='card:ray']")
    assert [twin.get_attribute("aria-pressed") for twin in twins.all()] == ["false", "true"]
    confirm(phone)

    assert stage.taken[0].endswith("defend:block-2")
    assert stage.taken[-1].endswith("discard:move-2:ray")


def test_the_first_tip_is_how_to_play_a_card_even_after_a_wait(party):
    at = crowded()
    at.state.turn = 3
    stage = staged(at)
    phone = show(party, stage, SMALLEST)

    stage.do(3, at.id_of("pass"))

    expect(phone.locator("#tip")).to_contain_text("Play one card a turn")
    assert phone.evaluate(TIP_OVERLAP) == 0


def test_a_discard_is_read_before_it_is_taken_back(party):
    at = position(monster("d1", "loop", discards="ray leap"), monster("d7"))
    stage = staged(at.do("play:loop"))
    phone = show(party, stage, SMALLEST)

    pick(phone, "choice:ray")
    expect(phone.locator("#picker-about")).to_contain_text("Attack 2, range 3.")
    confirm(phone)

    assert stage.taken[0].endswith("fetch:ray")


def test_the_fullest_phone_is_open_to_everyone_with_its_controls_in_view(party):
    phone = show(party, staged(crowded()), SMALLEST)
    assert faults(phone) == []

    for taps in ((), ("discard_action:0",), ("card:attack-3", "space:d4")):
        pick(phone, *taps)
        for size in (BROWSER_BARS, *reversed(PHONES)):
            phone.set_viewport_size(size)
            assert phone.evaluate(OFF_SCREEN, "#board, .bar, .corner, .buttons > *") == []
            assert phone.evaluate(SMALL_TARGETS) == []
            assert phone.locator("#board .land").first.bounding_box()["width"] >= 44
    phone.locator("#own-energy").tap()
    phone.locator(".dossier").first.wait_for()
    assert faults(phone) == []


def test_the_fullest_tv_is_open_to_everyone_and_shows_everything_at_once(party):
    tv = show(party, staged(crowded().do("play:feast:damage:seat1"), None), TVS[0])
    assert violations(tv) == []

    for size in TVS:
        tv.set_viewport_size(size)
        assert tv.evaluate(OFF_SCREEN, "#board, .corner, .masthead > *, .sidebar > *") == []
        expect(tv.locator(".log li").first).to_be_in_viewport(ratio=0.99)


def test_buildings_stand_on_the_tv_until_a_throw_reaches_them(party_at, shared_server):
    party, at = party_at(shared_server.url, reduced_motion="no-preference"), brawl()
    stage = staged(at, None)
    tv = show(party, stage, TVS[0])
    # The show is held still, so that a slow machine can't miss it.
    clock = tv.context.new_cdp_session(tv)
    clock.send("Animation.setPlaybackRate", {"playbackRate": 0})

    stage.do(0, at.id_of(THROW))

    expect(tv.locator("#animations :is(.small-building, .large-building)")).to_have_count(2)
    expect(tv.locator("[data-piece^=building]")).to_have_count(0)
    clock.send("Animation.setPlaybackRate", {"playbackRate": 10})
    expect(tv.locator("#animations > *")).to_have_count(0)
    assert party.errors == []
