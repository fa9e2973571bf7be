"""What a team means to do, in a game whose players act in any order."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from msgspec import Struct

from app.engine.game import Action, CatalogT, Seat, StateT


class Pencil(Struct, frozen=True):
    """A move that a player means to make."""

    seat: Seat
    action: Action
    moment: str
    """The game's own note, by which it later knows that the move has been made or is past."""
    answer: int | str | None = None
    """The value of the answer that they mean to give, if the move asks them something."""


class Step(Struct, frozen=True, kw_only=True):
    """A pencil that still stands. A game adds what its screens show of the result."""

    pencil: Pencil
    action: Action
    """The pencilled move as it is offered now."""
    after: Struct | None = None
    """The main figures of the view after it, if they are certain."""

    @property
    def seat(self) -> Seat:
        return self.pencil.seat


class Dropped(Struct, frozen=True):
    pencil: Pencil
    reason: str
    """An id, for the game's screens to put into words."""


class Forecast(Struct, frozen=True, kw_only=True):
    steps: tuple[Step, ...] = ()
    dropped: tuple[Dropped, ...] = ()
    """What others' moves have made impossible."""


class Advice(Struct, frozen=True):
    """One step moved, for a plainly better result."""

    seat: Seat
    goes_first: bool
    """Otherwise it goes last."""
    gain: int


class Combo(Struct, frozen=True):
    """A step that does more because of an earlier one."""

    set_up: Step
    pay_off: Step
    gain: int


class Forecaster(ABC, Generic[CatalogT, StateT]):
    """Its answers are shown to everyone, so none may depend on a secret."""

    def __init__(self, catalog: CatalogT) -> None:
        self.catalog = catalog

    @abstractmethod
    def intendable(self, state: StateT, seat: Seat) -> Sequence[Action]:
        """Return what the seat may do in this turn, even if a question has to be answered first."""

    @abstractmethod
    def pencil(self, state: StateT, seat: Seat, action: Action) -> Pencil: ...

    @abstractmethod
    def standing(self, state: StateT, pencil: Pencil) -> Action | None:
        """Return the pencilled move as it is offered now, unless it is made, past or impossible."""

    @abstractmethod
    def pencilled_answer(self, state: StateT, pencil: Pencil) -> Action | None:
        """Return it if the move has been made, and its question is open."""

    @abstractmethod
    def forecast(self, state: StateT, pencils: Sequence[Pencil]) -> Forecast: ...

    @abstractmethod
    def advice(self, state: StateT, pencils: Sequence[Pencil]) -> Advice | None: ...

    @abstractmethod
    def combo(self, state: StateT, pencils: Sequence[Pencil]) -> Combo | None:
        """Return the strongest."""
