"""The phases of a round, the end of the game and its scoring."""

import pytest

from app.engine.clash import events as e
from tests.games.clash.positions import ANN, BOB, CAT, DAN, monster, position

CORNERS = ("d1", "d7", "a1", "g4")


def table(players=2, **fields):
    return position(*map(monster, CORNERS[:players]), **fields)


def finished(*trophies, energies=(5, 5, 5, 5), king=ANN):
    """Each seat's trophies are given by their dominance."""
    monsters = (
        monster(space, trophies=" ".join(f"ann-{worth}" for worth in pile), energy=energy)
        for space, pile, energy in zip(CORNERS, trophies, energies, strict=False)
    )
    return position(*monsters, king=king, marker=30).end_round()


def test_a_round_runs_through_actions_refresh_and_both_events_and_then_the_marker_moves():
    at = table(events=("trains", "jets")).end_round()

    phases = e.RefreshBegan | e.Drew | e.EventBegan | e.RoundBegan
    assert [x for x in at.events if isinstance(x, phases)] == [
        e.RefreshBegan(),
        e.Drew(ANN, 5),
        e.Drew(BOB, 4),
        e.EventBegan("trains"),
        e.EventBegan("jets"),
        e.RoundBegan(2, marker=3),
    ]


def test_any_cards_may_be_discarded_at_the_refresh_by_all_at_once():
    at = position(monster("d1", "1 1 2"), monster("d7", "3")).do("pass", "pass")

    assert at.view.waiting_for == (ANN, BOB)
    assert at.moves == {
        "keep", "discard:ann-1", "discard:ann-2", "discard:ann-1:ann-1", "discard:ann-1:ann-2",
        "discard:ann-1:ann-1:ann-2",
    }  # fmt: skip
    at.do("discard:bob-3", seat=BOB)
    assert (at.view.waiting_for, at[BOB].hand, at[BOB].discards) == ((ANN,), (), ("bob-3",))


def test_kept_cards_stay_and_hands_are_drawn_up_to_5_and_the_kings_to_6():
    at = position(monster("d1", "ray rush"), monster("d7", "ray"), king=BOB)

    at.do("pass", "pass", "keep", "discard:rush")

    assert [len(at[seat].hand) for seat in (ANN, BOB)] == [5, 6]
    assert ("ray" in at[ANN].hand, "rush" in at[ANN].hand) == (True, False)


def test_a_hand_that_is_over_size_is_kept_and_draws_nothing():
    at = position(monster("d1"), monster("d7", "0 0 0 1 1 1 2")).end_round()

    assert len(at[BOB].hand) == 7


def test_at_the_bottom_of_the_deck_the_discards_are_shuffled_into_a_new_one():
    discards = "0 0 0 0 1 1 1 1 2 2 2 2"
    at = position(monster("d1"), monster("d7", "", deck="3 3", discards=discards)).end_round()

    assert (at[BOB].hand.count("bob-3"), len(at[BOB].hand)) == (2, 5)
    assert (len(at[BOB].deck), at[BOB].discards) == (9, ())
    assert list(at[BOB].deck) != sorted(at[BOB].deck)


def test_energy_is_kept_between_rounds_and_none_is_given():
    assert table().end_round().energies == [5, 5]


def test_a_new_king_does_not_change_whose_turn_is_next_but_opens_the_next_round():
    at = position(monster("d1"), monster("d1", "attack-1"), monster("a1"), turn=BOB)

    assert at.do("play:attack-1:damage:seat0", "take").asked == CAT
    assert at.end_round().asked == BOB
    assert [len(each.hand) for each in at.state.monsters] == [5, 6, 5]


@pytest.mark.parametrize(
    ("players", "rubble", "marker", "is_over"),
    [
        (2, 1, 11, False),
        (2, 1, 12, True),
        (3, 1, 12, False),
        (3, 2, 12, True),
        (4, 2, 12, False),
        (4, 3, 12, True),
        (2, 0, 11, False),
        (2, 0, 12, True),
        (2, 11, 0, False),
        (2, 13, 0, True),
    ],
)
def test_the_game_ends_once_the_marker_and_the_small_buildings_have_passed_each_other(
    players, rubble, marker, is_over
):
    """The first goes on square 12, 13 or 14, and each later one nearer to the marker."""
    at = table(players, rubble=rubble, marker=marker).end_round()

    assert (at.game.outcome(at.state) is not None) == is_over


def test_a_building_that_passes_the_marker_ends_the_game_only_after_the_events():
    ann, bob = monster("d1", "attack-1 0"), monster("d1")
    at = position(ann, bob, buildings="d2:small", vehicles="tank:d2 tank:d4", marker=9, rubble=3)

    at.do("play:attack-1:throw:seat1:d2:small")

    assert (at.view.status, at.view.track.is_last_round) == ("playing", True)
    assert (at.end_round().view.status, at[BOB].energy) == ("over", 3)
    assert (at.view.round, at.view.waiting_for) == (1, ())


@pytest.mark.parametrize(
    ("trophies", "energies", "king", "winner", "decider"),
    [
        (("1111", "33", ""), (9, 0, 9), CAT, BOB, "dominance"),
        (("2", "3"), (0, 9), ANN, ANN, "dominance"),
        (("2", "32"), (9, 0), ANN, BOB, "dominance"),
        (("1", "3", "1"), (4, 5, 9), ANN, BOB, "energy"),
        (("3", "1", "3"), (5, 5, 5), BOB, BOB, "crown"),
        (("3", "", "3", "3"), (5, 5, 5, 5), BOB, CAT, "seating"),
        (("3", "", "1", "3"), (5, 5, 5, 5), BOB, DAN, "seating"),
        (("3", "3", "", "1"), (5, 5, 5, 5), CAT, ANN, "seating"),
        (("3", "1", "3"), (5, 4, 5), BOB, CAT, "seating"),
    ],
)
def test_the_winner_has_most_dominance_then_energy_then_the_crown_then_the_seat_on_its_left(
    trophies, energies, king, winner, decider
):
    at = finished(*trophies, energies=energies, king=king)

    assert (at.game.outcome(at.state).winner, at.view.decided_by) == (winner, decider)


def test_a_score_is_the_dominance_of_the_trophies_and_2_for_the_crown():
    at = finished("1", "321", "")

    assert [(each.seat, each.score) for each in at.view.standings] == [(BOB, 6), (ANN, 3), (CAT, 0)]


def test_a_game_that_is_called_off_has_no_winner():
    at = table()

    assert at.game.outcome(at.game.call_off(at.state)[0]).winner is None


def test_the_recap_counts_what_each_monster_did():
    ann, bob = monster("d1", "attack-3 attack-2"), monster("d1", "block-1 0")
    at = position(ann, bob, buildings="d2:small d3:tower", vehicles="tank:d1", marker=30, king=BOB)
    at.do("play:attack-3:damage:seat1", "defend:block-1", "pass")
    at.do("play:attack-2:throw:seat1:d3:tower").end_round()

    ann, bob = at.game.recap(at.state, at.log).tallies

    assert ann.damage_dealt == 2
    assert (ann.throws, ann.small_buildings, ann.large_buildings, ann.crowns_seized) == (1, 1, 1, 1)
    assert (bob.damage_taken, bob.damage_blocked) == (2, 1)
