"""The rulebook's worked examples."""

import pytest

from app.engine.clash import events as e
from tests.games.clash.positions import ANN, BOB, CAT, DAN, monster, position


def tank_at_hand():
    ann, bob = monster("d1", "attack-3"), monster("a1")
    return position(ann, bob, monster("g1"), buildings="d3:tower", vehicles="tank:d1")


def test_an_attack_of_3_throws_a_tank_into_the_tower_2_spaces_away():
    at = tank_at_hand().do("play:attack-3:throw:tank-1:d3:tower")

    assert (at.state.buildings, at.vehicles) == ({}, {})
    assert at[ANN].energy == 5 + 1 + 4


def test_the_same_attack_throws_the_tank_at_a_monster_3_spaces_away():
    at = tank_at_hand().do("play:attack-3:throw:tank-1:a1:seat1", "take")

    assert at.told(e.Damaged) == [e.Damaged(ANN, BOB, 1)]
    assert (at.state.buildings, at.vehicles) == ({"d3": "tower"}, {})
    assert at[ANN].energy == 5 + 1


def test_a_throw_of_4_wrecks_a_tank_and_a_small_building_and_damages_both_monsters():
    monsters = monster("d1", "attack-4"), monster("d1"), monster("d5")
    at = position(*monsters, buildings="d4:small", vehicles="tank:d2")

    at.do("play:attack-4:throw:seat1:d5:seat2", "take", "take")

    assert [each.space for each in at.state.monsters] == ["d1", "d5", "d5"]
    assert (at.state.buildings, at.vehicles, at.state.rubble) == ({}, {}, 1)
    assert at.told(e.Damaged) == [e.Damaged(ANN, BOB, 1), e.Damaged(ANN, CAT, 1)]
    assert at[ANN].energy == 5 + 1 + 2


def test_a_placed_attack_of_4_against_a_defence_of_2_turns_2_cards_and_keeps_one():
    at = position(monster("d1", "leap"), monster("c3", "soak 0", deck="1 2 3"))

    at.do("play:leap:damage:seat1", "defend:soak")

    assert at[ANN].space == "c3"
    assert (at[ANN].trophies, at[BOB].deck) == (("bob-2",), ("bob-3",))
    assert at[BOB].discards == ("bob-1", "soak")
    assert at[BOB].energy == 5 + 2


def test_range_3_reaches_the_two_monsters_in_line_and_not_the_nearer_one_out_of_line():
    at = position(monster("d4", "ray"), monster("d7"), monster("b2"), monster("c5"))

    assert at.aims("play:ray") == {f"damage:seat{BOB}", f"damage:seat{CAT}"}
    assert "straight line" in at.refusal(f"play:ray:damage:seat{DAN}")


@pytest.mark.parametrize("route", ["d5", "c4"])
def test_a_tied_tank_heads_for_the_king_by_the_way_that_the_last_seat_picks(route):
    """The king is on c5. The nearest two are tied, at 1 space from the tank."""
    at = position(monster("e3"), monster("c5"), monster("d3"), vehicles="tank:d4", king=BOB)

    at.end_round()

    assert (at.asked, at.moves) == (ANN, {"route:d5", "route:c4"})
    assert at.do(f"route:{route}").vehicles == {"tank-1": route}
    assert at.energies == [5, 4, 5]


def test_three_players_play_on_with_the_marker_adjacent_and_finish_the_round_in_which_it_passes():
    """Four small buildings fill squares 13 to 10."""
    at = position(monster("d1"), monster("d7"), monster("a1"), marker=9, rubble=4)

    at.end_round()

    assert (at.view.status, at.view.track.marker) == ("playing", 12)
    assert at.view.track.is_last_round
    assert at.end_round().view.status == "over"
