"""Attacks, range, defence, trophies and the crown."""

import pytest

from app.engine.clash import events as e
from tests.games.clash.positions import ANN, BOB, CAT, monster, position


def attacked(card, hand="0", deck="1 1 1 1 1 1", *, king=ANN, **bob):
    ann = monster("d4", f"{card} 0")
    at = position(ann, monster("d4", hand, deck=deck, **bob), monster("a1"), king=king)
    return at.do(f"play:{card}:damage:seat1")


def test_an_attack_without_range_needs_a_target_in_the_same_space():
    at = position(
        monster("d4", "attack-2"), monster("d5"), buildings="d4:small", vehicles="tank:d3"
    )

    assert not at.aims("play:attack-2")


def test_an_attack_either_damages_or_throws_a_monster_but_can_only_throw_a_vehicle():
    at = position(monster("d4", "attack-1"), monster("d4"), monster("d4"), vehicles="tank:d4")

    assert {":".join(aim.split(":")[:2]) for aim in at.aims("play:attack-1")} == {
        "damage:seat1", "damage:seat2", "throw:seat1", "throw:seat2", "throw:tank-1"
    }  # fmt: skip


@pytest.mark.parametrize(
    ("space", "is_reached"),
    [("d1", True), ("d2", True), ("d4", True), ("d5", False), ("c2", False)],
)
def test_range_reaches_from_the_attackers_own_space_to_its_number_in_a_line(space, is_reached):
    at = position(monster("d1", "ray"), monster(space))

    assert at.aims("play:ray") == ({"damage:seat1"} if is_reached else set())


def test_range_cannot_throw_or_target_a_vehicle_or_a_building():
    at = position(monster("d1", "ray"), monster("g4"), buildings="d2:small", vehicles="tank:d1")

    assert not at.aims("play:ray")


def test_nothing_obstructs_range_and_nothing_on_the_way_is_harmed():
    monsters = monster("d1", "ray"), monster("d4"), monster("d3")
    at = position(*monsters, buildings="d2:tower d3:small", vehicles="tank:d3")

    at.do("play:ray:damage:seat1", "take")

    assert at.told(e.Damaged) == [e.Damaged(ANN, BOB, 2)]
    assert (at[ANN].space, at.told(e.Destroyed)) == ("d1", [])


def test_the_defender_answers_out_of_turn_and_play_then_goes_on_from_the_attacker():
    at = position(monster("d4", "attack-2"), monster("a1"), monster("d4", "block-1 attack-1"))

    at.do("play:attack-2:damage:seat2")

    assert (at.view.waiting_for, at.moves) == ((CAT,), {"defend:block-1", "take"})
    assert at.do("defend:block-1").view.waiting_for == (BOB,)


@pytest.mark.parametrize("defence", ["block-3", "block-4"])
def test_a_defence_at_least_equal_to_the_attack_blocks_it(defence):
    at = attacked("attack-3", defence, king=BOB).do(f"defend:{defence}")

    assert (at[ANN].trophies, len(at[BOB].deck), at.view.king) == ((), 6, BOB)
    assert (at[BOB].hand, at[BOB].discards) == ((), (defence,))


@pytest.mark.parametrize(("answer", "turned"), [("take", 4), ("defend:block-3", 1)])
def test_as_many_cards_are_turned_as_the_attack_exceeds_the_defence(answer, turned):
    assert len(attacked("attack-4", "block-3").do(answer)[BOB].deck) == 6 - turned


def test_only_one_defence_card_answers_a_blow():
    at = attacked("attack-4", "block-1 block-2").do("defend:block-2")

    assert (at.view.question, at.told(e.Damaged)) == (None, [e.Damaged(ANN, BOB, 2)])


def test_a_defence_must_be_paid_for():
    assert attacked("attack-2", "dear-block", energy=2).moves == {"take"}
    assert attacked("attack-2", "dear-block", energy=3).do("defend:dear-block")[BOB].energy == 0


def test_a_defender_with_no_cards_is_not_asked():
    assert attacked("attack-2", "").told(e.Damaged) == [e.Damaged(ANN, BOB, 2)]


@pytest.mark.parametrize(
    ("card", "deck", "trophies", "discards"),
    [
        ("attack-3", "1 3 2", "3", "1 2"),
        ("attack-3", "2 2 1", "2", "2 1"),
        ("attack-3", "0 0 1", "1", "0 0"),
        ("attack-3", "0 0 0 3", "", "0 0 0"),
        ("greedy", "1 3 2", "3 2", "1"),
        ("greedy", "0 1 0", "1", "0 0"),
    ],
)
def test_the_highest_cards_are_taken_never_a_0_and_the_rest_are_discarded(
    card, deck, trophies, discards
):
    at = attacked(card, deck=deck).do("take")

    assert at[ANN].trophies == tuple(f"bob-{worth}" for worth in trophies.split())
    assert at[BOB].discards == tuple(f"bob-{worth}" for worth in discards.split())


def test_of_different_cards_that_are_worth_the_same_the_first_turned_is_taken():
    assert attacked("attack-2", deck="cat-2 2").do("take")[ANN].trophies == ("cat-2",)


def test_damage_beyond_the_deck_goes_on_into_the_shuffled_discards():
    at = attacked("attack-3", deck="1", discards="3 0").do("take")

    assert (at[ANN].trophies, at[BOB].deck) == (("bob-3",), ())
    assert sorted(at[BOB].discards) == ["bob-0", "bob-1"]


def test_discards_are_not_shuffled_while_the_deck_has_enough():
    at = attacked("attack-2", deck="1 1", discards="3").do("take")

    assert (at[ANN].trophies, at[BOB].discards) == (("bob-1",), ("bob-3", "bob-1"))


def test_a_monster_with_no_deck_and_no_discards_loses_nothing():
    at = attacked("attack-3", deck="").do("take")

    assert (at[ANN].trophies, at[BOB].hand) == ((), ("bob-0",))


@pytest.mark.parametrize("deck", ["1 1", "0 0"])
def test_damaging_the_king_takes_the_crown_with_or_without_a_trophy(deck):
    assert attacked("attack-2", deck=deck, king=BOB).do("take").view.king == ANN


def test_damaging_another_monster_leaves_the_crown_where_it_is():
    assert attacked("attack-2", king=CAT).do("take").view.king == CAT


def test_the_attacks_other_effects_follow_its_damage_and_the_defences_come_last():
    at = position(monster("d4", "sap"), monster("d5", "soak", energy=1))
    at[ANN].enhancements = ("focus",)

    at.do("play:sap:damage:seat1", "defend:soak")

    order = [x for x in at.events if isinstance(x, e.Damaged | e.EnergyChanged)]
    assert order == [
        e.Damaged(ANN, BOB, 2),
        e.EnergyChanged(BOB, -1, 0, "drain"),
        e.EnergyChanged(BOB, 2, 2, "defence"),
    ]


def test_a_defence_card_is_not_shuffled_into_the_deck_by_the_blow_that_it_answers():
    at = attacked("attack-3", "block-1", deck="1").do("defend:block-1")

    assert (at.told(e.Shuffled), at[BOB].discards) == ([], ("block-1",))


def test_a_defence_card_is_discarded_only_after_its_effects_so_it_cannot_fetch_itself():
    at = attacked("attack-1", "recover").do("defend:recover")

    assert (at[BOB].hand, at[BOB].discards) == ((), ("recover",))


@pytest.mark.parametrize("card", ["flurry", "double", "hurl", "shove", "sap", "raze"])
def test_a_full_block_ends_all_that_the_card_had_left_against_its_target(card):
    there = "d4" if card in ("flurry", "double", "hurl") else "d6"
    at = position(monster("d4", card), monster(there, "block-2 0"), buildings="d5:small")

    at.do(f"play:{card}:damage:seat1", "defend:block-2")

    assert [type(x) for x in at.events] == [e.Played, e.Attacked, e.Defended, e.Thwarted]
    assert (at.view.question, at.asked, at[ANN].discards) == (None, BOB, (card,))


def test_a_partial_block_ends_nothing():
    at = attacked("flurry", "block-1").do("defend:block-1")

    assert [x.amount for x in at.told(e.Damaged)] == [1, 2]
    assert at[BOB].energy == 4


def test_a_follow_up_is_defended_separately_and_a_full_block_of_it_ends_the_card_too():
    at = attacked("flurry", "block-2").do("take", "defend:block-2")

    assert (at.told(e.Damaged), at[BOB].energy) == ([e.Damaged(ANN, BOB, 2)], 5)


def test_a_blocked_attacker_keeps_its_own_benefits_and_its_momentum():
    at = position(monster("d4", "feast", id="charger"), monster("d4", "block-2"))

    at.do("play:feast:damage:seat1", "defend:block-2")

    assert (at[ANN].energy, at[ANN].charge, len(at[ANN].hand)) == (6, 1, 1)
    assert (at.asked, at.view.has_momentum, at.told(e.Thwarted)) == (ANN, True, [])


def test_a_defence_that_blocks_everything_still_has_its_effects():
    at = attacked("flurry", "dodge").do("defend:dodge", "move:d5")

    assert (at[BOB].space, at.told(e.Damaged)) == ("d5", [])


def test_a_defenders_move_does_not_escape_a_follow_up_because_it_waits_for_the_cards_end():
    at = position(monster("d4", "flurry", enhancements="fists"), monster("d4", "dodge"))

    at.do("play:flurry:damage:seat1", "defend:dodge")

    assert [x.amount for x in at.told(e.Damaged)] == [1, 2]
    assert (at.asked, at.view.question.topic) == (BOB, "move")
