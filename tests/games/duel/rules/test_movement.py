from app.engine.duel import events as e
from tests.games.duel.positions import ADA, BO, position


def test_a_point_moves_a_kaiju_one_space_in_any_of_eight_directions():
    turn = position("B3R3", "B6R6")

    assert turn.aims("step:B3R3") == {f"B{b}R{r}" for b in "234" for r in "234"} - {"B3R3"}
    assert turn.do("step:B3R3:B4R4").team(ADA) == {"B4R4"}
    assert turn.view.points == 1


def test_a_kaiju_can_enter_neither_a_friends_space_nor_a_rivals():
    assert position("B1R1 B1R2", "B2R1").aims("step:B1R1") == {"B2R2"}


def test_the_points_may_be_shared_between_kaijus():
    turn = position().do("step:B1R1:B1R2").do("step:B3R3:B2R3")

    assert turn.team(ADA) == {"B1R2", "B2R3*"}
    assert not turn.aims("step")


def test_both_points_must_be_spent_before_the_turn_ends():
    turn = position()

    assert turn.refusal("end") == "You must first spend 2 more movement points."
    assert turn.do("step:B1R1:B1R2").refusal("end") == "You must first spend 1 more movement point."


def test_a_kaiju_may_step_back_to_where_it_came_from():
    assert "end" in position().do("step:B1R1:B1R2").do("step:B1R2:B1R1").moves


def test_points_spent_on_a_card_count_as_spent():
    assert "end" in position(hands=("growth-spurt", "")).do("play:growth-spurt:B1R1").moves


def test_a_card_cannot_be_played_without_its_points():
    turn = position(hands=("growth-spurt", "")).do("step:B1R1:B1R2")

    assert turn.refusal("play:growth-spurt:B1R2") == "It costs 2 movement points, and you have 1."


def test_a_card_that_would_land_you_on_a_kaiju_cannot_be_used():
    turn = position(hands=("pounce", ""))

    assert "land you on another kaiju" in turn.refusal("play:pounce:B3R3:B3R4")
    assert "land you on another kaiju" in turn.refusal("play:pounce:B3R3:B1R1")


def test_a_player_who_cannot_step_loses_the_points_and_need_not_play_a_card():
    turn = position("B1R1", "B1R2 B2R1 B2R2", hands=("pounce", ""))

    turn.do("end", "66")

    assert turn.told(e.Stuck) == [e.Stuck(ADA, 2)]
    assert turn.view.active == BO


def test_a_player_who_fights_a_way_out_must_then_move():
    turn = position("B1R1", "B1R2 B2R1 B2R2").do("attack:B1R1:B1R2", "6 1")

    assert turn.moves == {"step:B1R1:B1R2"}
