"""What can happen. Monsters are given by their seats, and cards and vehicles by their ids.

An event names a card only once it is face up.
"""

from typing import Literal, TypeAlias

from app.engine.clash.cards.terms import Building, Piece, VehicleKind
from app.engine.clash.frames import Blow, EnergyCause, LossCause
from app.engine.clash.hexes import Path
from app.engine.clash.state import Cards
from app.engine.game import ByChance, Event, Final, Reveal, Seat

Decider: TypeAlias = Literal["dominance", "energy", "crown", "seating"]


class CityLaid(ByChance, frozen=True):
    tiles: tuple[str, ...]
    events: tuple[str, ...]


class MonsterChosen(Event, frozen=True):
    seat: Seat
    monster: str


class Crowned(Event, frozen=True):
    seat: Seat
    previous: Seat | None


class RoundBegan(Event, frozen=True):
    round: int
    marker: int


class Played(Final, frozen=True):
    seat: Seat
    card: str
    cost: int


class DiscardActionTaken(Final, frozen=True):
    seat: Seat
    card: str
    slot: int


class Passed(Event, frozen=True):
    seat: Seat
    is_forced: bool


class TurnEnded(Event, frozen=True):
    """A monster with momentum chose to stop, which is no pass."""

    seat: Seat


class Moved(Event, frozen=True):
    seat: Seat
    start: str
    path: Path
    how: Literal["walk", "leap", "push"]


class Attacked(Final, frozen=True):
    seat: Seat
    target: Seat
    value: int
    blow: Blow
    start: str
    space: str


class Defended(Final, frozen=True):
    seat: Seat
    card: str
    cost: int
    blocked: int
    unblocked: int


class Thwarted(Event, frozen=True):
    """A full block ended what the attacker's card still had in store for the target."""

    seat: Seat
    target: Seat


class Damaged(Event, frozen=True):
    seat: Seat
    target: Seat
    amount: int


class TrophiesTaken(ByChance, frozen=True):
    """With a count of 0, the target withstood the attack."""

    seat: Seat
    target: Seat
    count: int
    discarded: Cards


class VehicleThrown(Event, frozen=True):
    seat: Seat
    vehicle: str
    piece: VehicleKind
    start: str
    path: Path
    victim: Seat | None


class MonsterThrown(Event, frozen=True):
    seat: Seat
    target: Seat
    start: str
    path: Path
    victim: Seat | None


class Destroyed(Event, frozen=True):
    seat: Seat
    space: str
    piece: Piece
    vehicle: str | None


class Foraged(Event, frozen=True):
    seat: Seat
    space: str
    piece: Building


class EnergyChanged(Event, frozen=True):
    seat: Seat
    amount: int
    energy: int
    cause: EnergyCause


class Charged(Event, frozen=True):
    seat: Seat
    charge: int


class BarrageFired(Event, frozen=True):
    seat: Seat
    card: str


class Enhanced(Event, frozen=True):
    seat: Seat
    card: str


class EnhancementLost(Event, frozen=True):
    seat: Seat
    card: str
    cause: LossCause


class Shuffled(Reveal, frozen=True):
    seat: Seat


class Drew(Reveal, frozen=True):
    seat: Seat
    count: int


class Sifted(ByChance, frozen=True):
    seat: Seat
    count: int


class Kept(Final, frozen=True):
    seat: Seat
    discarded: Cards


class Peeked(ByChance, frozen=True):
    seat: Seat
    target: Seat


class Fetched(Event, frozen=True):
    seat: Seat
    card: str


class Stacked(Event, frozen=True):
    seat: Seat
    card: str


class Discarded(Final, frozen=True):
    seat: Seat
    cards: Cards
    cause: Literal["refresh", "saucer"]


class LastCardLost(ByChance, frozen=True):
    """Nobody chose it, so it may show the mover a rival's card."""

    seat: Seat
    card: str


class RefreshBegan(Event, frozen=True):
    pass


class EventBegan(Event, frozen=True):
    event: str


class VehicleArrived(ByChance, frozen=True):
    vehicle: str
    piece: VehicleKind
    space: str
    facing: int | None


class VehicleMoved(Event, frozen=True):
    """With no path, it only turned."""

    vehicle: str
    piece: VehicleKind
    start: str
    path: Path
    facing: int | None


class VehicleFired(Event, frozen=True):
    vehicle: str
    piece: VehicleKind
    space: str
    targets: tuple[Seat, ...]


class TrophyLost(ByChance, frozen=True):
    seat: Seat
    card: str
    owner: Seat


class Ended(ByChance, frozen=True):
    """It turns the trophies face up. A game that was called off has no winner."""

    winner: Seat | None
    scores: tuple[int, ...]
    decided_by: Decider | None
