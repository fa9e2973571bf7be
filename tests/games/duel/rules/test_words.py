import pytest
from msgspec import json

from app.engine.game import LogEntry
from tests.games.duel.positions import ADA, GAME, position


def test_a_combat_is_told_with_its_dice_and_bonuses():
    turn = position(equipped=("serrated-claws", "")).do("attack:B3R3:B3R4", "34 25")

    assert [(entry.text, entry.why) for entry in turn.log] == [
        ("Ada's Gravelmaw attacks Bo's Gravelmaw on B3R4.", ""),
        ("Ada's Gravelmaw rolls 3 and 4, for 8 damage.", "+1 for Serrated Claws"),
        ("Bo's Gravelmaw counters with 2 and 5, for 7 damage.", ""),
        ("The attack wins, 8 to 7.", ""),
        ("Bo's Gravelmaw falls on B3R4.", ""),
    ]


@pytest.mark.parametrize(
    ("move", "taps"),
    [
        ("step:B1R1:B1R2", "space:B1R1 space:B1R2"),
        ("attack:B3R3:B3R4", "space:B3R3 space:B3R4"),
        ("play:second-wind", "card:second-wind"),
        ("play:pounce:B1R1:B1R3", "card:pounce space:B1R1 space:B1R3"),
        ("play:shattering-roar:deep-roots", "card:shattering-roar passive:deep-roots"),
        ("play:leathery-wings:B1R1:B1R3", "passive:leathery-wings space:B1R1 space:B1R3"),
    ],
)
def test_a_move_has_the_taps_that_choose_it(move, taps):
    turn = position(
        hands=("second-wind pounce shattering-roar", ""), equipped=("leathery-wings", "deep-roots")
    )

    assert turn.action(move).taps == tuple(taps.split())


@pytest.mark.parametrize(
    ("card", "line"),
    [
        ("serrated-claws", ("While equipped", "Your kaijus deal +1 when they attack.")),
        ("lucky-runts", ("In combat, once a turn", "Your small kaiju rolls all its dice again.")),
        ("sucker-punch", ("In combat", "Your kaiju deals +3.")),
        (
            "switcheroo",
            (
                "In your turn, for 1 movement point",
                "One of your kaijus changes places with any rival.",
            ),
        ),
    ],
)
def test_a_card_says_when_it_works_and_what_it_does(card, line):
    assert GAME.catalog.faces[card].lines == (line,)


def test_the_recap_sums_up_a_log_as_it_comes_back_from_the_store():
    turn = position("B3R3", "B3R4* B4R4", stacks={"B2R3": ("passive",)})
    turn.do("attack:B3R3:B3R4", "6 11").do("step:B3R3:B2R3").do("discard_both").end_turn()
    turn.do("step:B4R4:B3R4").do("attack:B3R4:B2R3", "2 5")

    recap = GAME.recap(turn.state, json.decode(json.encode(turn.log), type=list[LogEntry]))

    ada, bo = recap.tallies
    assert (ada.attacks, ada.combats_won, ada.upsets, ada.best_total) == (1, 2, 1, 6)
    assert (bo.attacks, bo.combats_won, ada.artifacts, bo.artifacts) == (1, 0, 1, 0)
    assert (recap.turns, turn.view.winner) == (2, ADA)


def test_the_best_roll_leaves_out_bonuses():
    turn = position("B3R3", "B3R4", hands=("sucker-punch", ""))
    turn.do("attack:B3R3:B3R4", "4 5").do("play:sucker-punch")

    ada, _ = GAME.recap(turn.state, turn.log).tallies

    assert (ada.best_roll, ada.best_total) == (4, 4 + GAME.catalog.tricks["sucker-punch"].amount)
