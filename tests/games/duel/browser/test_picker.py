"""Putting a move together by taps, as both head-to-head games do. The duel stands for them."""

from playwright.sync_api import expect

from app.engine.duel.game import DUEL
from support.party import button, wait_for_version
from support.staging import Stage
from support.tapping import confirm, lit, pick, show
from tests.games.duel.positions import NAMES, position


def stage_of(at, seat=0):
    return Stage(DUEL, at.game, at.state, NAMES, seat, at.log)


def spaces(names):
    return {f"space:{name}" for name in names.split()}


def taken(stage):
    return [action_id.split(":", 1)[1] for action_id in stage.taken]


def test_nothing_is_sent_until_it_is_confirmed_and_a_miss_loses_nothing(party):
    stage = stage_of(position("B1R1 B4R1", "B2R2 B6R6"))
    phone = show(party, stage)
    assert lit(phone) == spaces("B1R1 B4R1")

    pick(phone, "space:B1R1")
    assert lit(phone) == spaces("B1R2 B2R1 B2R2")
    pick(phone, "space:B2R2")
    # One die against one: 15, 6 and 15 of 36.
    expect(phone.locator(".odds b")).to_have_text(["42%", "17%", "42%"])
    expect(phone.locator("#trace .harm")).to_have_count(1)
    pick(phone, "space:B5R5", "space:B1R2", "space:B5R5")
    expect(phone.locator("#trace line:not(.harm)")).to_have_count(1)
    assert stage.taken == []
    confirm(phone)

    assert taken(stage) == ["step:B1R1:B1R2"]
    expect(phone.locator("#picker")).to_be_hidden()
    expect(phone.locator("#trace > *")).to_have_count(0)
    assert party.errors == []


def test_a_keyboard_picks_goes_back_and_confirms(party):
    stage = stage_of(position("B1R1 B4R1", "B6R6"))
    phone = show(party, stage)

    for space in ("B4R1", "B4R2"):
        phone.locator(f"[data-space={space}][tabindex='0']").press("Enter")
    for _ in range(2):
        phone.keyboard.press("Escape")
    expect(phone.locator("[data-space=B4R1]")).to_be_focused()
    for space in ("B1R1", "B2R2"):
        phone.locator(f"[data-space={space}][tabindex='0']").press("Space")
    phone.locator("#picker-go").press("Enter")

    expect(phone.locator("#undo")).to_be_visible()
    assert taken(stage) == ["step:B1R1:B2R2"]


def test_moves_with_the_same_taps_are_offered_side_by_side(party):
    at = position(hands=("thick-skull pounce", ""), is_equipping=True, points=0, combats=0)
    stage = stage_of(at)
    phone = show(party, stage)

    pick(phone, "card:pounce")
    expect(phone.locator("#picker .why-not")).not_to_be_empty()
    expect(phone.locator("#picker-go")).to_be_hidden()
    pick(phone, "card:thick-skull")
    button(phone, "Discard Thick Skull").tap()
    confirm(phone)

    assert taken(stage) == ["discard:thick-skull"]


def test_a_card_that_is_being_read_stays_open_until_it_is_the_readers_go(party):
    at = position("B1R1", "B6R6", hands=("", "pounce"), points=1)
    stage = stage_of(at, seat=1)
    phone = show(party, stage)
    pick(phone, "card:pounce")

    stage.do(0, at.id_of("step:B1R1:B2R2"))
    expect(phone.locator("#tale")).to_contain_text("B2R2")
    expect(phone.locator("#picker")).to_contain_text("Pounce")
    stage.do(0, stage.table.actions(0)[0].id)

    expect(phone.locator("#picker")).to_be_hidden()
    expect(phone.locator("[data-need]")).to_be_visible()


def test_a_hint_picks_its_move_and_waits_to_be_confirmed(party):
    stage = stage_of(position("B3R3*", "B3R4"))
    phone = show(party, stage)

    button(phone, "Hint").tap()

    expect(phone.locator("#picker-go")).to_have_text(stage.table.match.hint(0).action.label)
    assert stage.taken == []


def test_a_slow_double_tap_on_the_last_step_does_not_end_the_turn(party):
    stage, phone = stage_of(position("B1R1", "B6R6", points=1)), party.new_device(guarded=True)
    phone.clock.install(time=0)
    show(party, stage, page=phone)
    pick(phone, "space:B1R1", "space:B2R2")
    phone.clock.pause_at(10)
    confirm(phone)
    box = button(phone, "End turn").bounding_box()

    for waited, moves in [(500, ["step:B1R1:B2R2"]), (500, ["step:B1R1:B2R2", "end"])]:
        phone.clock.run_for(waited)
        phone.touchscreen.tap(box["x"] + 9, box["y"] + 9)
        wait_for_version(phone, 1 + len(moves))
        assert taken(stage) == moves
