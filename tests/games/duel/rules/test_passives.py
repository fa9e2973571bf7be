import pytest

from app.engine.duel.state import Bonus
from tests.games.duel.positions import ADA, BO, position

ATTACK = "attack:B3R3:B3R4"


def bonus(card, ada, bo):
    """Return what a passive adds to Ada's first kaiju against Bo's: attacking, and attacked."""
    mine, theirs = ada.split()[0], bo.split()[0]
    dice = "3" * (2 + (mine + theirs).count("*"))
    attack = position(ada, bo, equipped=(card, "")).do(f"attack:{mine[:4]}:{theirs[:4]}", dice)
    counter = position(ada, bo, equipped=(card, ""), active=BO)
    counter.do(f"attack:{theirs[:4]}:{mine[:4]}", dice)
    rolled = 6 if "*" in mine else 3
    return attack.totals[0] - rolled, counter.totals[1] - rolled


@pytest.mark.parametrize(
    ("card", "ada", "bo", "added"),
    [
        ("serrated-claws", "B3R3", "B3R4", (1, 0)),
        ("bristling-spines", "B3R3", "B3R4", (0, 2)),
        ("pack-hunters", "B3R3 B2R5 B4R4 B3R2", "B3R4", (2, 2)),
        ("pack-hunters", "B3R3 B3R2", "B3R4 B4R4", (0, 0)),
        ("giant-slayers", "B3R3", "B3R4*", (3, 3)),
        ("giant-slayers", "B3R3", "B3R4", (0, 0)),
        ("cornered-fury", "B3R3*", "B3R4 B6R6", (2, 2)),
        ("cornered-fury", "B3R3 B1R1", "B3R4* B6R6", (0, 0)),
        ("king-of-the-hill", "B4R4", "B5R5", (2, 2)),
        ("king-of-the-hill", "B5R5", "B4R4", (0, 0)),
        ("shore-lurkers", "B1R3", "B2R3", (2, 2)),
        ("shore-lurkers", "B1R3*", "B2R3", (0, 0)),
        ("shore-lurkers", "B2R3", "B1R3", (0, 0)),
    ],
)
def test_a_bonus_applies_only_on_its_occasion(card, ada, bo, added):
    assert bonus(card, ada, bo) == added


@pytest.mark.parametrize(
    ("equipped", "result"),
    [(("thick-skull", ""), "won"), (("", "thick-skull"), "lost"), (("thick-skull",) * 2, "tied")],
)
def test_thick_skull_wins_a_tie_unless_both_have_one(equipped, result):
    assert position(equipped=equipped).do(ATTACK, "33 24").view.last_combat.result == result


def test_molten_core_counts_each_die_as_at_least_three():
    turn = position(equipped=("molten-core", "")).do(ATTACK, "15 12")

    assert turn.totals == (8, 3)
    assert turn.view.last_combat.attacker.extras == (Bonus("molten-core", 2),)


def test_molten_core_holds_for_a_die_that_a_card_has_turned():
    turn = position(equipped=("molten-core", ""), hands=("", "iron-scales")).do(ATTACK, "64 44")

    assert turn.do("play:iron-scales").totals == (7, 8)


def test_restless_legs_give_a_third_point_from_the_turn_that_they_are_equipped():
    turn = position(hands=("", "restless-legs")).end_turn(dice="")

    assert turn.do("equip:restless-legs", "22").view.points == 3


def test_cheek_pouches_hold_five_cards():
    five = "pounce pounce tar-pit do-over shed-tail"

    assert position(hands=(five, ""), equipped=("cheek-pouches", "")).view.step == "act"
    assert position(hands=(f"{five} last-bite", ""), equipped=("cheek-pouches", "")).aims("discard")


def test_bottomless_greed_may_keep_both_cards():
    turn = position(equipped=("bottomless-greed", ""), stacks={"B1R2": ("immediate",)})

    turn.do("step:B1R1:B1R2", picks=["pounce", "tar-pit"]).do("keep_both")

    assert (turn.hand(ADA), turn.hand(BO)) == (["pounce", "tar-pit"], [])


def test_trophy_hunter_draws_after_a_winning_attack_and_not_after_a_counter():
    equipped = ("trophy-hunter", "trophy-hunter")
    won, lost = (position(equipped=equipped).do(ATTACK, dice).view for dice in ("66 11", "11 66"))

    assert (won.asked, won.drawing, lost.drawing) == (ADA, "immediate", None)


@pytest.mark.parametrize("card", ["heave-ho", "switcheroo", "tar-pit", "sticky-tongue"])
def test_deep_roots_stop_the_rivals_cards(card):
    def turn(roots):
        hand = "heave-ho switcheroo tar-pit"
        return position(bo="B3R4 B5R3", hands=(hand, ""), equipped=("sticky-tongue", roots))

    assert turn("").aims(f"play:{card}")
    assert "from being moved or snared" in turn("deep-roots").refusal(f"play:{card}")


def test_leathery_wings_leap_three_spaces_for_two_points():
    turn = position(equipped=("leathery-wings", ""))

    assert "B1R5" not in turn.aims("play:leathery-wings:B1R1")
    assert turn.do("play:leathery-wings:B1R1:B4R4").team(ADA) == {"B3R3*", "B4R4"}
    assert turn.view.points == 0


def test_sticky_tongue_drags_a_rival_along_a_clear_line_for_a_point():
    turn = position("B2R2", "B5R5 B2R6 B3R2 B4R2 B3R4", equipped=("sticky-tongue", ""))

    assert turn.aims("play:sticky-tongue") == {"B2R2:B5R5"}
    assert "B3R3" in turn.do("play:sticky-tongue:B2R2:B5R5").team(BO)
    assert turn.view.points == 1


def test_secret_tunnels_swap_two_of_your_own_for_a_point():
    turn = position(equipped=("secret-tunnels", "")).do("play:secret-tunnels:B3R3:B1R1")

    assert (turn.team(ADA), turn.view.points) == ({"B1R1*", "B3R3"}, 1)


def test_lucky_runts_reroll_a_small_kaiju_once_a_turn_even_in_the_rivals():
    turn = position(bo="B3R4 B6R6", equipped=("", "lucky-runts")).do(ATTACK, "22 1")

    turn.do("play:lucky-runts", "3")

    assert (turn.totals, turn.team(BO)) == ((4, 3), {"B6R6"})


def test_lucky_runts_are_no_help_to_a_big_kaiju():
    assert position(equipped=("", "lucky-runts")).do(ATTACK, "22 11").view.combat is None
