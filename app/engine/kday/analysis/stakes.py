"""What each way of stopping a roll is worth, in points."""

from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache
from math import comb

from app.engine.chance import throws
from app.engine.kday import battles, cities, objectives, regeneration
from app.engine.kday.analysis.worth import (
    ACTION_POINT,
    DAMAGE_AN_ATTACK,
    cost_of_losing,
    health_worth,
)
from app.engine.kday.cards.objectives import SpareTheArmy
from app.engine.kday.catalog import Catalog
from app.engine.kday.dice import ENEMY_DICE, Tally
from app.engine.kday.state import Roll, State

FINISHING = 0.6 * ACTION_POINT
"""The last blow also saves what would be left over of another attack."""
ARMY_UNIT = 4
SHARE_FOR_WOUNDS = 0.6
"""How much of a foe's points its wounds are worth before it is beaten."""


def stakes(catalog: Catalog, state: State, roll: Roll) -> Callable[[Tally], float]:
    if roll.purpose == "attack":
        return _attack(catalog, state, roll.target)
    return _battle(catalog, state, roll.target) if state.battle else _regeneration(catalog, state)


def _attack(catalog: Catalog, state: State, target: str) -> Callable[[Tally], float]:
    buildings, army = state.buildings[target], state.army_at(target)
    terms = objectives.terms_of(catalog, state)
    spoiling = terms.penalty / 2 if isinstance(terms, SpareTheArmy) else 2 * ACTION_POINT
    is_last_chance = state.day == catalog.sheet.days and not state.action_points

    @cache
    def worth(done: cities.Havoc) -> float:
        left, army_left = buildings - done.buildings, army - done.army
        gain = done.buildings * ACTION_POINT / DAMAGE_AN_ATTACK
        if buildings and not left:
            gain += FINISHING * (20 if is_last_chance else 1)
        at_night = 0 if state.action_points else army_left
        gain -= ARMY_UNIT * army_left * min(left / DAMAGE_AN_ATTACK, 2)
        return gain - cost_of_losing(catalog, state, state.health, done.health_lost + at_night)

    def of_tally(tally: Tally) -> float:
        done = cities.havoc(catalog, state, target, tally)
        return worth(done) - spoiling * cities.spoils(catalog, state, target, tally, done)

    return of_tally


@lru_cache(maxsize=64)
def blow_odds(catalog: Catalog, foe: str) -> list[tuple[battles.Blows, float]]:
    odds: Counter[battles.Blows] = Counter()
    for thrown, ways in throws(ENEMY_DICE).items():
        odds[battles.blows_of(catalog, foe, thrown)] += ways
    return [(blows, ways / 6**ENEMY_DICE) for blows, ways in odds.items()]


def _battle(catalog: Catalog, state: State, foe: str) -> Callable[[Tally], float]:
    left, points = state.foes[foe].health, catalog.foes[foe].points
    is_last_turn = state.battle is not None and state.battle.turns == battles.TURNS_A_DAY - 1
    victory = points + is_last_turn * catalog.sheet.action_points * ACTION_POINT

    @cache
    def after(dealt: int, taken: int) -> float:
        gain = victory if dealt >= left else SHARE_FOR_WOUNDS * points * dealt / left
        return health_worth(catalog, state, state.health - taken) + gain * (taken < state.health)

    @cache
    def worth(attacks: int, dodges: int) -> float:
        odds = blow_odds(catalog, foe)
        return sum(
            chance * after(*battles.wounds(attacks, dodges, blows)) for blows, chance in odds
        )

    return lambda tally: worth(tally.attack, battles.dodges_of(catalog, state, tally))


def _regeneration(catalog: Catalog, state: State) -> Callable[[Tally], float]:
    hit = (7 - catalog.sheet.strike_from) / 6

    def after(tally: Tally, strikes: int) -> float:
        toll, gain = regeneration.toll_and_gain(tally, strikes)
        health = state.health - toll
        return health_worth(catalog, state, health and min(health + gain, catalog.sheet.health))

    return lambda tally: sum(
        comb(ENEMY_DICE, n) * hit**n * (1 - hit) ** (ENEMY_DICE - n) * after(tally, n)
        for n in range(ENEMY_DICE + 1)
    )
