"""The six events and their vehicles."""

import pytest

from app.engine.clash import events as e
from app.engine.clash.game import CLASH
from tests.games.clash.positions import (
    ANN,
    BOB,
    CAT,
    EAST,
    NORTH_EAST,
    SOUTH_EAST,
    SOUTH_WEST,
    WEST,
    monster,
    position,
)
from tests.games.clash.small_set import tampered


def after_events(spaces, vehicles, *, each=None, **fields):
    monsters = (monster(space, **each or {}) for space in spaces.split())
    return position(*monsters, vehicles=vehicles, **fields).end_round()


def placed(at):
    return [(vehicle.space, vehicle.facing) for vehicle in at.view.vehicles]


def test_a_tank_moves_1_space_towards_the_nearest_monster_through_anything():
    at = after_events("d1 d6", "tank:d4", buildings="d5:tower", water=("d5",))

    assert (at.vehicles, at.state.buildings) == ({"tank-1": "d5"}, {"d5": "tower"})


def test_a_tank_takes_1_energy_from_each_monster_in_or_next_to_its_space():
    assert after_events("d4 d5 d6", "tank:d3").energies == [4, 4, 5]


def test_a_tank_stays_with_a_monster_in_its_space():
    assert after_events("d1 d4", "tank:d4").vehicles == {"tank-1": "d4"}


@pytest.mark.parametrize(("before", "after"), [(5, 3), (1, 0)])
def test_several_tanks_each_take_energy_down_to_0(before, after):
    at = after_events("d4 a1", "tank:d6 tank:f4", each={"energy": before})

    assert at.energies == [after, before]


@pytest.mark.parametrize(("king", "space"), [(ANN, "d3"), (BOB, "d5"), (CAT, "c3")])
def test_a_tie_sends_a_vehicle_towards_the_king_whether_or_not_it_is_in_the_tie(king, space):
    assert after_events("d2 d6 a1", "tank:d4", king=king).vehicles == {"tank-1": space}


def test_two_nearest_monsters_in_one_space_are_a_tie():
    assert after_events("d1 d6 d6", "tank:d4").vehicles == {"tank-1": "d3"}


def test_a_tie_between_monsters_that_are_not_the_nearest_is_no_tie():
    assert after_events("d1 a1 d6", "tank:d4").vehicles == {"tank-1": "d5"}


@pytest.mark.parametrize(("king", "last"), [(ANN, CAT), (BOB, ANN), (CAT, BOB)])
def test_the_last_in_turn_order_picks_among_equally_good_spaces(king, last):
    at = after_events("c5 d1 g1", "tank:d4", king=king)

    assert (at.view.waiting_for, at.moves) == ((last,), {"route:c4", "route:d5"})


def test_the_first_event_is_over_before_the_second_begins():
    at = after_events("c5 g1", f"tank:d4 train:d1:{EAST}")

    assert at.vehicles["train-1"] == "d1"
    assert at.do("route:c4").vehicles["train-1"] == "d3"


@pytest.mark.parametrize(
    ("start", "end"), [("d1", ("d3", EAST)), ("d5", ("d7", WEST)), ("d6", ("d6", WEST))]
)
def test_a_train_runs_2_spaces_turns_round_at_the_edge_and_harms_nothing(start, end):
    at = after_events("d3 d7", f"train:{start}:{EAST}", buildings="d2:tower")

    assert placed(at) == [end]
    assert (at.energies, at.state.buildings) == ([5, 5], {"d2": "tower"})


def test_a_train_goes_where_its_course_was_shown():
    at = position(monster("a1"), monster("g4"), vehicles=f"train:d6:{EAST}")

    assert at.view.vehicles[0].course == at.end_round().told(e.VehicleMoved)[0].path == ("d7", "d6")


@pytest.mark.parametrize(
    ("space", "is_hit"),
    [("d1", False), ("d2", False), ("d3", True), ("d6", True), ("d7", False), ("c3", False)],
)
def test_a_jet_removes_an_enhancement_up_to_4_spaces_ahead_and_then_flies(space, is_hit):
    each = {"enhancements": "fists"}
    at = after_events(f"{space} g4", f"jet:d2:{EAST}", each=each, buildings="d4:tower")

    assert (at[ANN].discards, at[ANN].enhancements) == (
        (("fists",), ()) if is_hit else ((), ("fists",))
    )
    assert placed(at) == [("d4", EAST)]


def test_each_victim_of_a_jet_picks_one_enhancement_to_lose_before_it_flies_on():
    at = after_events("d3 d4", f"jet:d2:{EAST}", each={"enhancements": "fists legs"})

    assert (at.asked, at.moves, at.vehicles) == (ANN, {"lose:fists", "lose:legs"}, {"jet-1": "d2"})
    at.do("lose:legs", "lose:fists")
    assert (at[ANN].enhancements, at[BOB].enhancements) == (("fists",), ("legs",))


@pytest.mark.parametrize(
    ("space", "is_hit"), [("d1", False), ("d2", True), ("d4", True), ("d5", False), ("e1", False)]
)
def test_a_battleship_takes_the_top_trophy_up_to_3_spaces_ahead(space, is_hit):
    ann = monster(space, trophies="bob-3 cat-1")
    at = position(ann, monster("a4"), monster("g4"), vehicles=f"battleship:d1:{EAST}").end_round()

    assert at[ANN].trophies == (("bob-3",) if is_hit else ("bob-3", "cat-1"))
    assert at[CAT].discards == (("cat-1",) if is_hit else ())


def test_the_top_trophy_is_the_latest_taken():
    ann, bob = monster("d2", "attack-1", trophies="bob-3"), monster("d2", deck="1 0 0 0 0 0")
    at = position(ann, bob, vehicles=f"battleship:d1:{EAST}")

    assert at.do("play:attack-1:damage:seat1", "take").end_round()[ANN].trophies == ("bob-3",)


@pytest.mark.parametrize(
    ("space", "before", "after"),
    [("d4", EAST, SOUTH_EAST), ("d4", SOUTH_EAST, SOUTH_WEST), ("d1", SOUTH_EAST, NORTH_EAST)],
)
def test_a_battleship_then_turns_clockwise_to_its_next_line_in_the_city(space, before, after):
    assert placed(after_events("a1 g4", f"battleship:{space}:{before}")) == [(space, after)]


@pytest.mark.parametrize(("start", "end"), [("d5", "d3"), ("d4", "d2"), ("d2", "d1")])
def test_a_saucer_moves_up_to_2_spaces_towards_the_nearest_monster(start, end):
    at = position(monster("d1"), monster("g1"), vehicles=f"saucer:{start}")
    at[BOB].space = "d1"

    assert at.end_round().vehicles == {"saucer-1": end}


def test_a_saucers_victims_each_discard_a_chosen_card_of_the_hand_just_drawn():
    at = after_events("d1 d2 d7", "saucer:d4", each={"deck": "3 3 3 3 3"})

    assert (at.asked, at.moves) == (ANN, {"discard:ann-0", "discard:ann-3"})
    at.do("discard:ann-3", "discard:bob-0")
    assert [len(each.hand) for each in at.state.monsters] == [5, 4, 5]
    assert (at.view.round, at[ANN].discards) == (2, ("ann-3",))


@pytest.mark.parametrize("to", ["d2", "d3"])
def test_a_rival_thrown_into_or_through_a_generator_takes_1_damage_that_cannot_be_blocked(to):
    ann, bob = monster("d1", "attack-2"), monster("d1", "block-4", deck="2 3")
    at = position(ann, bob, vehicles="generator:d2", buildings="d2:small", king=BOB)

    at.do(f"play:attack-2:throw:seat1:{to}" + ":small" * (to == "d2"))

    assert (at.view.question, at[ANN].trophies, at.view.king) == (None, ("bob-2",), ANN)
    assert (at.vehicles, at.state.buildings, at[ANN].energy) == ({}, {}, 5 + 2 + 1)


@pytest.mark.parametrize(("to", "damage"), [("d3", [2, 1]), ("d4", [2]), ("d2", [2])])
def test_a_pushed_rival_sets_off_only_a_generator_that_it_ends_its_move_on(to, damage):
    at = position(monster("d1", "shove"), monster("d2"), vehicles="generator:d3 generator:d2")

    at.do("play:shove:damage:seat1", "take", f"push:{to}")

    assert [hit.amount for hit in at.told(e.Damaged)] == damage


def test_a_generator_ignores_a_monsters_own_move_and_the_event_phase():
    at = position(monster("d1", "move-2"), monster("g4"), vehicles="generator:d3")

    at.do("play:move-2:move:d3").end_round()

    assert (at.vehicles, at[ANN].discards) == ({"generator-1": "d3"}, ("move-2",))


def test_a_generator_cannot_be_thrown_but_a_thrown_vehicle_destroys_one():
    vehicles = "generator:d1 generator:d2 tank:d1"
    at = position(monster("d1", "attack-1"), monster("g4"), vehicles=vehicles)

    assert not at.aims("play:attack-1:throw:generator-1")
    assert at.do("play:attack-1:throw:tank-1:d2:generator-2").vehicles == {"generator-1": "d1"}


def test_destroyed_vehicles_return_after_their_event_so_many_a_round_up_to_its_count():
    game = CLASH.with_cards(tampered("events", trains={"count": 3, "returning": 2}))
    at = position(monster("d1"), monster("d7"), events=("trains", "jets"), game=game)

    assert (len(at.end_round().vehicles), at.told(e.VehicleMoved)) == (2, [])
    assert [len(at.end_round().vehicles) for _ in range(2)] == [3, 3]


def test_vehicles_act_by_number_whichever_came_back_last():
    at = position(monster("d4"), monster("a4"), vehicles="tank:d1 tank:g1")
    at.state.vehicles = at.state.vehicles[::-1]

    assert [x.vehicle for x in at.end_round().told(e.VehicleMoved)] == ["tank-1", "tank-2"]


def test_charge_is_lost_with_the_enhancement_that_held_it():
    ann = monster("d3", id="charger", enhancements="coil", charge=5)

    assert position(ann, monster("g4"), vehicles=f"jet:d1:{EAST}").end_round()[ANN].charge == 3


LAST_ROUND = 30


def leaves_a_choice(vehicle, **fields):
    """Ann has two enhancements and two cards. A tank or a saucer has two ways to come nearer."""
    each = {"enhancements": "fists legs", "hand": "1 2"}
    return after_events("d4 g1", vehicle, each=each, **fields)


@pytest.mark.parametrize("vehicle", ["tank:c2", "saucer:b1", "saucer:d3", f"jet:d2:{EAST}"])
def test_after_the_last_pass_nobody_is_asked_what_can_change_nothing(vehicle):
    assert leaves_a_choice(vehicle).view.question
    assert leaves_a_choice(vehicle, marker=LAST_ROUND).view.status == "over"


@pytest.mark.parametrize(("energy", "moves"), [(1, {"route:c3", "route:d3"}), (0, set())])
def test_the_last_tank_is_steered_only_if_that_changes_who_loses_energy(energy, moves):
    far = monster("f2", energy=energy), monster("e3", energy=energy)
    at = position(monster("d4"), *far, vehicles="tank:c2", marker=LAST_ROUND).end_round()

    assert (at.moves if at.view.question else set()) == moves


def test_after_the_last_pass_the_humans_friend_takes_the_most_energy_unasked():
    friend = monster("d4", id="friend", discards="ray leap")
    at = position(friend, monster("g1"), buildings="d3:bunker d5:tower", marker=LAST_ROUND)

    at.end_round()

    assert (at.view.status, at[ANN].energy) == ("over", 5 + at.game.catalog.rewards["tower"])


def test_a_game_that_was_saved_at_such_a_question_plays_on():
    at = leaves_a_choice(f"jet:d2:{EAST}")
    at.state.marker = LAST_ROUND
    at.state = at.game.load(at.game.save(at.state))

    assert at.do("lose:legs").view.status == "over"
