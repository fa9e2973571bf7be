import pytest

from app.engine.duel import events as e
from app.engine.duel.game import DUEL
from tests.games.duel.positions import ADA, BO, position, tampered, team

ATTACK = "attack:B3R3:B3R4"


def holding(card, *teams, **fields):
    return position(*teams, hands=(card, ""), **fields)


def test_pounce_leaps_two_spaces_over_anything_for_free():
    turn = holding("pounce", "B1R1", "B1R2 B2R1 B2R2")

    assert turn.aims("play:pounce:B1R1") == {"B1R3", "B2R3", "B3R3", "B3R2", "B3R1"}
    assert (turn.do("play:pounce:B1R1:B3R3").team(ADA), turn.view.points) == ({"B3R3"}, 2)


def test_stampede_runs_two_or_more_clear_spaces_in_a_line():
    turn = holding("stampede", "B1R1", "B1R5 B2R2 B3R1")

    assert turn.aims("play:stampede:B1R1") == {"B1R3", "B1R4"}


def test_stampede_adds_two_to_that_kaijus_attack_in_that_turn_only():
    def charged():
        return holding("stampede", "B1R1 B2R5", "B1R5 B6R6").do("play:stampede:B1R1:B1R4")

    assert charged().view.points == 1
    assert charged().do("attack:B1R4:B1R5", "3 1").totals == (5, 1)
    assert charged().do("attack:B2R5:B1R5", "3 1").totals == (3, 1)
    assert charged().end_turn().end_turn().do("attack:B1R4:B1R5", "3 1").totals == (3, 1)


def test_switcheroo_swaps_with_any_rival():
    turn = holding("switcheroo").do("play:switcheroo:B1R1:B3R4")

    assert (turn.team(ADA), turn.team(BO)) == ({"B3R3*", "B3R4"}, {"B1R1*", "B6R6"})


def test_heave_ho_shoves_a_rival_straight_back_unless_a_kaiju_is_there():
    turn = holding("heave-ho", "B3R3", "B4R4 B3R4 B3R5")

    assert turn.aims("play:heave-ho") == {"B3R3:B4R4"}
    assert turn.do("play:heave-ho:B3R3:B4R4").team(BO) == {"B5R5", "B3R4", "B3R5"}


def test_heave_ho_fells_a_rival_at_the_edge_without_a_combat():
    turn = holding("heave-ho", "B3R5", "B3R6* B6R6").do("play:heave-ho:B3R5:B3R6")

    assert (turn.team(BO), turn.view.combats, turn.view.points) == ({"B6R6"}, 1, 1)


def test_a_gentler_shove_stops_at_the_edge():
    cards = tampered("immediates", heave_ho={"effect": {"op": "shove", "spaces": 3}})
    turn = holding("heave-ho", "B2R3", "B2R4 B1R3", game=DUEL.with_cards(cards))

    assert turn.aims("play:heave-ho") == {"B2R3:B2R4"}
    assert turn.do("play:heave-ho:B2R3:B2R4").team(BO) == {"B2R6", "B1R3"}


def test_plasma_breath_reaches_the_first_rival_within_three_spaces_in_a_line():
    turn = holding("plasma-breath", "B1R1 B2R1", "B4R4 B1R5 B3R1 B2R3")

    assert turn.aims("play:plasma-breath:B1R1") == {"B4R4"}


@pytest.mark.parametrize(("dice", "left"), [("6 1", 2), ("1 6", 3)])
def test_plasma_breath_is_the_turns_combat_and_risks_nothing(dice, left):
    turn = holding("plasma-breath", "B1R1", "B4R4 B6R6").do("play:plasma-breath:B1R1:B4R4", dice)

    assert (turn.team(ADA), len(turn.view.pieces), turn.view.combats) == ({"B1R1"}, left, 0)


def test_plasma_breath_cannot_follow_a_combat():
    assert not holding("plasma-breath", combats=0).aims("play")


def test_tar_pit_keeps_a_kaiju_from_moving_attacking_and_acting_for_one_turn():
    turn = position(hands=("tar-pit", "pounce")).do("play:tar-pit:B3R4").end_turn()

    assert not any("B3R4" in move for move in turn.moves)
    assert "snared" in turn.refusal("attack:B3R4:B3R3")
    assert "attack:B3R4:B3R3" in turn.end_turn().end_turn().moves


def test_a_snared_kaiju_still_counters():
    assert holding("tar-pit").do("play:tar-pit:B3R4").do(ATTACK, "11 22").team(ADA) == {"B1R1"}


def test_growth_spurt_gives_a_small_kaiju_a_second_die():
    turn = holding("growth-spurt", "B3R3 B1R1*")

    assert turn.aims("play:growth-spurt") == {"B3R3"}
    assert turn.do("play:growth-spurt:B3R3").do(ATTACK, "65 11").totals == (11, 2)


def test_hidden_egg_returns_a_small_kaiju_to_a_free_space_of_the_back_row():
    turn = holding("hidden-egg", fallen=team(ADA, "B5R5"))

    assert turn.aims("play:hidden-egg") == {"B2R1", "B3R1", "B4R1", "B5R1", "B6R1"}
    assert turn.do("play:hidden-egg:B4R1").team(ADA) == {"B3R3*", "B1R1", "B4R1"}
    assert turn.view.sides[ADA].fallen == ()


def test_hidden_egg_returns_neither_a_big_kaiju_nor_a_rival():
    assert not holding("hidden-egg", fallen=team(ADA, "B5R5*") + team(BO, "B4R4")).aims("play")


def test_a_kaiju_returns_small_and_only_once():
    turn = holding("growth-spurt hidden-egg hidden-egg", "B3R2 B1R1*", "B3R1* B6R6", points=4)
    turn.do("play:growth-spurt:B3R2").do("attack:B3R2:B3R1", "11 66").do("no_card")

    assert turn.do("play:hidden-egg:B4R1").team(ADA) == {"B4R1", "B1R1*"}
    turn.set(combats=1).do("attack:B4R1:B3R1", "1 66").do("no_card")
    assert "hasn't returned before" in turn.refusal("play:hidden-egg:B4R1")


def test_second_wind_gives_two_points_that_must_be_spent():
    turn = holding("second-wind", points=0).do("play:second-wind")

    assert turn.refusal("end") == "You must first spend 2 more movement points."


def test_blood_frenzy_gives_a_second_combat():
    turn = holding("blood-frenzy").do("play:blood-frenzy")

    assert ATTACK in turn.do(ATTACK, "33 33").moves
    assert ATTACK not in turn.do(ATTACK, "33 33").moves


def test_magnetic_hide_picks_up_a_stack_within_three_spaces():
    stacks = {"B4R4": ("passive", "passive"), "B5R1": ("passive",)}
    turn = holding("magnetic-hide", "B1R1", stacks=stacks)

    assert turn.aims("play:magnetic-hide") == {"B4R4"}
    turn.do("play:magnetic-hide:B4R4")
    assert (turn.view.drawing, turn.view.draws_owed, turn.team(ADA)) == ("passive", 1, {"B1R1"})


def test_meteor_shower_places_three_artifacts():
    turn = holding("meteor-shower").do("play:meteor-shower", "12 45 12")

    assert {space: len(stack) for space, stack in turn.stacks.items()} == {"B1R2": 2, "B4R5": 1}
    assert "play:meteor-shower" not in holding("meteor-shower", pouch=()).moves


def test_pickpocket_takes_a_random_card_that_only_the_two_players_see():
    turn = position(hands=("pickpocket", "pounce thick-skull"))

    turn.do("play:pickpocket", picks=["thick-skull"])

    assert (turn.hand(ADA), turn.hand(BO)) == (["thick-skull"], ["pounce"])
    assert turn.seen_by(BO).rival_holds == ("thick-skull",)
    assert turn.told(e.Stole) == [e.Stole(ADA, "passive")]
    assert "play:pickpocket" not in holding("pickpocket").moves


def test_shattering_roar_discards_an_equipped_passive_with_all_that_it_gave():
    hands = ("shattering-roar", "pounce pounce tar-pit do-over")
    turn = position(hands=hands, equipped=("thick-skull", "cheek-pouches"))
    assert turn.aims("play:shattering-roar") == {"cheek-pouches"}

    turn.do("play:shattering-roar:cheek-pouches")

    assert (turn.view.sides[BO].equipped, turn.view.step, turn.asked) == ((), "discard", BO)


@pytest.mark.parametrize(
    ("card", "dice", "totals"),
    [
        ("sucker-punch", "", (8, 9)),
        ("overcharge", "6", (11, 9)),
        ("do-over", "11", (2, 9)),
        ("ink-cloud", "21", (5, 3)),
        ("belly-flip", "", (8, 9)),
        ("iron-scales", "", (5, 5)),
    ],
)
def test_what_each_combat_card_makes_of_two_and_three_against_four_and_five(card, dice, totals):
    assert holding(card).do(ATTACK, "23 45").do(f"play:{card}", dice).totals == totals


def test_a_reroll_keeps_bonuses_and_extra_dice():
    turn = holding("sucker-punch overcharge do-over").do(ATTACK, "11 66")

    turn.do("play:sucker-punch").do("play:overcharge", "1").do("play:do-over", "444")

    assert turn.totals == (15, 12)


def test_shed_tail_ends_the_combat_with_nobody_falling():
    turn = position(hands=("sucker-punch", "shed-tail")).do(ATTACK, "66 11").do("play:shed-tail")

    assert (len(turn.view.pieces), turn.view.step, turn.view.combats) == (4, "act", 0)


def test_last_bite_fells_both_kaijus_and_can_win_the_game():
    turn = holding("last-bite", "B3R3 B1R1", "B3R4*").do(ATTACK, "1 66").do("play:last-bite")

    assert (turn.team(ADA), turn.team(BO), turn.view.winner) == ({"B1R1"}, set(), ADA)


def test_last_bite_is_not_for_a_last_kaiju():
    turn = holding("last-bite", "B3R3").do(ATTACK, "1 66")

    assert turn.refusal("play:last-bite") == "You can't give up your last kaiju."
