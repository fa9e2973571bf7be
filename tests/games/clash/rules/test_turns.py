"""The action phase: energy, moving, momentum, discard actions and passing."""

import pytest

from app.engine.clash import events as e
from app.engine.clash.game import CLASH
from tests.games.clash.positions import ANN, BOB, CAT, monster, position
from tests.games.clash.small_set import TREFOIL, slots, tampered

AROUND_D4 = {"c3", "c4", "d3", "d5", "e3", "e4"}


def three(hand="0 0", **fields):
    return position(monster("d4", hand), monster("d7", "0 0"), monster("a1", "0 0"), **fields)


def test_a_card_is_paid_for_resolved_and_discarded_and_play_goes_left():
    at = three("dear 0").do("play:dear:move:d5")

    assert (at[ANN].energy, at[ANN].space) == (2, "d5")
    assert (at[ANN].hand, at[ANN].discards) == (("ann-0",), ("dear",))
    assert at.view.waiting_for == (BOB,)


@pytest.mark.parametrize(("energy", "is_playable"), [(2, False), (3, True)])
def test_a_card_needs_all_of_its_cost(energy, is_playable):
    at = position(monster("d4", "dear", energy=energy), monster("d7"))

    assert bool(at.aims("play:dear")) == is_playable


@pytest.mark.parametrize(("before", "after"), [(0, 3), (7, 10), (9, 10)])
def test_energy_is_gained_up_to_the_end_of_its_track(before, after):
    at = position(monster("d4", "gain-3", energy=before), monster("d7"))

    assert at.do("play:gain-3")[ANN].energy == after


def test_a_move_goes_up_to_its_number_in_any_direction_or_nowhere():
    at = position(monster("d1", "move-2"), monster("d7"))

    assert at.aims("play:move-2:move") == {"d1", "d2", "d3", "c1", "c2", "b1", "e1", "e2", "f1"}


def test_a_move_may_end_in_water_or_with_a_vehicle_a_small_building_or_a_monster_and_harms_none():
    for space in ("d2", "c1", "e1", "d3"):
        ann, bob = monster("d1", "move-2"), monster("d3")
        at = position(ann, bob, buildings="d2:small", vehicles="tank:c1", water=("e1",))

        at.do(f"play:move-2:move:{space}")

        assert (at[ANN].space, at.energies) == (space, [5, 5])
        assert (at.state.buildings, at.vehicles) == ({"d2": "small"}, {"tank-1": "c1"})


@pytest.mark.parametrize("large", ["tower", "power_plant", "bunker", "radar"])
def test_a_move_may_pass_through_a_large_building_but_not_end_there(large):
    at = position(monster("d1", "move-2"), monster("d7"), buildings=f"d2:{large}")

    assert "d2" not in at.aims("play:move-2:move")
    assert at.do("play:move-2:move:d3").state.buildings == {"d2": large}


def test_lines_and_distances_never_cross_a_gap_in_the_city():
    """The gap is c5, between b4 and d6."""
    layout = {"slots": slots(TREFOIL), "starts": ["d1", "d7"]}
    game = CLASH.with_cards(tampered("layouts", for_2=layout))
    at = position(monster("b4", "move-2 ray"), monster("d6"), game=game)

    assert not at.aims("play:ray")
    assert not {"c5", "d6"} & at.aims("play:move-2:move")


def test_a_card_that_can_only_defend_is_not_played_on_a_turn():
    assert not [move for move in three("block-2").moves if move.startswith("play")]


def test_momentum_gives_another_action_until_one_has_no_momentum():
    at = three("quick quick gain-3 0")

    assert at.do("play:quick").asked == ANN
    assert at.do("play:quick").asked == ANN
    assert at.do("play:gain-3").asked == BOB


def test_momentum_may_be_spent_on_a_discard_action_which_has_none():
    at = three("quick quick 0").do("play:quick", "discard_action:0:quick:move:d5")

    assert (at[ANN].space, at.asked) == ("d5", BOB)


def test_stopping_after_momentum_is_not_a_pass():
    at = three("quick 0").do("play:quick", "pass", "pass", "pass")

    assert (at.view.phase, at.asked) == ("action", ANN)
    assert at.do("pass").view.phase == "refresh"


def test_momentum_with_an_empty_hand_ends_the_turn():
    at = three("quick").do("play:quick")

    assert (at.asked, at.view.passes) == (BOB, 0)


def test_a_discard_action_ignores_the_cost_and_effects_of_its_card():
    at = position(monster("d4", "dear gain-3", energy=0), monster("d7"))

    assert at.aims("discard_action:0:dear:move") == {"d4", *AROUND_D4}
    at.do("discard_action:0:gain-3:move:c3")
    assert (at[ANN].energy, at[ANN].space, at[ANN].discards) == (0, "c3", ("gain-3",))
    assert at.asked == BOB


def test_a_discarded_enhancement_does_not_come_into_play():
    at = three("fists").do("discard_action:0:fists:move:d4")

    assert (at[ANN].enhancements, at[ANN].discards) == ((), ("fists",))


def test_the_throwing_discard_action_throws_a_monster_1_space_and_nothing_else():
    at = position(monster("d4", "0"), monster("d4"), vehicles="tank:d4")

    assert at.aims("discard_action:1:ann-0") == {f"throw:seat1:{space}" for space in AROUND_D4}


def test_the_phase_ends_only_when_all_have_passed_in_a_row():
    at = three().do("pass", "pass")

    assert (at.view.phase, at.asked) == ("action", CAT)
    assert at.do("pass").view.phase == "refresh"


@pytest.mark.parametrize("move", ["play:cat-0", "discard_action:0:cat-0:move:a1"])
def test_any_action_lets_those_who_passed_play_again(move):
    at = three().do("pass", "pass", move)

    assert "play:ann-0" in at.moves
    assert at.do("pass", "pass").view.phase == "action"
    assert at.do("pass").view.phase == "refresh"


def test_a_monster_with_no_cards_passes_by_itself():
    at = position(monster("d4", "0 0"), monster("d7", ""), monster("a1")).do("play:ann-0")

    assert at.told(e.Passed) == [e.Passed(BOB, is_forced=True)]
    assert at.asked == CAT


def test_an_endless_chain_of_momentum_stops_at_the_limit_of_actions_which_is_for_one_round():
    at = position(monster("d4", "loop", discards="loop"), monster("d7"))

    assert at.do(*["play:loop"] * 11).asked == ANN
    assert at.do("play:loop").asked == BOB
    assert at.do("pass").view.phase == "refresh"
    assert "play:loop" in at.end_round().moves


def test_a_monster_at_the_limit_of_actions_may_still_defend():
    at = position(monster("d4", "attack-2"), monster("d4", "block-2", actions=12))

    assert "defend:block-2" in at.do("play:attack-2:damage:seat1").moves
