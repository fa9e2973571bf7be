"""The use of the wilds that is suggested, and what a stop says of the objective."""

import pytest

from app.engine.kday.analysis.advice import advise
from app.engine.kday.game import KDAY
from tests.games.kday.positions import facing, japan, pacific, tampered

GARRISONED = tampered(KDAY, "cities", nagoya={"army": 1}, niigata={"army": 1})


def attacking(game, dice):
    return game.do(f"attack:{game.state.space}", dice)


def poisoned(**fields):
    game = japan("nagoya", game=GARRISONED, objective="sea-poison", buildings={"nagoya": 2})
    return game.set(**fields)


def santiago(**fields):
    return pacific("santiago", objective="light-touch", buildings={"santiago": 2}).set(**fields)


def after_hawaii():
    return pacific(objective="last-stop-hawaii").raze("hawaii").set(space="lima")


def last_attack(**fields):
    return japan(buildings={"kobe": 2}, army={"kobe": 1}, health=1, action_points=1, **fields)


def label_of(game, move):
    return next(a.label for a in game.game.actions(game.state, 0) if a.id == game.id_of(move))


@pytest.mark.parametrize(
    ("game", "dice", "wilds"),
    [
        (japan(), "446222", "heavy"),
        (japan(), "336222", "light"),
        (japan(), "334466", "light heavy"),
        (japan(army={"kobe": 1}), "562222", "army"),
        (japan(army={"kobe": 1}, health=1), "445612", "army"),
        (pacific("lima", army={"lima": 2}, health=1), "156442", "army"),
        (last_attack(), "445622", "army"),
        (last_attack(points=290), "445622", "heavy"),
        (poisoned(objective=None), "444562", "army"),
        (poisoned(), "444562", "light"),
        (poisoned(health=1), "444561", "army"),
        (santiago(), "336442", "army"),
        (after_hawaii().set(buildings={"lima": 2}), "446222", "heavy"),
    ],
)
def test_an_attacks_wilds_put_life_first_then_the_objective_then_damage(game, dice, wilds):
    assert attacking(game, dice).view.roll.suggested_wilds == tuple(wilds.split())


def test_a_battles_wilds_attack_and_a_regenerations_heal_only_what_is_missing():
    battle = facing().do("engage", "66111")
    regeneration = japan("west-plant", health=4).do("regenerate", "661111")

    assert battle.view.roll.suggested_wilds == ("attack", "attack")
    assert regeneration.view.roll.suggested_wilds == ("regenerate", "dodge")


CRUSH = "Destroy Nagoya and crush 1 army unit"


@pytest.mark.parametrize(
    ("game", "dice", "move", "label"),
    [
        (poisoned(), "444562", "settle:heavy", "Destroy Nagoya"),
        (poisoned(), "444562", "settle:army", f"{CRUSH}, spoiling “Sea poison” here"),
        (poisoned(army={"niigata": 0}), "444562", "settle:army", f"{CRUSH}, spoiling “Sea poison”"),
        (poisoned(standing="met"), "444562", "settle:army", CRUSH),
        (santiago(), "333622", "settle:light", "Destroy Santiago, spoiling “Light touch”"),
        (santiago(), "333366", "settle:light-light", "Destroy Santiago"),
        (after_hawaii(), "444222", "settle", "Deal 2 damage"),
        (after_hawaii(), "444444", "settle", "Destroy Lima, spoiling “Last stop Hawaii”"),
    ],
)
def test_a_stop_says_when_it_spoils_the_objective(game, dice, move, label):
    assert label_of(attacking(game, dice), move) == label


@pytest.mark.parametrize(
    ("game", "move", "label"),
    [
        (santiago(), "ray:buildings", "Ray at Santiago, spoiling “Light touch”"),
        (poisoned(), "ray:buildings", "Ray at Nagoya"),
        (poisoned(), "ray:army", "Ray at the army in Nagoya, spoiling “Sea poison” here"),
    ],
)
def test_so_does_a_special_attack(game, move, label):
    assert label_of(game.attack("222222"), move) == label


@pytest.mark.parametrize(
    ("buildings", "dice", "move", "spoils"),
    [(2, "333622", "settle:light", True), (1, "333446", "settle:heavy", False)],
)
def test_the_planner_and_the_rules_agree_on_what_is_gentle(buildings, dice, move, spoils):
    def rating(objective):
        game = attacking(santiago(objective=objective, buildings={"santiago": buildings}), dice)
        actions = [a for a in game.game.actions(game.state, 0) if a.id == game.id_of(move)]
        return advise(game.game.catalog, game.state, actions)[0].rating

    assert (rating("light-touch") < rating(None)) == spoils
