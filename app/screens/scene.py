"""All that a live screen may know. There is no game state in it, so no secret can leak by it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from app.bots.hints import Hint
from app.engine.game import Action, Seat, Title
from app.store.records import ChosenSet
from app.tables.table import LogLine

ViewT = TypeVar("ViewT")
CatalogT = TypeVar("CatalogT")


class Occupant(NamedTuple):
    """What anyone may know about the player in a seat."""

    id: str
    name: str
    bot: bool
    host: bool
    connected: bool
    stand_in: bool = False
    """The bot is playing for someone who can take the seat back."""


class SeatRequest(NamedTuple):
    asker: str
    seat: Seat
    check: str
    """Shown on both phones, so that a friend's request can be told from a stranger's."""
    may_approve: bool = False


class Offers(NamedTuple):
    """The seats to which a player may do each thing."""

    hand_to_bot: tuple[Seat, ...] = ()
    make_host: tuple[Seat, ...] = ()
    remove: tuple[Seat, ...] = ()


class Seating(NamedTuple):
    locked: bool = False
    timer: int | None = None
    requests: tuple[SeatRequest, ...] = ()
    offers: Offers = Offers()
    is_solo: bool = False
    hides_hands: bool = False
    is_role_kept: bool = False
    """This player will be the host again once they take their seat back."""


class Billing(NamedTuple):
    """How a game is announced. Unlike its `Title`, this can be a fragment's argument."""

    id: str
    name: str
    blurb: str
    art: str
    seats: range

    @classmethod
    def of(cls, title: Title) -> "Billing":
        return cls(title.id, title.name, title.blurb, title.art, title.seats)


class Lobby(NamedTuple):
    """It stands in for the view until the game starts."""

    title: Billing
    options: Hashable
    card_set: ChosenSet | None


@dataclass(slots=True, eq=False)
class Scene(Generic[ViewT, CatalogT]):
    """One moment of a table. Its screens all get the same object, so it can key what they share."""

    code: str
    version: int
    occupants: tuple[Occupant, ...]
    view: ViewT
    """The spectator's."""
    catalog: CatalogT
    log: Sequence[LogLine] = ()
    awaited: Sequence[Seat] = ()
    """The people, but not the bots, whom the game is waiting for."""
    is_replay: bool = False
    game: str = field(kw_only=True)
    """The title's id, for links to its rules."""

    @property
    def bots(self) -> tuple[Seat, ...]:
        return tuple([seat for seat, occupant in enumerate(self.occupants) if occupant.bot])


@dataclass(slots=True)
class Viewpoint(Generic[ViewT]):
    """What one screen adds to the scene."""

    seat: Seat | None
    view: ViewT
    actions: Sequence[Action] = ()
    seating: Seating = Seating()  # noqa: RUF009 (it is immutable)
    invitation: Hashable = None
    seconds_left: float | None = None
    hint: Hint | None = None
    rematch: str | None = None
    """This screen's address at the rematch, once there is one."""

    def require_seat(self) -> Seat:
        if self.seat is None:
            raise ValueError("A phone has a seat.")
        return self.seat
