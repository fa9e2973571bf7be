"""The summary of a finished game."""

from app.engine.kday.recap import Feat, Recap
from tests.games.kday.positions import BONUS, facing, japan, pacific


def recap(game):
    return game.game.recap(game.state, game.log)


def test_a_recap_dates_each_score_and_counts_battles_wounds_and_steps():
    game = japan("philippine-sea", ("old-delver", "sendai"), army={"kobe": 1})
    game.do("move:kobe").attack("444444").do("pass").do("move:tokyo")
    game.turn("11111", "44111").turn().turn().turn("44444").do("pass").attack("444444")

    feats = (Feat(1, "kobe", 10), Feat(3, "old-delver", 30), Feat(4, "tokyo", 60))
    assert recap(game) == Recap(feats, battles=1, health_lost=3, spaces_travelled=3)


def test_a_recap_lists_a_missions_bonus():
    game = pacific(objective="big-game").raze("lima", "sydney", "tokyo")

    assert recap(game).feats[-1] == Feat(1, "big-game", BONUS)


def test_a_penalty_is_dated_to_its_deadline_even_if_a_battle_costs_that_day():
    game = japan("kobe", ("old-delver", "tokyo"), objective="sea-poison", day=11, points=50)
    game.do("pass").do("move:nagoya").turn().turn().turn().turn()

    assert recap(game).feats == (Feat(12, "sea-poison", -20),)


def test_a_killing_blow_takes_only_the_health_that_was_left():
    assert recap(facing(health=2).turn("11111", "44444")).health_lost == 2
