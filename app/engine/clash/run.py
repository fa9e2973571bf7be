"""A position, which is a state read with its cards, and a move in progress on one."""

from app.engine.clash import events as e
from app.engine.clash.cards.events import Terms
from app.engine.clash.cards.monsters import Rule, Trait
from app.engine.clash.cards.terms import LARGE, VehicleKind
from app.engine.clash.catalog import Catalog
from app.engine.clash.frames import EnergyCause, Frame
from app.engine.clash.state import State
from app.engine.game import Seat
from app.engine.kit.run import BaseRun


class Position:
    def __init__(self, catalog: Catalog, state: State) -> None:
        self.catalog, self.state = catalog, state
        self.city, self.monsters = catalog.cities[state.layout], state.monsters

    def name(self, seat: Seat) -> str:
        monster = self.monsters[seat]
        return self.catalog.names[monster.id] if monster.id else monster.player

    def bonus(self, seat: Seat, rule: Rule) -> int:
        """Add up what the monster's ability and enhancements give."""
        monster, bonuses = self.monsters[seat], self.catalog.bonuses
        return sum([bonuses[card].get(rule, 0) for card in (monster.id, *monster.enhancements)])

    def has(self, seat: Seat, trait: Trait) -> bool:
        return trait in self.catalog.mats[self.monsters[seat].id].traits

    def has_large_building(self, space: str) -> bool:
        return self.state.buildings.get(space) in LARGE

    def owner(self, card: str) -> Seat:
        """Return the seat from whose deck a card came."""
        return [monster.id for monster in self.monsters].index(self.catalog.cards[card].monster)

    def terms(self, kind: VehicleKind) -> Terms:
        in_play = (self.catalog.events[event].terms for event in self.state.events)
        return next(terms for terms in in_play if terms.vehicle == kind)

    def can_act(self, seat: Seat) -> bool:
        """Judged only by what everyone can see."""
        monster = self.monsters[seat]
        return bool(monster.hand) and monster.actions < self.catalog.sheet.most_actions


class Run(BaseRun[Catalog, State], Position):
    def __init__(self, catalog: Catalog, state: State) -> None:
        BaseRun.__init__(self, catalog, state)
        Position.__init__(self, catalog, state)

    def next(self, *frames: Frame) -> None:
        """Do these, in order, before whatever is waiting."""
        self.state.frames = frames + self.state.frames

    def add_energy(self, seat: Seat, amount: int, cause: EnergyCause) -> None:
        monster = self.monsters[seat]
        energy = max(0, min(monster.energy + amount, self.catalog.sheet.most_energy))
        if energy != monster.energy:
            self.tell(e.EnergyChanged(seat, energy - monster.energy, energy, cause))
            monster.energy = energy
