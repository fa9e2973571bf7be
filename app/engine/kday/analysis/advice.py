"""A rating for each action. Only those of one position can be compared."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from app.engine.game import Action
from app.engine.kday import battles, cities, dice, rolls, specials, travel
from app.engine.kday.analysis.campaign import Campaign, discount, work_on_wall
from app.engine.kday.analysis.solver import worth_of_keeping
from app.engine.kday.analysis.stakes import stakes
from app.engine.kday.analysis.worth import ACTION_POINT, DEATH, cost_of_losing
from app.engine.kday.catalog import Catalog
from app.engine.kday.moves import verb_of
from app.engine.kday.state import Battle, Roll, State

AT_ONCE = 1000
NEVER = -1000
LOW_HEALTH = 3
STAYING = 0.009
"""Enough to win a tie with a walk that gains nothing."""
ARMY_AN_ATTACK = 1.3
"""The units that an attack destroys, when the dice are played for that."""


class Advice(NamedTuple):
    rating: float
    aim: str | None = None
    """The target that a move works towards."""


def advise(catalog: Catalog, state: State, actions: Sequence[Action]) -> list[Advice]:
    if state.roll:
        return _for_dice(catalog, state, state.roll, actions)
    if len(actions) == 1:
        return [Advice(0)]
    return list(map(_Adviser(catalog, state).advise, actions))


def _for_dice(
    catalog: Catalog, state: State, roll: Roll, actions: Sequence[Action]
) -> list[Advice]:
    die, worth = rolls.die_for(catalog, roll.purpose), stakes(catalog, state, roll)
    stops = {w: worth(t) for w, t in dice.tallies(roll.purpose, die, roll.dice).items()}
    if not roll.rerolls:
        return [Advice(stops[dice.decode_wilds(action.value)]) for action in actions]
    keeping = worth_of_keeping(roll.purpose, die, len(roll.dice), roll.rerolls, worth)
    return [
        Advice(round(stops[dice.decode_wilds(action.value)], 1) + 1e-6)  # Stopping wins a tie.
        if verb_of(action) == "settle"
        else Advice(keeping(dice.kept(roll.dice, dice.decode_dice(action.value))))
        for action in actions
    ]


class _Adviser:
    def __init__(self, catalog: Catalog, state: State) -> None:
        self.catalog, self.state = catalog, state

    @cached_property
    def campaign(self) -> Campaign:
        return Campaign(self.catalog, self.state, self.state.health)

    @cached_property
    def routes(self) -> dict[str, travel.Route]:
        return travel.routes(self.catalog, self.state)

    def advise(self, action: Action) -> Advice:
        state, value = self.state, str(action.value)
        match verb_of(action):
            case "claim":
                return Advice(2 * AT_ONCE)
            case "choose":  # They are meant to be equals, so the guessed seed picks one.
                return Advice(state.copy().chance.shuffled(self.catalog.kaijus).index(value))
            case "ray" | "tail_sweep" as special:
                return Advice(AT_ONCE + (special == "ray") if self._pays(special, value) else NEVER)
            case "retreat" if state.battle:
                return Advice(1 if self._should_retreat(state.battle) else -1)
            case "give_in":  # Even a special attack that doesn't pay is better.
                return Advice(2 * NEVER)
            case "move":
                return self._move(value)
            case "attack":
                return self._attack(value)
            case "regenerate":
                rating, aim = self.campaign.onward(state.space, 0)
                return Advice(rating + 1 if aim == state.space else NEVER, aim)
            case "pass":
                rating, aim = self.campaign.onward(state.space, state.action_points)
                return Advice(rating - self._cost(cities.army_at_nightfall(state)) + STAYING, aim)
        return Advice(0)

    def _cost(self, health: float) -> float:
        return cost_of_losing(self.catalog, self.state, self.state.health, health)

    def _move(self, space: str) -> Advice:
        state, route, campaign = self.state, self.routes[space], self.campaign
        if foe := travel.halting_spaces(self.catalog, state).get(space):
            return Advice(campaign.after_battle(campaign.battle(foe), route.cost), foe)
        rating, aim = campaign.onward(space, route.cost)
        left = state.action_points - route.cost
        risk = self._cost(self._army_left(space, left)) if aim == space or not left else 0
        # Of the steps along one way, the furthest is taken, to save the asking.
        return Advice(rating - risk + len(route.path) / 1000, aim)

    def _attack(self, target: str) -> Advice:
        state, campaign = self.state, self.campaign
        last_point = state.action_points == 1
        risk = self._cost(self._army_left(state.space, target == state.space)) if last_point else 0
        if wall := self.catalog.walls.get(target):
            work = work_on_wall(state.buildings[target])
            prize = campaign.prizes[target] * discount(work)
            across = wall.across_from(state.space)
            rest = max(campaign.onward(state.space, work)[0], campaign.onward(across, work + 1)[0])
            return Advice(prize + rest - risk, target)
        for city in campaign.targets:
            if city.id == target:
                return Advice(campaign.via(city, 0) - risk + 0.01, target)
        return Advice(campaign.onward(state.space, 1)[0] - risk - 1, target)

    def _army_left(self, space: str, attacks: int) -> float:
        army = self.state.army_at(space)
        return max(army - ARMY_AN_ATTACK * attacks, 0.15 * army / max(attacks, 1) ** 2)

    def _should_retreat(self, battle: Battle) -> bool:
        catalog, state = self.catalog, self.state
        if state.points >= state.goal:
            return True
        foe = self.campaign.battle(battle.foe)
        day = ACTION_POINT * catalog.sheet.action_points
        delay = day * (battle.turns == battles.TURNS_A_DAY)
        return foe.gain - delay < -ACTION_POINT * (state.action_points + 3)

    def _pays(self, special: str, aim: str) -> bool:
        catalog, state = self.catalog, self.state
        left = {str(key): amount for key, amount in specials.aims(state).items()}[aim]
        days_left = catalog.sheet.days - state.day
        if aim == "army":
            doom = not state.action_points and left >= state.health
            return doom and special == "ray" and self._cost(left) > -DEATH / 2
        if special == "ray":
            reach = min(catalog.sheet.ray)
            if state.battle:
                is_pressed = state.health <= LOW_HEALTH or state.battle.turns == battles.TURNS_A_DAY
                return left == reach or (left < reach and (is_pressed or not days_left))
            return (days_left < 3 and left >= reach) or not days_left
        is_sure = left <= min(catalog.sheet.tail_sweep)
        return (is_sure and self._cost(1) < ACTION_POINT * (2 if aim == "foe" else 1.3)) or (
            not days_left and state.health > 1 + state.army_at(state.space)
        )
