import pytest

from app.engine.game import IllegalMoveError
from tests.games.clash.positions import ANN, BOB, CAT, monster, position

HAND = "attack-2 block-1 dear fists leap move-2 ray shove"


def busy():
    return position(
        monster("d1", HAND, energy=2, enhancements="fists"),
        monster("d1", "attack-1 dear-block", energy=2),
        monster("c2"),
        monster("d7"),
        buildings="d2:tower e1:small",
        vehicles="tank:d1 tank:d4 generator:d1",
    )


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("dance", "There is no such move now. Pick one of those on offer."),
        ("play:rush:move:d1", "That card is not in your hand."),
        ("discard_action:0:rush:move:d1", "That card is not in your hand."),
        ("play:block-1", "You can play Block 1 only when you are attacked."),
        ("play:dear:move:d1", "Not enough energy: Dear costs 3, and you have 2."),
        ("play:fists", "You have Fists in play already."),
        ("play:move-2", "Choose a space to move to."),
        ("play:move-2:move:z9", "There is no such space in the city."),
        ("play:move-2:move:d4", "That is out of range: it is 3 spaces away, and you reach 2."),
        ("play:move-2:move:d2", "A move can't end in a space with a large building."),
        ("play:attack-2", "Choose a target, and what to do to it."),
        ("play:attack-2:damage:seat0", "There is no such target."),
        ("play:attack-2:damage:seat2", "That is out of reach: it isn't where you stand."),
        ("play:attack-2:throw:tank-2:d5", "That is out of reach: it isn't where you stand."),
        (
            "play:attack-2:damage:tank-1",
            "Only a monster can be damaged. A vehicle can only be thrown.",
        ),
        ("play:attack-2:throw:generator-1:c1", "A lightning generator can't be thrown."),
        ("play:attack-2:throw:tank-1:d1", "A throw must go at least 1 space."),
        ("play:attack-2:throw:tank-1:c2", "That is not in a straight line from you."),
        (
            "play:attack-2:throw:tank-1:a1",
            "That is out of range: it is 3 spaces away, and you reach 2.",
        ),
        ("play:attack-2:throw:tank-1:e1", "Choose one of the things that the throw can hit in e1."),
        ("play:attack-2:throw:tank-1:c1:small", "There is nothing for the throw to hit in c1."),
        ("play:attack-2:throw:seat1:d3", "The throw would stop at the tower in d2."),
        ("play:ray:damage:seat2", "That is not in a straight line from you."),
        ("play:ray:damage:seat3", "That is out of range: it is 6 spaces away, and you reach 3."),
        ("play:ray:throw:seat1:c1", "A ranged attack only deals damage. It can't throw anything."),
        ("play:leap:damage:seat3", "That is out of range: it is 6 spaces away, and you reach 3."),
        ("play:leap:throw:tank-1:c1", "Only a monster can be thrown that way."),
        ("play:leap:throw:seat2:a4", "That is not in a straight line from c2."),
        ("discard_action:1:ray:throw:tank-1:c1", "Only a monster can be thrown that way."),
        ("discard_action:1:ray:damage:seat1", "That can only throw a monster. It deals no damage."),
    ],
)
def test_a_move_against_a_rule_is_told_that_rule(move, reason):
    assert busy().refusal(move) == reason


def test_a_throw_past_a_monster_is_told_who_is_in_the_way():
    at = position(monster("d1", "attack-2"), monster("d1"), monster("d2"))

    assert at.refusal("play:attack-2:throw:seat1:d3") == "The throw would stop at Cat in d2."


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("defend:block-4", "That card is not in your hand."),
        ("defend:attack-1", "You can't defend with Attack 1."),
        ("defend:dear-block", "Not enough energy: Dear Block costs 3, and you have 2."),
        ("pass", "You are being attacked. Defend, or take it."),
    ],
)
def test_a_defender_is_told_why_an_answer_will_not_do(move, reason):
    assert busy().do("play:ray:damage:seat1").refusal(move) == reason


def test_a_later_step_is_refused_for_the_same_reasons_as_a_first():
    at = busy().do("play:shove:damage:seat1", "take")

    assert at.refusal("push:d2") == "A move can't end in a space with a large building."
    assert at.refusal("push:d4").startswith("That is out of range")
    assert at.refusal("pass").startswith("Answer the question first")


def test_a_seat_that_is_not_asked_is_told_who_is():
    at = busy()

    assert at.refusal("pass", BOB) == "It is not your turn, but Ann's."
    assert at.do("play:ray:damage:seat1").refusal("take", CAT) == (
        "It is not your move. Bob may defend against 2 damage from Ann."
    )


def test_a_move_offered_earlier_is_stale():
    at = position(monster("d1", "quick quick"), monster("d7"))
    offered = at.id_of("play:quick")
    at.do("play:quick")

    with pytest.raises(IllegalMoveError, match="has moved on"):
        at.game.apply(at.state, ANN, offered)


def test_the_refresh_takes_only_cards_that_are_held_and_only_once():
    at = position(monster("d1", "1 2"), monster("d7")).do("pass", "pass")

    assert at.refusal("discard:ann-1:ann-1") == "That card is not in your hand."
    assert at.refusal("play:ann-1") == "Choose which cards to discard, or keep them all."
    assert at.do("keep").refusal("keep", ANN).endswith("Wait for the others.")


def test_a_vehicle_cannot_be_sent_astray():
    at = position(monster("c5"), monster("g1"), vehicles="tank:d4").end_round()

    assert "shortest way" in at.refusal("route:d3")


def test_nothing_is_played_after_the_end():
    at = position(monster("d1"), monster("d7"), marker=30).end_round()

    assert at.refusal("pass", ANN) == "The game is over."


def test_each_card_in_the_hand_says_why_it_cannot_be_played():
    you = position(monster("d1", "attack-2 leap move-2 ray"), monster("d7")).seen_by(ANN)

    assert {held.card: held.why_not for held in you.hand} == {
        "attack-2": "No monster or vehicle is in your space.",
        "leap": "No monster is within 3 spaces.",
        "move-2": "",
        "ray": "No monster is within 3 spaces in a straight line.",
    }
    assert you.why_not_discard == ("", "No monster is in your space.")
