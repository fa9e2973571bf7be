"""All that there is to a game. `hidden.py` says which of it is secret."""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from app.engine.clash.cards.terms import Building, VehicleKind
from app.engine.clash.frames import Frame, Question
from app.engine.game import Seat
from app.engine.kit.state import BaseState

Cards: TypeAlias = tuple[str, ...]
Phase: TypeAlias = Literal["choosing", "action", "refresh", "event", "over"]


class Vehicle(Struct, frozen=True, gc=False):
    id: str
    """Such as ``tank-2``. One that is destroyed comes back with the same id."""
    kind: VehicleKind
    space: str
    facing: int | None = None


class Monster(Struct, kw_only=True, gc=False):
    """A seat's monster and its cards."""

    player: str
    id: str = ""
    """Empty until the player has chosen."""
    space: str
    energy: int
    charge: int = 0
    actions: int = 0
    """Those taken in this round."""
    hand: Cards = ()
    """Sorted, so that its order tells nothing."""
    deck: Cards = ()
    """From the top down."""
    stacked: int = 0
    """How many of the deck's top cards were put there in everyone's sight."""
    discards: Cards = ()
    enhancements: Cards = ()
    trophies: Cards = ()
    """The top one is last."""
    sifted: Cards = ()
    """Off the deck, while the player picks one to keep."""
    defences: Cards = ()
    """Played against the action under way, and discarded once all its effects have resolved."""
    peeking: tuple[Seat, ...] = ()
    """The rivals whose top cards it has seen, each for as long as that card stays on top."""


class State(BaseState, kw_only=True):
    phase: Phase = "choosing"
    round: int = 0
    monsters: tuple[Monster, ...]
    king: Seat
    winner: Seat | None = None

    layout: str
    water: tuple[str, ...]
    buildings: dict[str, Building]
    events: tuple[str, ...]
    vehicles: tuple[Vehicle, ...] = ()
    marker: int = 0
    """How many squares of the track the Last Resort has passed."""
    rubble: int = 0
    """How many small buildings are on the track."""

    undecided: tuple[Seat, ...] = ()
    """Those who have yet to choose a monster, or their discards, which all do at once."""
    turn: Seat = 0
    passes: int = 0
    has_momentum: bool = False
    playing: str | None = None
    """The card that is being resolved."""
    target: Seat | None = None
    """The monster that the action under way last attacked or threw."""
    frames: tuple[Frame, ...] = ()
    """The next is first. Between moves, that is a question."""

    def copy(self) -> "State":
        twin = super().copy()
        twin.monsters = tuple(map(replace, self.monsters))
        return twin

    def rename(self, seat: Seat, name: str) -> None:
        self.monsters[seat].player = name

    @property
    def stamp(self) -> str:
        """While all decide at once it is the round, so that one answer makes no other stale."""
        return f"r{self.round}" if self.undecided else f"t{self.clock}"

    @property
    def question(self) -> Question | None:
        first = self.frames[0] if self.frames else None
        return first if isinstance(first, Question) else None

    @property
    def waiting_for(self) -> tuple[Seat, ...]:
        if self.phase == "over":
            return ()
        return (question.seat,) if (question := self.question) else self.undecided or (self.turn,)

    @property
    def turn_order(self) -> list[Seat]:
        return [*range(self.king, len(self.monsters)), *range(self.king)]

    def left_of(self, seat: Seat) -> Seat:
        return (seat + 1) % len(self.monsters)

    def rivals(self, seat: Seat) -> list[Seat]:
        return [other for other in range(len(self.monsters)) if other != seat]

    def rivals_at(self, seat: Seat, space: str) -> list[Seat]:
        return [at for at, other in enumerate(self.monsters) if other.space == space and at != seat]

    def vehicle(self, vehicle_id: str) -> Vehicle:
        return next(vehicle for vehicle in self.vehicles if vehicle.id == vehicle_id)
