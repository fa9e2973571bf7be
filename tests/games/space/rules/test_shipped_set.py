"""The shipped box holds what the rules ask of it."""

from typing import get_args

import pytest

from app.engine.space.cards import operations as ops
from app.engine.space.cards.rules import Cant
from app.engine.space.effects import HANDLERS
from support.flagship import CARDS, GAME

CATALOG = GAME.catalog
STEPS = [step for effect in CATALOG.effects.values() for step in effect]
SKILLS = [skill for stack in CARDS.skills for skill in (*stack.skills, stack.back)]
ABOUT_THIS_TURN = {
    *("first_to_play", "last_to_play", "city_hit", "defenders_hit", "both_hit", "token_earned"),
    *("after_overdrive", "allies_played", "allies_waiting", "hits", "last_damage"),
    *("previous", "waiting"),
}


def steps_of(card):
    return [
        s for path, effect in CATALOG.effects.items() if path.startswith(f"{card}/") for s in effect
    ]


def in_box(box, cards):
    return [card for card in cards if card.box == box]


@pytest.mark.parametrize(("box", "twists"), [("first", 3), ("second", 1)])
def test_each_box_is_full(box, twists):
    parts = (CARDS.skills, CARDS.plot_cards, CARDS.champions, CARDS.sheets)

    assert [len(in_box(box, part)) for part in parts] == [12, 20, 12, 6]
    assert sum(card.twist for card in in_box(box, CARDS.plot_cards)) == twists


def test_the_dials_and_the_tour_are_all_there():
    parts = (CARDS.dials, CARDS.cities, CARDS.mutations, CARDS.scars, CARDS.alerts)

    assert [len(part) for part in parts] == [18, 8, 12, 6, 10]
    assert "AOALOL" in CATALOG.dials["charged"]
    assert "LOLOLO" in CATALOG.dials["unstable"]


@pytest.mark.parametrize("box", ["first", "second"])
def test_each_die_face_is_one_class_and_one_threat(box):
    sheets = in_box(box, CARDS.sheets)

    assert sorted(sheet.kaiju_class for sheet in sheets) == [1, 2, 3, 4, 5, 6]
    assert sorted(sheet.threat for sheet in sheets) == [1, 2, 3, 4, 5, 6]


def test_no_two_skills_do_the_same_and_every_overdrive_differs():
    assert len({skill.effects for skill in SKILLS}) == len(SKILLS)
    assert all(s.overdrive != s.effects for stack in CARDS.skills for s in stack.skills)


def test_every_operation_has_a_handler():
    assert set(HANDLERS) == set(get_args(get_args(ops.Step)[0]))


def test_the_cards_cover_the_mechanics_that_the_rulebook_mentions():
    bans = {rule.what for rule in CATALOG.rules.values() if isinstance(rule, Cant)}
    passives = [rule for sheet in CARDS.sheets for rule in sheet.passive]

    assert {"be_stunned", "be_damaged"} <= bans
    assert any(isinstance(step, ops.Heal) and step.target == "city" for step in STEPS)
    assert {isinstance(rule, ops.When | ops.At) for rule in passives} == {True, False}
    assert any(sheet.activated for sheet in CARDS.sheets)


def test_it_is_a_party_game():
    def has(card, *operations):
        return any(isinstance(step, operations) for step in steps_of(card.id))

    party = [s for s in SKILLS if s.dare or has(s, ops.AskNumber, ops.AskYesNo, ops.Vote)]

    assert len(party) >= len(SKILLS) / 3
    for box in ("first", "second"):
        assert 5 <= sum(has(champion, ops.Vote) for champion in in_box(box, CARDS.champions)) <= 7


def test_half_of_the_second_box_is_better_with_a_friend_or_in_the_right_order():
    def is_teamwork(step):
        return (
            getattr(step, "condition", None) in ABOUT_THIS_TURN
            or getattr(step, "plus", None) in ABOUT_THIS_TURN
            or getattr(step, "target", None) in ABOUT_THIS_TURN
            or getattr(step, "duration", None) in ("this_turn", "next_skill")
            or (isinstance(step, ops.ExtraPlay) and step.target != "you")
        )

    skills = [skill for stack in in_box("second", CARDS.skills) for skill in stack.skills]

    assert sum(any(map(is_teamwork, steps_of(skill.id))) for skill in skills) >= len(skills) / 2
