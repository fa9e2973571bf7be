"""Throwing vehicles and monsters, and what destroying things gives."""

import pytest

from app.engine.clash import events as e
from app.engine.clash.view import TopCard
from tests.games.clash.positions import ANN, BOB, CAT, DAN, EAST, WEST, monster, position


def with_a_tank(*others, vehicles="", **fields):
    ann = monster("d1", "attack-3", energy=0)
    return position(ann, *others or [monster("g4")], vehicles=f"tank:d1 {vehicles}", **fields)


def with_bob(*others, card="attack-4", bob="0", ann=None, **fields):
    thrower = monster("d1", card, energy=0, **ann or {})
    return position(thrower, monster("d1", bob), *others, **fields)


def eastwards(at, start):
    return {aim for aim in at.aims(start) if aim.startswith("d")}


def test_a_vehicle_lands_in_any_straight_line_from_1_space_to_the_attack_value():
    assert with_a_tank().aims("play:attack-3:throw:tank-1") == {
        "d2", "d3", "d4", "c1", "b1", "a1", "e1", "f1", "g1"
    }  # fmt: skip


def test_a_vehicle_thrown_into_an_empty_space_is_destroyed_all_the_same():
    at = with_a_tank().do("play:attack-3:throw:tank-1:d2")

    assert (at.vehicles, at[ANN].energy, at[ANN].space) == ({}, 1, "d1")


def test_a_thrown_vehicle_flies_over_everything():
    at = with_a_tank(monster("d3"), buildings="d2:tower d3:small d4:small", vehicles="tank:d3")

    at.do("play:attack-3:throw:tank-1:d4:small")

    assert (at.state.buildings, at.vehicles) == ({"d2": "tower", "d3": "small"}, {"tank-2": "d3"})
    assert at.told(e.Attacked) == []


@pytest.mark.parametrize("hit", ["small", "tank-2", "seat1", "seat2"])
def test_a_thrown_vehicle_hits_exactly_one_thing_where_it_lands(hit):
    monsters = monster("d3", ""), monster("d3", "")
    at = with_a_tank(*monsters, monster("g4"), buildings="d3:small", vehicles="tank:d3")

    assert "play:attack-3:throw:tank-1:d3" not in at.moves
    at.do(f"play:attack-3:throw:tank-1:d3:{hit}")

    destroyed = [x.vehicle or x.piece for x in at.told(e.Destroyed)]
    assert destroyed + [f"seat{x.target}" for x in at.told(e.Damaged)] == ["tank-1", hit]


def test_a_thrown_vehicle_deals_1_for_a_trophy_and_the_crown_whatever_the_bonuses():
    at = with_a_tank(monster("d3", deck="2 3"), king=BOB)
    at[ANN].enhancements = ("fists", "focus")

    at.do("play:attack-3:throw:tank-1:d3:seat1", "take")

    assert (at[ANN].trophies, at[BOB].deck, at.view.king) == (("bob-2",), ("bob-3",), ANN)


def test_a_thrown_vehicle_can_be_blocked_and_is_destroyed_anyway():
    at = with_a_tank(monster("d3", "block-1 0"))

    at.do("play:attack-3:throw:tank-1:d3:seat1", "defend:block-1")

    assert (at.told(e.Damaged), at.vehicles, at[ANN].energy) == ([], {}, 1)


def test_two_vehicles_in_a_space_are_separate_choices_only_if_they_differ():
    at = with_a_tank(vehicles=f"tank:d1 train:d1:{EAST} train:d1:{WEST}")

    thrown = {aim.split(":")[0] for aim in at.aims("play:attack-3:throw")}
    assert thrown == {"tank-1", "train-1", "train-2"}


def test_a_monster_is_thrown_in_a_straight_line_up_to_the_attack_value_and_not_out_of_the_city():
    assert with_bob().aims("play:attack-4:throw:seat1") == {
        "d2", "d3", "d4", "d5", "c1", "b1", "a1", "e1", "f1", "g1"
    }  # fmt: skip


def test_a_throw_that_hits_no_monster_deals_no_damage_and_leaves_the_crown():
    at = with_bob(buildings="d3:tower", king=BOB).do("play:attack-4:throw:seat1:d3:tower")

    assert (at[BOB].space, at.told(e.Attacked), at.view.king) == ("d3", [], BOB)


def test_a_large_building_stops_a_thrown_monster_and_is_destroyed_instead_of_a_vehicle():
    at = with_bob(buildings="d3:tower", vehicles="tank:d3")

    assert eastwards(at, "play:attack-4:throw:seat1") == {"d2", "d3:tower"}
    at.do("play:attack-4:throw:seat1:d3:tower")
    assert (at.state.buildings, at.vehicles) == ({}, {"tank-1": "d3"})


def test_another_monster_stops_a_thrown_one_and_the_thrower_picks_which_of_two_is_hit():
    at = with_bob(monster("d3"), monster("d3"))

    assert eastwards(at, "play:attack-4:throw:seat1") == {"d2", "d3:seat2", "d3:seat3"}
    at.do("play:attack-4:throw:seat1:d3:seat3", "take", "take")
    assert at.told(e.Damaged) == [e.Damaged(ANN, BOB, 1), e.Damaged(ANN, DAN, 1)]


def test_a_collision_gives_the_thrower_a_trophy_from_each_and_the_crown():
    at = with_bob(monster("d2"), king=CAT).do("play:attack-4:throw:seat1:d2:seat2", "take", "take")

    assert (at[ANN].trophies, at.view.king) == (("bob-1", "cat-1"), ANN)


def test_each_monster_in_a_collision_defends_itself_and_the_thrown_one_first():
    at = with_bob(monster("d2", "block-1"), bob="block-1")

    assert at.do("play:attack-4:throw:seat1:d2:seat2").asked == BOB
    assert at.do("defend:block-1").asked == CAT
    assert at.do("take").told(e.Damaged) == [e.Damaged(ANN, CAT, 1)]


def test_a_block_by_the_monster_that_is_thrown_into_does_not_shield_the_cards_target():
    at = with_bob(monster("d2", "block-1"), card="flurry")

    at.do("play:flurry:throw:seat1:d2:seat2", "take", "defend:block-1", "take")

    assert at.told(e.Damaged) == [e.Damaged(ANN, BOB, 1), e.Damaged(ANN, BOB, 2)]


def test_a_monster_in_the_starting_space_does_not_stop_a_throw():
    at = with_bob(monster("d1")).do("play:attack-4:throw:seat1:d5")

    assert (at[BOB].space, at.told(e.Attacked)) == ("d5", [])


def test_a_thrown_monster_destroys_something_in_each_space_that_it_enters_but_not_the_first():
    at = with_bob(buildings="d1:small d2:small d4:small d5:small", vehicles="tank:d3")

    at.do("play:attack-4:throw:seat1:d4:small")

    assert (at.state.buildings, at.vehicles) == ({"d1": "small", "d5": "small"}, {})
    assert (at[ANN].energy, at[BOB].energy, at.state.rubble) == (2 + 1 + 2, 5, 2)


@pytest.mark.parametrize(
    ("piece", "left"), [("small", ({}, {"tank-1": "d2"})), ("tank-1", ({"d2": "small"}, {}))]
)
def test_only_one_thing_is_destroyed_in_a_space_and_the_thrower_picks_it(piece, left):
    at = with_bob(buildings="d2:small", vehicles="tank:d2").do("play:attack-4:throw:seat1:d3")

    assert (at.asked, at.moves) == (ANN, {"destroy:d2:small", "destroy:d2:tank-1"})
    at.do(f"destroy:d2:{piece}")
    assert (at.state.buildings, at.vehicles) == left


def test_a_collision_also_destroys_a_small_building_in_its_space():
    at = with_bob(monster("d2"), buildings="d2:small").do("play:attack-4:throw:seat1:d2:seat2")

    assert (at.state.buildings, at[ANN].energy) == ({}, 2)


@pytest.mark.parametrize(
    ("building", "energy", "rubble"),
    [("small", 2, 1), ("tower", 4, 0), ("power_plant", 2, 0), ("bunker", 2, 0), ("radar", 2, 0)],
)
def test_a_building_gives_its_energy_and_only_a_small_one_goes_on_the_track(
    building, energy, rubble
):
    at = with_bob(buildings=f"d2:{building}").do(f"play:attack-4:throw:seat1:d2:{building}")

    assert (at[ANN].energy, at.view.track.rubble, at.state.buildings) == (energy, rubble, {})
    assert len(at[ANN].hand) == (building == "power_plant")


@pytest.mark.parametrize(
    ("kind", "energy"), [("tank", 1), ("jet", 1), ("battleship", 1), ("train", 3), ("saucer", 3)]
)
def test_a_vehicle_gives_its_energy_and_stays_off_the_track(kind, energy):
    at = with_bob(vehicles=f"{kind}:d1:{EAST}").do(f"play:attack-4:throw:{kind}-1:d2")

    assert (at[ANN].energy, at.view.track.rubble) == (energy, 0)


def test_the_bunker_puts_a_chosen_discard_on_top_of_the_deck_in_everyones_sight():
    at = with_bob(buildings="d2:bunker", ann={"discards": "2 3", "deck": "1"})

    assert at.do("play:attack-4:throw:seat1:d2:bunker").moves == {"stack:ann-2", "stack:ann-3"}
    at.do("stack:ann-3")
    assert (at[ANN].deck, at[ANN].discards) == (("ann-3", "ann-1"), ("ann-2", "attack-4"))
    assert at.view.monsters[ANN].stacked == ("ann-3",)


def test_the_radar_shows_the_top_card_of_a_chosen_rival_and_leaves_it_there():
    at = with_bob(monster("g4", deck="3 1"), monster("g3", deck=""), buildings="d2:radar")

    assert at.do("play:attack-4:throw:seat1:d2:radar").moves == {"peek:seat1", "peek:seat2"}
    at.do("peek:seat2")
    assert (at.seen_by(ANN).peeks, at[CAT].deck) == ((TopCard(CAT, "cat-3"),), ("cat-3", "cat-1"))
    assert at.seen_by(BOB).peeks == at.seen_by(CAT).peeks == ()


def test_a_second_look_by_radar_keeps_the_first_and_each_ends_by_itself():
    ann, bob = monster("d1", "attack-4 0", peeking=(CAT,)), monster("d1", "draw-2", deck="2 1 1")
    at = position(ann, bob, monster("g4", deck="3 1"), buildings="d2:radar")

    at.do("play:attack-4:throw:seat1:d2:radar", "peek:seat1")
    assert at.seen_by(ANN).peeks == (TopCard(BOB, "bob-2"), TopCard(CAT, "cat-3"))
    assert at.do("play:draw-2").seen_by(ANN).peeks == (TopCard(CAT, "cat-3"),)


@pytest.mark.parametrize(
    "moves", [["play:draw-2"], ["play:attack-1:throw:tank-1:d3:bunker"]], ids=["drawn", "covered"]
)
def test_what_the_radar_saw_is_shown_only_while_it_is_on_top(moves):
    bob = monster("d2", "draw-2 attack-1", discards="3")
    ann = monster("d1", peeking=(BOB,))
    at = position(ann, bob, buildings="d3:bunker", vehicles="tank:d2", turn=BOB)

    assert at.do(*moves).seen_by(ANN).peeks == ()
