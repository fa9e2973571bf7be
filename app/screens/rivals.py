"""What the head-to-head games' screens share: a board and a hand to tap, and an ending."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import Any, TypeVar

from app.engine.game import Action, Kind
from app.screens.protocol import CatalogT, Scene, Viewer, ViewT
from app.tables.table import LogLine

EARLIER_LINES = 6


class RivalScene(Scene[ViewT, CatalogT], ABC):
    """Its view has a `winner`."""

    @property
    @abstractmethod
    def headline(self) -> str:
        """What the table is waiting for, or how the game ended."""

    @property
    @abstractmethod
    def story(self) -> str:
        """How the ending came about."""

    @property
    def just_now(self) -> tuple[LogLine, ...]:
        return self.latest(len(self.newest_move) + EARLIER_LINES)


RivalSceneT = TypeVar("RivalSceneT", bound=RivalScene[Any, Any])


class RivalViewer(Viewer[RivalSceneT, ViewT], ABC):
    @property
    def ending(self) -> str:
        return "rivals/ending.html"

    @property
    @abstractmethod
    def step(self) -> str:
        """The name of the decision, for tips and buzzes."""

    @property
    @abstractmethod
    def instruction(self) -> str:
        """What to do, or whom to wait for."""

    @property
    def taps_in_any_order(self) -> bool:
        """Whether an action's taps are a selection rather than a sequence."""
        return False

    @property
    def can_tap(self) -> bool:
        return self.seat is not None and self.scene.status == "playing"

    @cached_property
    def moves(self) -> tuple[Action, ...]:
        return tuple([action for action in self.actions if action.kind is not Kind.UNDO])

    @property
    def buttons(self) -> tuple[Action, ...]:
        return tuple([action for action in self.moves if not action.taps])

    @cached_property
    def tapped_moves(self) -> tuple[tuple[str, str, tuple[str, ...]], ...]:
        return tuple([(move.id, move.label, move.taps) for move in self.moves if move.taps])
