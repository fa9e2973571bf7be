"""Where to go next: a short tour of targets, in which a point is worth less the later it comes."""

import math
from functools import cached_property, lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from app.engine.kday import objectives
from app.engine.kday.analysis.stakes import blow_odds
from app.engine.kday.analysis.worth import DAMAGE_AN_ATTACK, cost_of_losing, health_worth, prizes
from app.engine.kday.catalog import Catalog
from app.engine.kday.state import State

PATIENCE = 0.925
"""What a point is worth for each action point that it lies ahead."""
TOUR = 5
HEALING = 3
ATTACKS_AN_ARMY_UNIT = 0.5
HURT_AN_ARMY_UNIT = 0.3


class Target(NamedTuple):
    id: str
    space: str
    gain: float
    work: float
    """In action points."""


class Campaign:
    def __init__(self, catalog: Catalog, state: State, health: int) -> None:
        self.catalog, self.state, self.health = catalog, state, health
        sheet = catalog.sheet
        self.time_left = (sheet.days - state.day) * sheet.action_points + state.action_points
        self._ways = _ways(catalog, tuple([state.buildings[wall] for wall in catalog.walls]))
        self.prizes = prizes(catalog, state)
        self.targets = [self._city(city) for city in self.prizes if city in catalog.cities]
        self._tours = {target: self._tour(target) for target in self.targets}

    def onward(self, space: str, spent: float) -> tuple[float, str | None]:
        """Return the worth of being there after so many action points, and what to head for."""
        best = (0.0, None)
        options = [(self.via(t, spent + self._ways[space][t.space]), t.id) for t in self.targets]
        options += [(self._via_foe(foe, space, spent), foe.id) for foe in self._foes]
        options += [(self._via_cure(cure, space, spent), cure) for cure in self._cures]
        return max([best, *options], key=lambda option: option[0])

    def via(self, target: Target, arrival: float) -> float:
        """What is too far off to finish still counts a little, as the dice may be kind."""
        late = max(arrival + target.work - self.time_left, 0) if arrival < self.time_left else 99
        return self._tours[target] * discount(arrival) * math.pow(0.3, late)

    def battle(self, foe: str) -> Target:
        """Estimate a battle from the foe's health and its mean blows."""
        catalog, state = self.catalog, self.state
        odds, health = blow_odds(catalog, foe), state.foes[foe].health
        threat = sum(p * (max(blows.attacks - 1.5, 0) + blows.pierces) for blows, p in odds)
        turns = health / max(3 - sum(p * blows.dodges for blows, p in odds), 0.5)
        toll = objectives.battle_toll(catalog, state) + (catalog.power_of(foe) == "volley")
        cost = cost_of_losing(catalog, state, self.health, toll + turns * threat * 0.9)
        work = 1 + catalog.sheet.action_points * min(max(turns - 1.8, 0) / 2.5, 1)
        return Target(foe, state.post_of(foe).spaces[0], catalog.foes[foe].points - cost, work)

    def after_battle(self, foe: Target, arrival: float) -> float:
        done = arrival + foe.work
        rest = (self.via(t, done + self._ways[foe.space][t.space]) for t in self.targets)
        return foe.gain * discount(done) + max(rest, default=0)

    @cached_property
    def _foes(self) -> list[Target]:
        return [self.battle(post.foe) for post in self.state.posts]

    @cached_property
    def _cures(self) -> dict[str, float]:
        """Each place to regenerate, with the worth of all that would follow there."""
        catalog, state = self.catalog, self.state
        healed = min(self.health + HEALING, catalog.sheet.health)
        if self.health != state.health or healed - self.health < 2:
            return {}
        gain = health_worth(catalog, state, healed) - health_worth(catalog, state, self.health)
        later = Campaign(catalog, state, healed)
        return {s: gain + later.onward(s, 0)[0] for s in catalog.sites if catalog.heals(s)}

    def _via_foe(self, foe: Target, space: str, spent: float) -> float:
        arrival = spent + self._ways[space][foe.space]
        return self.after_battle(foe, arrival) if arrival < self.time_left and foe.gain > 0 else 0

    def _via_cure(self, cure: str, space: str, spent: float) -> float:
        day = self.catalog.sheet.action_points
        arrival = round(spent + self._ways[space][cure])
        wait = (self.state.action_points - arrival) % day
        done = arrival + wait + day
        return self._cures[cure] * discount(done) if done + day < self.time_left else 0

    def _city(self, city: str) -> Target:
        buildings, army = self.state.buildings[city], self.state.army[city]
        work = 0.4 + buildings / DAMAGE_AN_ATTACK + min(army, buildings / 2) * ATTACKS_AN_ARMY_UNIT
        hurt = cost_of_losing(self.catalog, self.state, self.health, army * HURT_AN_ARMY_UNIT)
        return Target(
            city, city, max(self.prizes[city] - hurt, self.prizes[city] / 5), max(work, 1)
        )

    def _tour(self, first: Target) -> float:
        """Go on from target to target, always to the one that pays best for its time."""
        rest = [target for target in self.targets if target is not first]
        here, time, total = first, first.work, first.gain * discount(first.work)
        for _ in range(min(TOUR - 1, len(rest))):
            away = self._ways[here.space]
            here = max(rest, key=lambda target: target.gain / (away[target.space] + target.work))
            rest.remove(here)
            time += away[here.space] + here.work
            if time < self.time_left:
                total += here.gain * discount(time)
        return total


@lru_cache(maxsize=64)
def _ways(catalog: Catalog, walls_left: tuple[int, ...]) -> dict[str, dict[str, float]]:
    """The action points from any space to any other, with those for breaking walls."""
    left = dict(zip(catalog.walls, walls_left, strict=True))
    tolls = {ends: work_on_wall(left[wall]) for ends, wall in catalog.wall_between.items()}
    ways: dict[str, dict[str, float]] = {}
    for start in catalog.spaces:
        found, queue = ways.setdefault(start, {}), [(0.0, start)]
        while queue:
            cost, here = heappop(queue)
            if here not in found:
                found[here] = cost
                for there in catalog.neighbours[here]:
                    heappush(queue, (cost + 1 + tolls.get((here, there), 0), there))
    return ways


def discount(action_points: float) -> float:
    return math.pow(PATIENCE, action_points)


def work_on_wall(left: int) -> float:
    return max(left / DAMAGE_AN_ATTACK, 1) if left else 0
