from app.engine.duel import events as e
from tests.games.duel.positions import ADA, BO, position


def bos_turn(hand):
    return position(hands=("", hand)).end_turn(dice="")


def test_a_passive_is_equipped_before_the_artifact_phase():
    turn = bos_turn("thick-skull")
    assert (turn.view.step, turn.stacks) == ("equip", {})

    turn.do("equip:thick-skull", "22")

    assert [type(event) for event in turn.events] == [e.Equipped, e.ArtifactPlaced]
    assert [each.card for each in turn.view.sides[BO].equipped] == ["thick-skull"]
    assert (turn.hand(BO), turn.view.step) == ([], "act")


def test_a_passive_may_be_discarded_instead():
    turn = bos_turn("thick-skull").do("discard:thick-skull", "22")

    assert (turn.hand(BO), turn.view.sides[BO].equipped) == ([], ())
    assert turn.view.decks[0].discards == ("thick-skull",)


def test_equipping_is_optional():
    turn = bos_turn("thick-skull").do("skip", "22")

    assert (turn.hand(BO), turn.view.step) == (["thick-skull"], "act")


def test_only_one_passive_is_equipped_or_discarded_in_a_turn():
    turn = bos_turn("thick-skull deep-roots").do("equip:thick-skull", "22")

    assert "one a turn" in turn.refusal("equip:deep-roots")
    assert "one a turn" in turn.refusal("discard:deep-roots")


def test_an_immediate_is_not_equipped_or_discarded():
    assert bos_turn("thick-skull pounce").moves == {
        "equip:thick-skull",
        "discard:thick-skull",
        "skip",
    }


def test_a_player_without_a_passive_is_not_asked():
    assert position(hands=("", "pounce")).end_turn().view.step == "act"


def test_there_is_no_limit_on_equipped_passives():
    worn = "serrated-claws bristling-spines pack-hunters giant-slayers molten-core deep-roots"
    turn = position(hands=("", "thick-skull"), equipped=("", worn)).end_turn(dice="")

    assert len(turn.do("equip:thick-skull", "22").view.sides[BO].equipped) == 7


def test_a_passive_does_nothing_from_the_hand():
    turn = position(hands=("serrated-claws leathery-wings", ""))

    assert "once it is equipped" in turn.refusal("play:leathery-wings:B1R1:B1R3")
    assert turn.do("attack:B3R3:B3R4", "33 33").totals == (6, 6)


def test_an_equipped_passive_is_played_once_a_turn_and_stays():
    turn = position(equipped=("secret-tunnels", "")).do("play:secret-tunnels:B1R1:B3R3")

    assert "already" in turn.refusal("play:secret-tunnels:B1R1:B3R3")
    assert turn.view.sides[ADA].equipped[0].is_used
    assert turn.end_turn().end_turn().aims("play:secret-tunnels")


def test_each_copy_of_a_passive_works():
    turn = position(equipped=("secret-tunnels secret-tunnels serrated-claws serrated-claws", ""))

    turn.do("play:secret-tunnels:B1R1:B3R3")
    assert [each.is_used for each in turn.view.sides[ADA].equipped[:2]] == [True, False]
    turn.do("play:secret-tunnels:B1R1:B3R3")

    assert turn.do("attack:B3R3:B3R4", "33 11").totals == (8, 2)


def test_any_number_of_immediates_are_played_and_then_discarded():
    turn = position(hands=("second-wind second-wind blood-frenzy", ""))

    turn.do("play:second-wind").do("play:blood-frenzy").do("play:second-wind")

    assert turn.hand(ADA) == []
    assert turn.view.decks[1].discards == ("second-wind", "blood-frenzy", "second-wind")


def test_moves_cards_and_the_combat_come_in_any_order():
    turn = position(hands=("tar-pit", ""))

    turn.do("step:B1R1:B1R2").do("attack:B3R3:B3R4", "66 11").do("play:tar-pit:B6R6")

    assert turn.do("step:B1R2:B1R3").moves == {"end"}


def test_the_player_declares_the_turn_over_and_the_rival_starts_a_new_round():
    turn = position().do("step:B1R1:B1R2").do("step:B1R2:B1R3")
    assert turn.view.active == ADA

    view = turn.do("end", "22").view

    assert (view.active, view.turn, view.points, view.combats) == (BO, 2, 2, 1)
