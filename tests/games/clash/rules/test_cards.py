"""Each step that a card can have, and enhancements."""

import pytest

from app.engine.clash import events as e
from tests.games.clash.positions import ANN, BOB, monster, position


def alone(hand, **ann):
    return position(monster("d1", hand, **ann), monster("g4"))


def damage(at):
    return [hit.amount for hit in at.told(e.Damaged)]


def test_a_move_and_then_an_attack_are_chosen_in_turn():
    at = position(monster("d1", "rush"), monster("d3")).do("play:rush:move:d3")

    assert (at.asked, at.view.playing) == (ANN, "rush")
    assert damage(at.do("damage:seat1", "take")) == [2]


def test_a_later_step_with_nothing_to_act_on_is_skipped():
    at = alone("rush").do("play:rush:move:d3")

    assert (at.asked, at[ANN].discards) == (BOB, ("rush",))


@pytest.mark.parametrize(("space", "is_reached"), [("d1", True), ("c3", True), ("c4", False)])
def test_placing_yourself_reaches_a_monster_within_its_number_in_any_direction(space, is_reached):
    at = position(monster("d1", "leap"), monster(space), vehicles="tank:d1")

    assert bool(at.aims("play:leap")) == is_reached
    assert not at.aims("play:leap:throw:tank-1")


def test_after_placing_yourself_you_may_throw_from_there():
    at = position(monster("d1", "leap"), monster("d3")).do("play:leap:throw:seat1:d1")

    assert (at[ANN].space, at[BOB].space, at.told(e.Attacked)) == ("d3", "d1", [])


def test_a_push_moves_the_target_as_a_move_would_and_destroys_nothing():
    at = position(monster("d4", "shove"), monster("d1"), buildings="d2:tower d3:small")

    at.do("play:shove:damage:seat1", "take")

    assert at.aims("push") == {"d1", "d3", "c1", "c2", "b1", "e1", "e2", "f1"}
    assert (at.asked, at.do("push:d3")[BOB].space, len(at.state.buildings)) == (ANN, "d3", 2)


@pytest.mark.parametrize(("before", "after"), [(5, 3), (1, 0)])
def test_a_drain_takes_the_targets_energy_down_to_0_and_gives_none(before, after):
    at = position(monster("d1", "sap"), monster("d2", energy=before))

    assert at.do("play:sap:damage:seat1", "take").energies == [5, after]


def test_one_chosen_building_between_is_destroyed_for_its_benefits():
    buildings = "d1:small d2:tower d3:small d4:small"
    at = position(monster("d1", "raze"), monster("d4"), buildings=buildings)

    assert at.do("play:raze:damage:seat1", "take").moves == {"destroy:d2:tower", "destroy:d3:small"}
    at.do("destroy:d2:tower")
    assert (set(at.state.buildings), at[ANN].energy) == ({"d1", "d3", "d4"}, 9)


def test_a_monster_hit_by_a_thrown_vehicle_is_the_target_of_later_steps():
    at = position(monster("d1", "flurry"), monster("d3"), vehicles="tank:d1")

    at.do("play:flurry:throw:tank-1:d3:seat1", "take", "take")

    assert (damage(at), at[BOB].energy) == ([1, 2], 4)


def test_the_target_of_one_card_is_not_the_target_of_the_next():
    at = position(monster("d1", "feast flurry"), monster("d1"), vehicles="tank:d1")

    at.do("play:feast:damage:seat1", "take").do("play:flurry:throw:tank-1:d3")

    assert (at.told(e.Attacked), at[BOB].energy) == ([], 5)


@pytest.mark.parametrize(("card", "energy"), [("attack-1", 5), ("attack-2", 5), ("attack-3", 6)])
def test_absorbing_gives_energy_for_each_point_that_is_not_blocked(card, energy):
    at = position(monster("d1", card), monster("d1", "soak 0"))

    assert at.do(f"play:{card}:damage:seat1", "defend:soak")[BOB].energy == energy


def test_drawing_takes_from_the_top():
    at = alone("draw-2", deck="3 1 2").do("play:draw-2")

    assert (at[ANN].hand, at[ANN].deck) == (("ann-1", "ann-3"), ("ann-2",))


def test_a_card_is_not_discarded_until_it_has_resolved_so_it_cannot_draw_itself():
    at = alone("draw-2", deck="", discards="3").do("play:draw-2")

    assert (at[ANN].hand, at[ANN].discards) == (("ann-3",), ("draw-2",))


def test_a_hand_never_holds_more_than_8():
    at = alone("draw-2 0 0 0 0 0 0 1", deck="2 3").do("play:draw-2")

    assert (len(at[ANN].hand), at[ANN].deck) == (8, ("ann-3",))


def test_a_full_hand_neither_fetches_nor_sifts():
    at = alone("hoard 0 0 0 0 0 0 1", deck="2 3", discards="ray").do("play:hoard")

    assert (at[ANN].deck, at[ANN].discards) == (("ann-3",), ("ray", "hoard"))


@pytest.mark.parametrize(
    ("card", "offered"),
    [
        ("loop", {"ann-1", "ray", "rush", "fists", "focus"}),
        ("fetch-attack", {"ray", "rush"}),
        ("fetch-enhancement", {"fists", "focus"}),
    ],
)
def test_a_fetch_takes_a_discard_of_the_kind_that_it_names(card, offered):
    at = alone(card, discards="1 ray rush fists focus").do(f"play:{card}")

    assert at.aims("fetch") == offered
    at.do(f"fetch:{min(offered)}")
    assert at[ANN].hand == (min(offered),)
    assert min(offered) not in at[ANN].discards


def test_sifting_keeps_one_of_the_top_cards_and_discards_the_rest():
    at = alone("sift", deck="1 3 2").do("play:sift")

    assert at.moves == {"keep:ann-1", "keep:ann-3"}
    at.do("keep:ann-3")
    assert (at[ANN].hand, at[ANN].deck) == (("ann-3",), ("ann-2",))
    assert at[ANN].discards == ("ann-1", "sift")


def test_an_enhancement_stays_in_play_from_round_to_round():
    at = alone("fists").do("play:fists").end_round()

    assert (at.view.round, at[ANN].enhancements, at[ANN].discards) == (2, ("fists",), ())


def test_a_second_copy_of_an_enhancement_cannot_be_played():
    assert "play:fists" not in alone("fists", enhancements="fists").moves


@pytest.mark.parametrize(
    ("enhancement", "card", "dealt"),
    [("fists", "attack-2", 3), ("fists", "ray", 2), ("focus", "attack-2", 2), ("focus", "ray", 4)],
)
def test_a_damage_bonus_is_for_attacks_either_with_range_or_without(enhancement, card, dealt):
    at = position(monster("d1", card, enhancements=enhancement), monster("d1"))

    assert damage(at.do(f"play:{card}:damage:seat1", "take")) == [dealt]
    assert bool(at[ANN].enhancements) == ((enhancement, card) != ("focus", "ray"))


def test_a_damage_bonus_does_not_lengthen_a_throw():
    at = position(monster("d1", "attack-1", enhancements="fists"), monster("d1"))

    assert at.aims("play:attack-1:throw:seat1") == {"c1", "d2", "e1"}


def test_a_powered_up_ray_takes_more_trophies():
    at = position(monster("d1", "ray", enhancements="focus"), monster("d2", deck="1 2 0 3"))

    assert at.do("play:ray:damage:seat1", "take")[ANN].trophies == ("bob-3", "bob-2")


def test_an_enhancement_for_one_ranged_attack_is_spent_even_if_that_is_blocked():
    at = position(monster("d1", "ray", enhancements="focus"), monster("d2", "block-4 0"))

    at.do("play:ray:damage:seat1", "defend:block-4")

    assert (at[ANN].enhancements, at[ANN].discards) == ((), ("focus", "ray"))


def test_a_stride_bonus_lengthens_moves_and_discard_actions():
    at = alone("move-2", enhancements="legs")

    assert {"d4", "d5"} & at.aims("play:move-2:move") == {"d4"}
    assert {"d3", "d4"} & at.aims("discard_action:0:move-2:move") == {"d3"}


def test_enhancements_give_income_and_a_larger_hand_at_the_refresh():
    at = position(monster("d1"), monster("g4", enhancements="income wits")).end_round()

    assert (at.energies, len(at[BOB].hand)) == ([5, 7], 6)
