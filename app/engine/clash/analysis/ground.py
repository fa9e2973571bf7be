"""How good a space is to be left in: its vehicles, its buildings, and who can hit whom from it."""

from collections import defaultdict
from typing import TypeAlias

from app.engine.clash import vehicles
from app.engine.clash.analysis import weights as w
from app.engine.clash.analysis.manual import BySpace
from app.engine.clash.analysis.scene import Scene
from app.engine.clash.cards.terms import Building
from app.engine.clash.state import Vehicle
from app.engine.game import Seat

Spaces: TypeAlias = tuple[str, ...]
"""Where each monster stands, by seat."""


class Ground:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._forages = scene.has(scene.seat, "forage") and scene.prices.rounds_left
        self._hazards: dict[Seat, BySpace] = {}
        self._worths: dict[Spaces, float] = {}
        self._cards_to_come = (
            w.NEXT_ROUND * scene.box.sheet.hand_size * (scene.prices.rounds_left > 0)
        )

    def worth(self, spaces: Spaces) -> float:
        if spaces not in self._worths:
            scene, here = self._scene, spaces[self._scene.seat]
            ending = self.forage(here) - self.hazard(scene.seat, here)
            for rival in scene.rivals:
                ending += scene.prices.rivalry * self.hazard(rival, spaces[rival])
            self._worths[spaces] = w.STAYING * ending + self._promise(spaces) - self.danger(spaces)
        return self._worths[spaces]

    def danger(self, spaces: Spaces) -> float:
        scene, danger = self._scene, 0.0
        for rival in scene.rivals:
            cards = len(scene.monsters[rival].hand) + self._cards_to_come
            danger += cards * self._menace(rival, spaces[rival])[spaces[scene.seat]]
        # A rival shares its attacks among all the others.
        return w.CAUTION * danger * scene.prices.rivalry / len(scene.rivals)

    def hazard(self, seat: Seat, space: str) -> float:
        """Rate what the vehicles would do to a monster that ended the round in a space."""
        if seat not in self._hazards:
            hazards = self._hazards[seat] = defaultdict[str, float](float)
            for vehicle in self._scene.state.vehicles:
                if harm := self.harm(vehicle, seat):
                    for threatened in vehicles.threatened(self._scene, vehicle):
                        hazards[threatened] += harm
        return self._hazards[seat][space]

    def harm(self, vehicle: Vehicle, seat: Seat) -> float:
        scene, monster = self._scene, self._scene.monsters[seat]
        if vehicle.kind in vehicles.SPARING_FRIENDS and scene.has(seat, "friend"):
            return 0
        terms, prices = scene.terms(vehicle.kind), scene.prices
        if terms.vehicle == "tank":
            return -w.HUNTED * prices.change(monster.energy, -terms.drain)
        if terms.vehicle == "saucer":
            return w.HUNTED * w.DRAW * (prices.rounds_left > 0)
        if terms.vehicle == "jet":
            return min(map(prices.enhancement, monster.enhancements), default=0)
        if terms.vehicle == "battleship" and monster.trophies:
            is_known = seat == scene.seat
            return scene.box.cards[monster.trophies[-1]].dominance if is_known else w.USUAL_TROPHY
        return 0

    def forage(self, space: str) -> float:
        if not self._forages:
            return 0
        buildings, near = self._scene.state.buildings, self._scene.city.in_line(space, 1)[1:]
        return max(map(self.benefit, {buildings[s] for s in near if s in buildings}), default=0)

    def benefit(self, building: Building) -> float:
        scene = self._scene
        energy = scene.prices.change(scene.me.energy, scene.box.rewards[building])
        return energy + w.EXTRAS.get(building, 0)

    def _promise(self, spaces: Spaces) -> float:
        seat, here = self._scene.seat, spaces[self._scene.seat]
        best = max([self._menace(seat, spaces[rival])[here] for rival in self._scene.rivals])
        return self._cards_to_come * best

    def _menace(self, seat: Seat, one_end: str) -> BySpace:
        scene, monster = self._scene, self._scene.monsters[seat]
        energy = min(monster.energy + 1, scene.manual.dearest)
        return scene.manual.menace(scene.state.layout, monster.id, energy, one_end)
