import pytest

from app.engine.duel import events as e
from app.engine.game import Outcome
from tests.games.duel.positions import ADA, BO, GAME, position

ATTACK = "attack:B3R3:B3R4"


def test_any_adjacent_rival_may_be_attacked_and_no_other():
    turn = position("B3R3 B2R3", "B4R4 B3R2 B3R5")

    assert turn.aims("attack:B3R3") == {"B4R4", "B3R2"}


def test_the_attack_is_announced_and_rolled_and_then_comes_the_counter():
    announced, attack, counter, *_ = position().do(ATTACK, "65 12").events

    assert (announced.space, announced.target_space) == ("B3R3", "B3R4")
    assert (attack.seat, attack.role, attack.faces, attack.total) == (ADA, "attack", (6, 5), 11)
    assert (counter.seat, counter.role, counter.faces, counter.total) == (BO, "counter", (1, 2), 3)


def test_the_number_of_dice_depends_on_the_type_of_kaiju():
    assert position("B3R3 B1R1").do(ATTACK, "6 23").totals == (6, 5)


def test_the_defender_is_removed_if_its_total_is_lower():
    turn = position().do(ATTACK, "34 33")

    assert (turn.team(ADA), turn.team(BO)) == ({"B3R3*", "B1R1"}, {"B6R6"})
    assert [piece.kaiju for piece in turn.view.sides[BO].fallen] == ["gravelmaw"]
    assert turn.view.points == 2


def test_the_attacker_is_removed_if_its_total_is_lower():
    turn = position().do(ATTACK, "33 34")

    assert (turn.team(ADA), turn.team(BO)) == ({"B1R1"}, {"B3R4*", "B6R6"})


def test_in_a_tie_both_stand_and_the_one_combat_of_the_turn_is_used():
    turn = position().do(ATTACK, "34 25")

    assert (len(turn.view.pieces), turn.view.last_combat.result) == (4, "tied")
    assert turn.refusal(ATTACK) == "You have had your combat for this turn."


def test_cards_can_take_damage_over_twelve():
    assert position(equipped=("serrated-claws", "")).do(ATTACK, "66 66").totals == (13, 12)


@pytest.mark.parametrize(("dice", "winner"), [("6 1", ADA), ("1 6", BO)])
def test_whoever_removes_the_rivals_last_kaiju_wins(dice, winner):
    turn = position("B3R3", "B3R4").do(ATTACK, dice)

    assert GAME.outcome(turn.state) == Outcome("over", 1, winner=winner)
    assert turn.view.ending == "last_standing"


def test_a_game_that_is_called_off_has_no_winner():
    assert GAME.outcome(GAME.call_off(position().state)[0]) == Outcome("over", 1)


def test_only_the_side_that_is_not_winning_is_asked_for_a_card():
    hands = ("sucker-punch", "sucker-punch")

    assert position(hands=hands).do(ATTACK, "11 66").asked == ADA
    assert position(hands=hands).do(ATTACK, "66 11").asked == BO
    assert position(hands=("sucker-punch", "")).do(ATTACK, "66 11").view.combat is None


def test_cards_go_back_and_forth_until_the_losing_side_declines():
    turn = position(hands=("sucker-punch do-over", "sucker-punch")).do(ATTACK, "33 44")

    assert (turn.do("play:sucker-punch").totals, turn.asked) == ((9, 8), BO)
    assert (turn.do("play:sucker-punch").totals, turn.asked) == ((9, 11), ADA)
    assert turn.do("no_card").team(ADA) == {"B1R1"}


def test_a_side_that_is_still_behind_may_play_again():
    turn = position(hands=("sucker-punch sucker-punch", "")).do(ATTACK, "11 34")

    assert turn.do("play:sucker-punch").do("play:sucker-punch").totals == (8, 7)


def test_in_a_tie_the_attacker_is_asked_first_and_again_after_a_card():
    turn = position(hands=("sucker-punch", "sucker-punch")).do(ATTACK, "33 33")

    assert turn.asked == ADA
    assert turn.do("no_card").asked == BO
    assert turn.do("play:sucker-punch").asked == ADA


def test_any_immediate_gets_a_player_asked_so_that_asking_tells_nothing():
    bluff, real = (position(hands=("", c)).do(ATTACK, "66 11") for c in ("pounce", "overcharge"))

    assert (bluff.view, bluff.events) == (real.view, real.events)
    assert bluff.moves == {"no_card"}


def test_a_hand_of_passives_is_not_asked():
    assert position(hands=("", "lucky-runts")).do(ATTACK, "66 11").told(e.Fell)


def test_a_combat_card_is_for_combat_only_and_other_cards_never():
    turn = position(hands=("sucker-punch second-wind", ""))

    assert "only in a combat" in turn.refusal("play:sucker-punch")
    assert "finish the combat" in turn.do(ATTACK, "11 66").refusal("play:second-wind")
