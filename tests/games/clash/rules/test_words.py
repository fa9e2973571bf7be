"""Card text, previews and the log."""

from typing import get_args

import pytest

from app.engine.clash import events as e
from app.engine.clash.frames import EnergyCause, LossCause
from app.engine.clash.narration import CAUSES
from tests.games.clash.positions import BOB, EAST, SMALL_GAME, monster, position


@pytest.mark.parametrize(
    ("card", "label", "text"),
    [
        ("greedy", "", "Attack 3, range 3. Take up to 2 trophies."),
        ("rush", "", "Move up to 2 spaces. Attack 2."),
        ("leap", "", "Place yourself in the space of a monster within 3 spaces. Attack 4."),
        ("double", "", "Attack 2. Unless blocked, attack 1."),
        ("sap", "", "Attack 2, range 3. Unless blocked, the target loses 2 energy."),
        ("feast", "", "Attack 2. Gain 1 energy. Charge 1. Draw 1 card."),
        ("feast", "Momentum", "You may act again."),
        (
            "volley",
            "Barrage",
            "Unless blocked, deal 3 more damage to the target. Take up to 2 trophies.",
        ),
        ("dodge", "Defence", "Block 2. Move up to 1 space."),
        ("charged-block", "Defence", "Block 1, and 1 more for each charge."),
        ("fists", "Enhancement", "Your attacks without range deal +1 damage."),
    ],
)
def test_a_cards_text_says_what_it_does_and_what_a_block_stops(card, label, text):
    assert dict(SMALL_GAME.catalog.faces[card].lines)[label] == text


@pytest.mark.parametrize(
    ("card", "charge", "is_at_stake"),
    [("flurry", 0, True), ("volley", 3, True), ("volley", 2, False), ("feast", 0, False)],
)
def test_an_attacks_preview_says_when_a_block_would_stop_more_than_the_damage(
    card, charge, is_at_stake
):
    at = position(monster("d1", card, id="charger", charge=charge), monster("d1"))

    assert at.preview(f"play:{card}:damage:seat1").then == (
        "Bob may defend against 2 damage from Charger."
        + " A full block stops the rest." * is_at_stake
    )


def test_a_defences_preview_shows_what_it_stops():
    at = position(monster("d1", "flurry 0"), monster("d1", "block-2 0"))

    entries = at.do("play:flurry:damage:seat1").preview("defend:block-2").entries

    assert [entry.text for entry in entries] == [
        "Bob blocks it all with Block 2.",
        "That stops the rest of Ann's attack.",
    ]


@pytest.mark.parametrize(
    ("marker", "warnings"), [(10, ()), (11, ("This makes it the last round.",))]
)
def test_a_throw_that_would_make_this_the_last_round_warns_of_it(marker, warnings):
    ann, bob = monster("d1", "attack-1"), monster("d1")
    at = position(ann, bob, buildings="d2:small", rubble=1, marker=marker)

    assert at.preview("play:attack-1:throw:seat1:d2:small").warnings == warnings


def test_only_the_pass_that_ends_the_last_action_phase_warns_of_it():
    at = position(monster("d1"), monster("d7"), marker=30)

    assert at.preview("pass").warnings == ()
    assert "last round" in at.do("pass").preview("pass").warnings[0]


def test_the_log_tells_a_collision_in_order_and_gives_reasons():
    monsters = monster("d1", "attack-4 0"), monster("d1"), monster("d3", "dear-block 0")
    at = position(*monsters, buildings="d2:small", king=BOB)

    at.do("play:attack-4:throw:seat1:d3:seat2", "take", "defend:dear-block")

    assert [(entry.text, entry.why) for entry in at.log] == [
        ("Ann plays Attack 4.", ""),
        ("Ann throws Bob into Cat in d3.", ""),
        ("Ann destroys a small building in d2.", ""),
        ("Ann gains 2 energy.", "for the destruction"),
        ("The collision hits Bob for 1.", ""),
        ("The collision hits Cat for 1.", ""),
        ("Bob takes 1 damage.", ""),
        ("Ann takes the crown.", "for damaging the king"),
        ("Ann takes a trophy from Bob.", ""),
        ("Cat blocks it all with Dear Block.", "for 3 energy"),
    ]


def test_the_log_tells_of_a_jets_shot_before_its_flight_and_of_a_flight_that_ends_where_it_began():
    ann = monster("d7", enhancements="fists")
    at = position(ann, monster("a1"), vehicles=f"jet:d6:{EAST}").end_round()

    assert at.words[-5:-2] == [
        "The jet in d6 fires at Ann.",
        "Ann discards the enhancement Fists.",
        "The jet in d6 goes to the city's edge and back.",
    ]


def causes(at, kind):
    return [(entry.facts["cause"], entry.why) for entry in at.log if entry.kind == kind]


def test_the_log_tells_a_spent_enhancement_from_one_lost_to_a_jet():
    ann = monster("d7", "ray 0", enhancements="focus fists")
    at = position(ann, monster("d5", ""), vehicles=f"jet:d6:{EAST}")

    assert causes(at.do("play:ray:damage:seat1").end_round(), "enhancement_lost") == [
        ("spent", "used up by the attack"),
        ("jet", "hit by a jet"),
    ]


def test_the_log_tells_the_refresh_from_a_saucers_hit():
    at = position(monster("d7"), monster("a1", ""), vehicles="saucer:d7").end_round()

    assert causes(at.do(min(at.moves)), "discarded") == [
        ("refresh", "in the refresh"),
        ("saucer", "hit by a saucer"),
    ]


def test_the_log_says_where_energy_came_from_and_went():
    at = position(monster("d7", "0 0 0", id="friend"), monster("a1", ""), vehicles="tank:a1")
    at.state.buildings = {"d6": "small"}

    at.do("play:friend-0", "discard_action:1:friend-0").end_round()

    assert [cause for cause, _ in causes(at, "energy_changed")] == [
        "card",
        "discard_action",
        "forage",
        "tank",
    ]


def test_every_cause_has_its_words():
    kinds = (*get_args(EnergyCause), LossCause, e.Discarded.__annotations__["cause"])

    assert {cause for kind in kinds for cause in get_args(kind)} == set(CAUSES)


def test_the_log_says_what_broke_a_tie():
    at = position(monster("d1"), monster("d7", energy=6, trophies="ann-2"), marker=30).end_round()

    assert (at.log[-1].text, at.log[-1].why) == (
        "The Last Resort is ready. Bob wins with 2 dominance!",
        "the tie goes to the most energy",
    )


def test_a_throws_preview_goes_on_past_a_generators_damage_and_a_draw():
    ann, bob = monster("d1", "attack-3"), monster("d1")
    at = position(ann, bob, vehicles="generator:d2", buildings="d3:small d4:power_plant")

    preview = at.preview("play:attack-3:throw:seat1:d4:power_plant")

    wrecked = {entry.facts["piece"] for entry in preview.entries if entry.kind == "destroyed"}
    assert wrecked == {"generator", "small", "power_plant"}
    assert {"drew", "damaged"} <= {entry.kind for entry in preview.entries}
    assert preview.then == "Ann searches Bob's cards for a trophy."


def test_nobody_is_asked_to_discard_in_the_last_round():
    at = position(monster("d1"), monster("d7"), marker=30)

    assert at.do("pass").do("pass").view.status == "over"
