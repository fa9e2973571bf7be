import pytest

from app.engine.game import IllegalMoveError
from tests.games.duel.positions import ADA, BO, GAME, position


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("step:B2R2:B2R3", "You have no kaiju on B2R2."),
        ("step:B3R4:B3R5", "You have no kaiju on B3R4."),
        ("step:B1R1:B1R3", "A kaiju moves one space at a time, in any direction."),
        ("step:B3R3:B3R4", "There is a kaiju on B3R4 already."),
        ("step:B1R1:B0R1", "There is no such space on the board."),
        ("attack:B3R3:B2R2", "There is no rival kaiju on B2R2."),
        ("attack:B3R3:B6R6", "A kaiju can attack only a rival that is next to it."),
        ("play:tar-pit:B3R4", "You don't hold that card."),
        ("play:nothing", "You don't hold that card."),
        ("play:second-wind:B1R1", "That card needs no target."),
        ("play:thick-skull", "That passive works by itself, and is never played."),
        ("play:shattering-roar", "It needs a passive that your rival has equipped."),
        ("play:pounce:B1R1:B1R6", "It can't be aimed like that."),
        ("no_card", "There is no such move now."),
    ],
)
def test_in_the_action_phase(move, reason):
    hands = ("pounce second-wind shattering-roar", "tar-pit")

    assert position(hands=hands, equipped=("thick-skull", "")).refusal(move).startswith(reason)


def test_without_points():
    assert position(points=0).refusal("step:B1R1:B1R2") == "You have no movement point left."


def test_out_of_turn():
    turn = position(hands=("", "pounce"))
    assert turn.refusal("step:B6R6:B6R5", BO) == "It isn't your turn."

    turn.do("attack:B3R3:B3R4", "66 11")

    assert turn.refusal("step:B1R1:B1R2", ADA) == "Wait for your rival to decide."
    assert turn.refusal("play:pounce:B3R4:B3R6") == "It can be played only in your own turn."


def test_before_the_artifact_phase():
    turn = position(hands=("", "thick-skull pounce")).end_turn(dice="")

    assert turn.refusal("step:B6R6:B6R5") == "First equip a passive, discard one or skip."
    assert turn.refusal("equip:pounce") == "Only a passive can be equipped or discarded now."
    assert turn.refusal("equip:deep-roots") == "You don't hold that card."


def test_while_choosing_between_two_cards():
    turn = position(stacks={"B1R2": ("immediate",)})
    turn.do("step:B1R1:B1R2", picks=["pounce", "tar-pit"])

    assert turn.refusal("keep:do-over") == "That isn't one of the cards that you drew."
    assert turn.refusal("keep_both") == "You may keep only one card."
    assert turn.refusal("end") == "First choose between the cards that you drew."


def test_a_second_tap_on_the_same_move_is_stale():
    turn = position(hands=("second-wind second-wind", ""))
    tapped = turn.id_of("play:second-wind")

    with pytest.raises(IllegalMoveError, match="moved on"):
        GAME.apply(turn.do("play:second-wind").state, ADA, tapped)


def test_a_hand_says_why_each_card_cannot_be_played():
    hand = position(hands=("pounce thick-skull hidden-egg", "")).seen_by(ADA).hand

    why_not = {held.card: held.why_not for held in hand}
    assert why_not["pounce"] == ""
    assert why_not["thick-skull"] == "It can be equipped at the start of your turn."
    assert why_not["hidden-egg"].startswith("It needs a fallen small kaiju")
