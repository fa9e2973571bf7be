"""What throwing and destroying bring in."""

from typing import NamedTuple

from app.engine.clash import frames as f
from app.engine.clash.analysis import weights as w
from app.engine.clash.analysis.survey import Survey
from app.engine.clash.cards.events import Generators
from app.engine.clash.cards.terms import Piece
from app.engine.clash.movement import IMPACT
from app.engine.clash.state import Vehicle
from app.engine.game import Seat


class Loot(NamedTuple):
    energy: int = 0
    points: float = 0

    def plus(self, other: "Loot") -> "Loot":
        return Loot(self.energy + other.energy, self.points + other.points)


NOTHING = Loot()


class Throws:
    def __init__(self, survey: Survey) -> None:
        self._survey, state = survey, survey.state
        self._earns = not survey.has(survey.seat, "friend")
        self.throwable = [vehicle for vehicle in state.vehicles if vehicle.kind != "generator"]
        self.generators = {v.space: v for v in state.vehicles if v.kind == "generator"}
        self._crowd = {survey.monsters[rival].space: rival for rival in survey.rivals}
        self._wrecks: dict[str, Loot] = {}
        self._best: dict[tuple[Seat | str, int], float] = {}

    def worth(self, loot: Loot) -> float:
        return loot.points + self._survey.prices.change(self._survey.me.energy, loot.energy)

    def loot(self, piece: Piece) -> Loot:
        return Loot(self._survey.catalog.rewards[piece] * self._earns, w.EXTRAS.get(piece, 0))

    def of_vehicle(self, throw: f.ThrowVehicle) -> Loot:
        loot = self.loot(self._survey.state.vehicle(throw.vehicle).kind)
        if throw.wreck:
            return loot.plus(self.loot(throw.wreck.piece))
        return loot if throw.victim is None else loot.plus(self._impact(throw.victim))

    def of_monster(self, throw: f.ThrowMonster) -> Loot:
        survey, target, loot = self._survey, throw.target, NOTHING
        for space in survey.city.straight[survey.monsters[target].space][throw.to]:
            if space == throw.to and throw.wreck:
                loot = loot.plus(self.loot(throw.wreck.piece))
            else:
                loot = loot.plus(self._wreck(space))
            if space in self.generators:
                loot = loot.plus(self.shock(target))
        if throw.victim is not None:
            return loot.plus(self._impact(target)).plus(self._impact(throw.victim))
        return loot

    def shock(self, target: Seat) -> Loot:
        """Rate forcing a rival into a generator."""
        survey, terms = self._survey, self._survey.terms("generator")
        damage = terms.damage if isinstance(terms, Generators) else 0
        points = survey.odds(target).haul(damage, 1) + survey.crown * (target == survey.state.king)
        return Loot(self.loot("generator").energy, points)

    def best_with_vehicle(self, vehicle: Vehicle, distance: int) -> float:
        if (key := (vehicle.id, distance)) not in self._best:
            own, spaces = (
                self.loot(vehicle.kind),
                self._survey.city.in_line(vehicle.space, distance),
            )
            hits = [self._impact(self._crowd[to]) for to in spaces[1:] if to in self._crowd]
            hits.append(max(map(self._wreck, spaces[1:]), default=NOTHING))
            self._best[key] = max(self.worth(own.plus(hit)) for hit in hits)
        return self._best[key]

    def best_with_monster(self, target: Seat, distance: int) -> float:
        if (key := (target, distance)) not in self._best:
            lines = self._survey.city.lines[self._survey.monsters[target].space]
            self._best[key] = max(self._along(target, line[:distance]) for line in lines)
        return self._best[key]

    def _along(self, target: Seat, line: tuple[str, ...]) -> float:
        loot = NOTHING
        for space in line:
            loot = loot.plus(self._wreck(space))
            if space in self.generators:
                loot = loot.plus(self.shock(target))
            if space in self._crowd:
                loot = loot.plus(self._impact(target)).plus(self._impact(self._crowd[space]))
            if space in self._crowd or self._survey.has_large_building(space):
                break
        return self.worth(loot)

    def _impact(self, target: Seat) -> Loot:
        return Loot(0, self._survey.hit(target, IMPACT, 1)[0])

    def _wreck(self, space: str) -> Loot:
        """Return the best of what can be destroyed in a space."""
        if space not in self._wrecks:
            pieces: list[Piece] = [each.kind for each in self.throwable if each.space == space]
            if building := self._survey.state.buildings.get(space):
                pieces = [building] if building != "small" else [building, *pieces]
            self._wrecks[space] = max(map(self.loot, pieces), default=NOTHING)
        return self._wrecks[space]
