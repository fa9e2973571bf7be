"""The log says why health was lost, and no number in it has two meanings."""

import pytest

from tests.games.kday.positions import facing, japan, pacific

HURTS = {
    "battle": (facing().turn("11111", "41111"), "Skyrazor strikes"),
    "volley": (
        pacific("lima", {"first-salute": "B-5"}).do("engage", "22222"),
        "First Salute fires a volley as the battle begins",
    ),
    "barrage": (
        pacific("san-francisco", {"long-thunder": "B-1"}).do("pass", "4"),
        "Long Thunder fires a barrage at nightfall",
    ),
    "trap": (
        japan("tokyo", objective="beam-cannon", day=8).do("pass"),
        "the trap of “Beam cannon” is sprung",
    ),
    "battle_toll": (
        facing(objective="furious-guardians").do("engage", "22222"),
        "the price of a battle under “Furious guardians”",
    ),
}


@pytest.mark.parametrize("cause", HURTS)
def test_each_loss_of_health_has_its_own_cause_and_words(cause):
    game, why = HURTS[cause]

    [hurt] = (entry for entry in game.log if entry.kind == "hurt")

    assert (hurt.facts["cause"], hurt.why) == (cause, why)


@pytest.mark.parametrize(
    ("pips", "label", "told"),
    [
        ("2", "Re-roll miss", "re-rolls 1 die, and has"),
        ("126", "Re-roll locked, miss and wild", "re-rolls 3 dice, and has"),
    ],
)
def test_a_reroll_is_offered_by_its_faces_and_told_by_its_count(pips, label, told):
    game = japan().do("attack:kobe", "124446")
    labels = {action.id: action.label for action in game.game.actions(game.state, 0)}

    assert labels[game.id_of(f"reroll:{pips}")] == label
    assert told in game.do(f"reroll:{pips}", "3" * len(pips)).log[-1].text
