"""The dice solver against brute force, and the planner and hints where the choice is obvious."""

from functools import cache
from itertools import combinations_with_replacement, product
from random import Random
from statistics import fmean

import pytest

from app.bots.hints import hint
from app.bots.planner import plan
from app.engine.kday.analysis.solver import worth_of_keeping
from app.engine.kday.dice import CITY_DIE
from app.engine.kday.state import Condition
from tests.games.kday.positions import facing, japan, pacific

BATTLE_DIE = ("locked", "dodge", "dodge", "attack", "attack", "wild")
REGENERATION_DIE = ("miss", "miss", "dodge", "regenerate", "regenerate", "wild")
FACES = range(1, 7)


def brute_force(die, uses, size, worth):
    """Return the mean worth of keeping some dice, by trying every throw and every later choice."""

    @cache
    def of_hand(hand, rerolls):
        symbols = [die[pips - 1] for pips in hand]
        ways = product(uses, repeat=symbols.count("wild"))
        options = [worth([*symbols, *wilds].count) for wilds in ways]
        for keeps in product((True, False), repeat=size) if rerolls else ():
            thrown = [symbol for symbol, keep in zip(symbols, keeps, strict=True) if not keep]
            if thrown and thrown.count("locked") <= thrown.count("wild"):
                kept = tuple(pips for pips, keep in zip(hand, keeps, strict=True) if keep)
                options.append(of_keeping(kept, rerolls))
        return max(options)

    @cache
    def of_keeping(kept, rerolls):
        throws = product(FACES, repeat=size - len(kept))
        return fmean(of_hand(tuple(sorted(kept + thrown)), rerolls - 1) for thrown in throws)

    return of_keeping


def attack_worth(count):
    return 4 * (count("light") >= 3) + 9 * (count("heavy") >= 3) + count("army") - count("locked")


def battle_worth(count):
    return count("attack") ** 2 + 3 * min(count("dodge"), 1)


def regeneration_worth(count):
    return count("regenerate") * (1 + min(count("dodge"), 2))


@pytest.mark.parametrize(("size", "rerolls"), [(2, 2), (3, 1), (3, 2), (4, 2)])
@pytest.mark.parametrize(
    ("purpose", "die", "uses", "worth"),
    [
        ("attack", CITY_DIE, ("light", "heavy", "army"), attack_worth),
        ("battle", BATTLE_DIE, ("attack", "dodge"), battle_worth),
        ("regeneration", REGENERATION_DIE, ("regenerate", "dodge"), regeneration_worth),
    ],
    ids=["attack", "battle", "regeneration"],
)
def test_the_solver_agrees_with_brute_force(purpose, die, uses, worth, size, rerolls):
    expected = brute_force(die, uses, size, worth)

    solved = worth_of_keeping(purpose, die, size, rerolls, lambda t: worth(t._asdict().get))

    for number in range(size):
        for kept in combinations_with_replacement(FACES, number):
            assert solved(kept) == pytest.approx(expected(kept, rerolls)), kept


def last_roll(game, dice):
    return game.do("attack:kobe", "222222").do("reroll:2", "2").do("reroll:222222", dice)


OBVIOUS = {
    "claim a win": (japan(points=300), "claim"),
    "attack the city that wins": (
        japan("tokyo", points=250, day=14, action_points=1, buildings={"tokyo": 1}),
        "attack:tokyo",
    ),
    "stop at a roll that destroys the city": (japan().do("attack:kobe", "444444"), "settle"),
    "re-roll only the miss beside five heavy hits": (
        japan(buildings={"kobe": 9}).do("attack:kobe", "444442"),
        "reroll:2",
    ),
    "use a wild to destroy the city": (
        last_roll(japan(buildings={"kobe": 2}), "446222"),
        "settle:heavy",
    ),
    "use a wild to stay alive": (
        last_roll(japan(buildings={"kobe": 2}, army={"kobe": 1}, health=1), "446512"),
        "settle:army",
    ),
    "regenerate at the last health": (japan("west-plant", health=1), "regenerate"),
    "finish a guardian with the ray": (
        facing(foes={"skyrazor": Condition(2)}, health=1).turn(),
        "ray:foe",
    ),
    "use the ray on a guardian's last health rather than lose a day": (
        facing(foes={"skyrazor": Condition(1)}, tail_sweeps=0).turn().turn().turn(),
        "ray:foe",
    ),
    "use the ray on a guardian's last health rather than risk death": (
        facing(foes={"skyrazor": Condition(1)}, tail_sweeps=0, health=2).turn(),
        "ray:foe",
    ),
    "wait at a plant rather than wander": (japan("west-plant", health=1, action_points=2), "pass"),
    "retreat at the last health": (facing("stormcrown", health=1, rays=0).turn(), "retreat"),
    "retreat with the points to win": (
        facing(points=300, day=14, rays=0, tail_sweeps=0).turn(),
        "retreat",
    ),
    "fight a guardian that is nearly beaten": (
        facing(foes={"skyrazor": Condition(1)}, rays=0, tail_sweeps=0).turn(),
        "fight",
    ),
    "try the ray rather than give in": (
        facing(foes={"skyrazor": Condition(3)}, day=14, points=290, health=1).turn().turn().turn(),
        "ray:foe",
    ),
    "attack a metropolis that is nearly down": (
        pacific("lima", objective="big-game", buildings={"lima": 1, "tokyo": 0, "sydney": 0}),
        "attack:lima",
    ),
}


@pytest.mark.parametrize(("game", "move"), OBVIOUS.values(), ids=OBVIOUS)
def test_the_planner_and_the_hint_make_the_obvious_choice(game, move):
    planned = plan(game.game, game.state, 0, game.game.actions(game.state, 0), Random(0))
    hinted = hint(game.game, game.state, 0, Random(0))

    assert planned.action.id == hinted.action.id == game.id_of(move)
    assert hinted.reason.endswith(".")


def test_the_planner_does_not_spend_the_night_with_an_army_that_would_kill_it():
    game = japan("tokyo", health=2, action_points=1, army={"tokyo": 5})

    assert ":move:" in hint(game.game, game.state, 0, Random(0)).action.id


def test_a_hint_says_why_to_leave_a_city_that_it_means_to_destroy():
    standing = dict.fromkeys(japan().state.buildings, 0) | {"tokyo": 6}
    game = japan("tokyo", action_points=1, buildings=standing, army={"tokyo": 4})

    assert "army in Tokyo fires at night" in hint(game.game, game.state, 0, Random(0)).reason


def test_a_hint_names_the_city_that_it_heads_for():
    ruins = {city: 0 for city in japan().state.buildings if city != "tokyo"}
    game = japan("kobe", buildings=ruins)

    found = hint(game.game, game.state, 0, Random(0))

    assert found.action.id == game.id_of("move:tokyo")
    assert "Tokyo" in found.reason
