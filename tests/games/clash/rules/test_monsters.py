"""The abilities of the thrower, the charger, the digger and the humans' friend."""

import pytest

from app.engine.clash import events as e
from tests.games.clash.positions import ANN, BOB, EAST, monster, position


def charger(hand, charge, bob="0", **fields):
    ann = monster("d1", hand, id="charger", charge=charge, deck="0 1 2 3 3")
    return position(ann, monster("d1", bob, deck="0 0 1 2 3 1"), **fields)


def friend(hand="0", *, space="d4", bob="g4", ann=None, **fields):
    return position(monster(space, hand, id="friend", **ann or {}), monster(bob), **fields)


@pytest.mark.parametrize(
    ("throw", "furthest"),
    [
        ("play:attack-2:throw:seat1", "d4"),
        ("play:attack-2:throw:tank-1", "d4"),
        ("discard_action:1:attack-2:throw:seat1", "d3"),
    ],
)
def test_the_thrower_throws_1_space_further(throw, furthest):
    at = position(monster("d1", "attack-2", id="thrower"), monster("d1"), vehicles="tank:d1")

    assert max(aim for aim in at.aims(throw) if aim.startswith("d")) == furthest


def test_the_thrower_deals_no_more_damage():
    at = position(monster("d1", "attack-2", id="thrower"), monster("d1"))

    assert at.do("play:attack-2:damage:seat1").view.attack.value == 2


@pytest.mark.parametrize(("before", "after"), [(0, 2), (2, 3), (3, 3)])
def test_the_meter_rises_to_3_and_is_kept_between_rounds(before, after):
    assert charger("charge-2", before).do("play:charge-2").end_round()[ANN].charge == after


def test_a_monster_without_a_meter_gains_no_charge():
    assert position(monster("d1", "charge-2"), monster("d7")).do("play:charge-2")[ANN].charge == 0


def test_a_barrage_is_ignored_below_a_full_meter():
    at = charger("volley", 2).do("play:volley:damage:seat1", "take")

    assert (len(at.told(e.Attacked)), at[ANN].charge) == (1, 2)


@pytest.mark.parametrize(("card", "charge"), [("volley", 3), ("surge", 2)])
def test_a_barrage_follows_the_cards_steps_takes_several_trophies_and_empties_the_meter(
    card, charge
):
    at = charger(card, charge).do(f"play:{card}:damage:seat1", "take", "take")

    assert (at[ANN].trophies, at[ANN].charge) == (("bob-3", "bob-2"), 0)


def test_a_full_meter_does_nothing_for_a_card_without_a_barrage():
    at = charger("attack-2", 3).do("play:attack-2:damage:seat1", "take")

    assert (len(at.told(e.Attacked)), at[ANN].charge) == (1, 3)


@pytest.mark.parametrize(
    ("card", "charge", "after", "is_thwarted"),
    [("volley", 3, 3, True), ("surge", 2, 3, True), ("volley", 2, 2, False)],
)
def test_a_full_block_stops_the_barrage_and_the_meter_is_kept(card, charge, after, is_thwarted):
    at = charger(card, charge, "block-2 0").do(f"play:{card}:damage:seat1", "defend:block-2")

    assert (len(at.told(e.Attacked)), at[ANN].charge) == (1, after)
    assert bool(at.told(e.Thwarted)) == is_thwarted


def test_a_barrage_that_is_itself_blocked_has_still_emptied_the_meter():
    at = charger("volley", 3, "block-3 0").do("play:volley:damage:seat1", "take", "defend:block-3")

    assert (at[ANN].trophies, at[ANN].charge) == ((), 0)


def test_a_barrage_does_not_fire_with_no_monster_as_its_target():
    at = charger("volley", 3, vehicles="tank:d1").do("play:volley:throw:tank-1:d2")

    assert (at.told(e.BarrageFired), at[ANN].charge) == ([], 3)


@pytest.mark.parametrize("charge", [0, 2])
def test_a_higher_meter_blocks_more_and_is_not_spent(charge):
    at = position(monster("d1", "attack-4"), monster("d1", "charged-block", id="charger"))
    at[BOB].charge = charge

    at.do("play:attack-4:damage:seat1", "defend:charged-block")

    assert (at.told(e.Defended)[0].blocked, at[BOB].charge) == (1 + charge, charge)


@pytest.mark.parametrize("charge", [0, 2])
def test_a_higher_meter_sifts_more(charge):
    assert len(charger("sift", charge).do("play:sift").seen_by(ANN).sifted) == 2 + charge


@pytest.mark.parametrize(("answer", "is_drawn"), [("stack:ray", True), ("decline", False)])
def test_the_digger_may_put_a_discard_on_its_deck_after_discarding_and_before_drawing(
    answer, is_drawn
):
    at = position(monster("d1", "ray", id="digger", discards="rush"), monster("d7", ""))

    at.do("pass", "discard:ray")

    assert at.moves == {"stack:ray", "stack:rush", "decline"}
    at.do(answer)
    assert (len(at[ANN].hand), "ray" in at[ANN].hand) == (6, is_drawn)
    assert at.view.monsters[ANN].stacked == ()


def test_the_friends_discard_actions_are_a_straight_move_of_2_and_1_energy():
    at = friend(space="d1", buildings="d2:tower")

    assert at.aims("discard_action:0:friend-0:move") == {"d1", "d3", "c1", "b1", "e1", "f1"}
    assert at.do("discard_action:1:friend-0")[ANN].energy == 6


@pytest.mark.parametrize(
    ("kind", "is_hit"), [("tank", False), ("jet", False), ("battleship", False), ("saucer", True)]
)
def test_jets_tanks_and_battleships_spare_the_friend_but_saucers_do_not(kind, is_hit):
    ann = {"enhancements": "fists", "trophies": "bob-1"}
    at = friend(bob="d7", ann=ann, vehicles=f"{kind}:d3:{EAST}").end_round()

    assert any(ANN in shot.targets for shot in at.told(e.VehicleFired)) == is_hit
    assert (at[ANN].energy, at[ANN].enhancements, at[ANN].trophies) == (5, ("fists",), ("bob-1",))


def test_a_tank_hunts_the_nearest_monster_other_than_the_friend():
    assert friend(bob="d1", space="d5", vehicles="tank:d4").end_round().vehicles == {"tank-1": "d3"}


def test_tanks_tied_between_two_others_head_for_the_friend_if_it_is_the_king():
    at = position(monster("a1", id="friend"), monster("d2"), monster("d6"), vehicles="tank:d4")

    assert at.end_round().vehicles == {"tank-1": "c3"}


def test_a_generator_does_not_spare_the_friend():
    at = position(monster("d1", "attack-1"), monster("d1", id="friend"), vehicles="generator:d2")

    assert at.do("play:attack-1:throw:seat1:d2").told(e.Damaged) == [e.Damaged(ANN, BOB, 1)]


def test_the_friend_gains_no_energy_by_destroying_but_keeps_a_buildings_other_benefit():
    at = friend("attack-1", buildings="d5:power_plant", vehicles="tank:d4")

    at.do("play:attack-1:throw:tank-1:d5:power_plant")

    assert (at[ANN].energy, len(at[ANN].hand)) == (5, 1)


@pytest.mark.parametrize(
    ("building", "energy", "hand"), [("small", 7, 6), ("tower", 9, 6), ("power_plant", 7, 7)]
)
def test_the_friend_benefits_from_an_adjacent_building_after_drawing_and_leaves_it_standing(
    building, energy, hand
):
    at = friend(buildings=f"d5:{building}").end_round()

    assert (at[ANN].energy, len(at[ANN].hand)) == (energy, hand)
    assert (at.state.buildings, at.state.rubble) == ({"d5": building}, 0)


def test_the_friend_picks_one_of_the_adjacent_buildings():
    at = friend(buildings="d3:small d5:tower").end_round()

    assert at.moves == {"forage:d3", "forage:d5"}
    assert at.do("forage:d3")[ANN].energy == 7


def test_the_friend_is_not_asked_to_pick_among_buildings_of_one_kind():
    at = friend(buildings="d3:small d5:small").end_round()

    assert (at.view.round, at[ANN].energy) == (2, 7)


def test_a_building_in_the_friends_own_space_or_2_spaces_away_is_not_adjacent():
    assert friend(buildings="d4:small d6:tower").end_round()[ANN].energy == 5


def test_other_monsters_have_none_of_these_abilities():
    at = position(monster("d4", discards="1"), monster("g4"), buildings="d5:tower").end_round()

    assert (at.view.round, at[ANN].energy, at[ANN].discards) == (2, 5, ("ann-1",))
