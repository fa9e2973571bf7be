"""How good a space is to be left in: its vehicles, its buildings, and who can hit whom from it."""

from collections import defaultdict
from typing import TypeAlias

from app.engine.clash import vehicles
from app.engine.clash.analysis import weights as w
from app.engine.clash.analysis.card_stats import BySpace
from app.engine.clash.analysis.survey import Survey
from app.engine.clash.cards.terms import Building
from app.engine.clash.state import Vehicle
from app.engine.game import Seat

Spaces: TypeAlias = tuple[str, ...]
"""Where each monster stands, by seat."""


class Ground:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._forages = survey.has(survey.seat, "forage") and survey.prices.rounds_left
        self._hazards: dict[Seat, BySpace] = {}
        self._worths: dict[Spaces, float] = {}
        self._cards_to_come = (
            w.NEXT_ROUND * survey.catalog.sheet.hand_size * (survey.prices.rounds_left > 0)
        )

    def worth(self, spaces: Spaces) -> float:
        if spaces not in self._worths:
            survey, here = self._survey, spaces[self._survey.seat]
            ending = self.forage(here) - self.hazard(survey.seat, here)
            for rival in survey.rivals:
                ending += survey.prices.rivalry * self.hazard(rival, spaces[rival])
            self._worths[spaces] = w.STAYING * ending + self._promise(spaces) - self.danger(spaces)
        return self._worths[spaces]

    def danger(self, spaces: Spaces) -> float:
        survey, danger = self._survey, 0.0
        for rival in survey.rivals:
            cards = len(survey.monsters[rival].hand) + self._cards_to_come
            danger += cards * self._menace(rival, spaces[rival])[spaces[survey.seat]]
        # A rival shares its attacks among all the others.
        return w.CAUTION * danger * survey.prices.rivalry / len(survey.rivals)

    def hazard(self, seat: Seat, space: str) -> float:
        """Rate what the vehicles would do to a monster that ended the round in a space."""
        if seat not in self._hazards:
            hazards = self._hazards[seat] = defaultdict[str, float](float)
            for vehicle in self._survey.state.vehicles:
                if harm := self.harm(vehicle, seat):
                    for threatened in vehicles.threatened(self._survey, vehicle):
                        hazards[threatened] += harm
        return self._hazards[seat][space]

    def harm(self, vehicle: Vehicle, seat: Seat) -> float:
        survey, monster = self._survey, self._survey.monsters[seat]
        if vehicle.kind in vehicles.SPARING_FRIENDS and survey.has(seat, "friend"):
            return 0
        terms, prices = survey.terms(vehicle.kind), survey.prices
        if terms.vehicle == "tank":
            return -w.HUNTED * prices.change(monster.energy, -terms.drain)
        if terms.vehicle == "saucer":
            return w.HUNTED * w.DRAW * (prices.rounds_left > 0)
        if terms.vehicle == "jet":
            return min(map(prices.enhancement, monster.enhancements), default=0)
        if terms.vehicle == "battleship" and monster.trophies:
            is_known = seat == survey.seat
            return (
                survey.catalog.cards[monster.trophies[-1]].dominance if is_known else w.USUAL_TROPHY
            )
        return 0

    def forage(self, space: str) -> float:
        if not self._forages:
            return 0
        buildings, near = self._survey.state.buildings, self._survey.city.in_line(space, 1)[1:]
        return max(map(self.benefit, {buildings[s] for s in near if s in buildings}), default=0)

    def benefit(self, building: Building) -> float:
        survey = self._survey
        energy = survey.prices.change(survey.me.energy, survey.catalog.rewards[building])
        return energy + w.EXTRAS.get(building, 0)

    def _promise(self, spaces: Spaces) -> float:
        seat, here = self._survey.seat, spaces[self._survey.seat]
        best = max([self._menace(seat, spaces[rival])[here] for rival in self._survey.rivals])
        return self._cards_to_come * best

    def _menace(self, seat: Seat, one_end: str) -> BySpace:
        survey, monster = self._survey, self._survey.monsters[seat]
        energy = min(monster.energy + 1, survey.stats.highest_cost)
        return survey.stats.menace(survey.state.layout, monster.id, energy, one_end)
