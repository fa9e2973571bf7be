"""Relic Rumble in a browser."""

from random import Random

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from app.engine.duel.game import DUEL
from support.audit import (
    MOST_BYTES,
    OFF_SCREEN,
    PHONES,
    SMALL_TARGETS,
    SMALLEST,
    TIP_OVERLAP,
    TVS,
    faults,
    violations,
)
from support.party import MOST_MOVES, button, version, wait_for_version
from support.staging import Stage
from support.tapping import show, take_hint, tap_any_move
from tests.games.duel.positions import GAME, position

LONG_NAMES = ("W" * 24, "Wrecker of Whole Worlds!")


def test_a_whole_game_is_tapped_through_replayed_and_played_again(rigged_party, rigged_api):
    seats, requests, rng = rigged_api.lobby(2, "duel", teams="half"), [], Random(0)
    phones = [rigged_party.new_device(SMALLEST) for _ in seats]
    phones[0].on("requestfinished", lambda request: requests.append(request))
    for seat, phone in zip(seats, phones, strict=True):
        rigged_party.take(seat, phone)
    button(phones[0], "Start the game").tap()
    for phone in phones:
        phone.locator("#board").wait_for()

    for number in range(MOST_MOVES):
        if phones[0].locator("#ending").count():
            break
        mover = next(phone for phone in phones if phone.locator("[data-need]").count())
        take_hint(mover) if number % 5 else tap_any_move(mover, rng)
        for phone in phones:
            wait_for_version(phone, version(mover))
        if number == 1:
            sizes = [request.sizes() for request in requests]
            assert sum(s["responseHeadersSize"] + s["responseBodySize"] for s in sizes) < MOST_BYTES

    winner = seats[0].snapshot()["view"]["winner"]
    for seat, phone in enumerate(phones):
        verdict = (
            "No winner!" if winner is None else "You win!" if seat == winner else "You got stomped!"
        )
        expect(phone.locator("h1")).to_have_text(verdict)
    phones[0].locator(".tally").wait_for()
    assert faults(phones[0]) == []

    tv = rigged_party.open(f"/t/{seats[0].code}/tv", TVS[0])
    tv.locator(".tally").wait_for()
    assert tv.evaluate(OFF_SCREEN, "h1, .tally, .afterwards, #board") == []
    tv.get_by_role("link", name="Watch the replay").click()
    expect(tv.locator(".kaiju")).to_have_count(6)
    tv.locator("#scrubber").press("End")
    expect(tv.locator(".log li").first).to_have_class("ended")

    button(phones[1], "I'm in!").tap()
    button(phones[0], "Same again").tap()
    expect(phones[0].locator("#phone .kaiju")).to_have_count(6)
    assert rigged_party.errors == []


def crowded(seat, move, dice=""):
    """Every passive is equipped or held, and both hands are full."""
    passives = [card.id for card in GAME.catalog.passives]
    at = position(
        "B3R3* B1R1 B2R2",
        "B3R4* B6R6 B4R4",
        hands=("pounce sucker-punch tar-pit", "pounce"),
        equipped=(" ".join(passives[2::2]), " ".join(passives[3::2])),
        stacks={"B2R3": ("passive", "immediate"), "B4R4": ("passive",)},
        countdown=2,
    )
    sides = (
        replace(side, name=name) for side, name in zip(at.state.sides, LONG_NAMES, strict=True)
    )
    at.set(sides=tuple(sides)).do(move, dice)
    return Stage(DUEL, at.game, at.state, LONG_NAMES, seat, at.log)


MOMENTS = {
    "drawing": ("step:B2R2:B2R3",),
    "combat": ("attack:B3R3:B3R4", "11 66"),
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_the_phone_is_open_to_everyone_with_its_controls_in_view(party, moment):
    phone = show(party, crowded(0, *MOMENTS[moment]), SMALLEST)
    assert faults(phone) == []
    phone.evaluate("document.querySelector('[data-tips=off]').click()")

    for is_picking in (False, True):
        if is_picking:
            phone.locator(".held[data-lit]").first.tap()
            expect(phone.locator("#picker-preview")).not_to_be_empty()
        for size in PHONES:
            phone.set_viewport_size(size)
            assert phone.evaluate(OFF_SCREEN, "#board, .bar, .buttons > *") == []
            assert phone.evaluate(SMALL_TARGETS) == []
            assert phone.locator(".ground").first.bounding_box()["width"] >= 44
    phone.set_viewport_size(SMALLEST)
    assert faults(phone) == []


def test_a_tip_is_not_hidden_behind_the_buttons_of_a_small_phone(party):
    at = position(hands=("pounce pounce sucker-punch tar-pit", ""), equipped=("thick-skull", ""))
    phone = show(party, Stage(DUEL, at.game, at.state, LONG_NAMES), SMALLEST)

    expect(phone.locator("#tip")).to_contain_text("overfill a hand")
    assert phone.evaluate(TIP_OVERLAP) == 0


@pytest.mark.parametrize("seat", [0, 1], ids=["own move", "rival's move"])
def test_a_scrolled_log_goes_back_to_the_newest_move(party, seat):
    at = position("B1R1", "B6R6", points=9)
    stage = Stage(DUEL, at.game, at.state, LONG_NAMES, seat)

    def step(move):
        stage.do(0, at.id_of(move))
        at.do(move)

    for move in ["step:B1R1:B1R2", "step:B1R2:B1R1"] * 3:
        step(move)
    phone = show(party, stage, SMALLEST)
    phone.evaluate("document.querySelector('[data-tips=off]').click()")
    tale = phone.locator("#tale")
    assert tale.evaluate("(tale) => (tale.scrollTop = 10, tale.scrollTop)") == 10

    take_hint(phone) if seat == 0 else step("step:B1R1:B1R2")

    wait_for_version(phone, stage.table.version)
    expect(tale).to_be_visible()
    assert tale.evaluate("(tale) => tale.scrollTop") == 0


def test_the_tv_is_open_to_everyone_and_shows_everything_at_once(party):
    tv = show(party, crowded(None, *MOMENTS["combat"]), TVS[0])
    assert violations(tv) == []

    for size in TVS:
        tv.set_viewport_size(size)
        assert tv.evaluate(OFF_SCREEN, "#board, .masthead > *, .sidebar > *") == []
        expect(tv.locator(".log li").first).to_be_in_viewport(ratio=0.99)


def test_a_fallen_kaiju_stays_on_the_tv_until_its_blow_lands(party_at, shared_server):
    party = party_at(shared_server.url, reduced_motion="no-preference")
    at = position("B3R3 B1R1", "B3R4 B6R6", equipped=("thick-skull", ""))
    stage = Stage(DUEL, at.game, at.state, LONG_NAMES, None)
    tv = show(party, stage, TVS[0])

    stage.do(0, at.id_of("attack:B3R3:B3R4"))

    expect(tv.locator("[data-piece] .kaiju")).to_have_count(3)
    expect(tv.locator("#animations .kaiju")).to_have_count(1)
    expect(tv.locator("#animations > *")).to_have_count(0)
    assert party.errors == []
