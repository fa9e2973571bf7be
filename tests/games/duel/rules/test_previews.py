from collections import Counter
from itertools import product

import pytest

from tests.games.duel.positions import position

ATTACK = "attack:B3R3:B3R4"


def odds(preview):
    return {branch.label: branch.odds for branch in preview.branches}


def test_one_die_against_one():
    preview = position("B3R3", "B3R4").preview(ATTACK)

    assert odds(preview) == {"Win": (15, 36), "Tie": (6, 36), "Lose": (15, 36)}


def test_one_die_against_two():
    preview = position("B3R3").preview(ATTACK)

    assert odds(preview) == {"Win": (20, 216), "Tie": (15, 216), "Lose": (181, 216)}
    assert [branch.preview.then for branch in preview.branches] == [
        "Bo's Gravelmaw falls.",
        "Both kaijus stand.",
        "Your Skitterling falls.",
    ]


def test_the_odds_with_passives_are_those_of_playing_out_every_throw():
    start = position("B3R3 B1R1", equipped=("molten-core giant-slayers", "thick-skull"))
    before, preview, results = start.state, start.preview(ATTACK), Counter()
    for throw in product("123456", repeat=3):
        start.state = before
        results[start.do(ATTACK, "".join(throw)).state.last_combat.result] += 1

    assert odds(preview) == {"Win": (results["won"], 216), "Lose": (results["lost"], 216)}
    assert preview.then == (
        "You roll 1 die (+3 for Giant Slayers, each at least 3) against 2 dice (winning ties)."
    )


def test_an_attack_warns_of_any_immediate_in_the_rivals_hand():
    assert position(hands=("", "pounce")).preview(ATTACK).warnings
    assert not position(hands=("", "thick-skull")).preview(ATTACK).warnings


def test_an_attack_from_afar_risks_nothing():
    preview = position(hands=("plasma-breath", "")).preview("play:plasma-breath:B3R3:B6R6")

    assert preview.branches[-1].preview.then == "Both kaijus stand."


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ("overcharge", {"Win": (2, 6), "Tie": (1, 6), "Lose": (3, 6)}),
        ("do-over", {"Win": (6, 36), "Tie": (4, 36), "Lose": (26, 36)}),
        ("ink-cloud", {"Win": (6, 36), "Tie": (4, 36), "Lose": (26, 36)}),
    ],
)
def test_a_combat_card_that_rolls_gives_its_odds_at_five_against_nine(card, expected):
    turn = position(hands=(card, "")).do(ATTACK, "23 45")

    assert odds(turn.preview(f"play:{card}")) == expected


def test_a_combat_card_that_does_not_roll_is_told_to_the_end():
    turn = position(hands=("sucker-punch", "")).do(ATTACK, "33 44")

    assert turn.preview("play:sucker-punch").entries[-1].text == "Bo's Gravelmaw falls on B3R4."


def test_a_step_onto_an_artifact_stops_at_the_draw():
    preview = position(stacks={"B1R2": ("passive",)}).preview("step:B1R1:B1R2")

    assert [entry.kind for entry in preview.entries] == ["moved", "picked_up"]
    assert preview.then == "Ada draws 2 passive cards."


def test_the_crumbling_edge_is_warned_of():
    assert not position(countdown=3).preview("step:B1R1:B1R2").warnings
    assert not position(countdown=2).preview("step:B1R1:B2R2").warnings
    assert "about to crumble" in position(countdown=2).preview("step:B1R1:B1R2").warnings[0]
    assert "You leave 1 kaiju" in position(countdown=2, points=0).preview("end").warnings[0]
    assert position(countdown=1, points=0).preview("end").warnings == ("You lose 1 kaiju.",)
