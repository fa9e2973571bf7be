"""A move in progress."""

from collections.abc import Callable
from typing import Generic, Self, TypeVarTuple

from app.engine.game import CatalogT, Event, StateT

Args = TypeVarTuple("Args")


class GameOver(Exception):  # noqa: N818 (it is no error)
    """Stops a move at the moment that the game ends."""


class BaseRun(Generic[CatalogT, StateT]):
    """The state that a move is changing, with the cards and the events so far."""

    def __init__(self, catalog: CatalogT, state: StateT) -> None:
        self.catalog, self.state = catalog, state
        self.events: list[Event] = []
        self.tell = self.events.append

    @classmethod
    def on_copy(
        cls, catalog: CatalogT, before: StateT, step: Callable[[Self, *Args], None], *args: *Args
    ) -> Self:
        """Take a step on a copy of the state, up to its end or the game's."""
        run = cls(catalog, before.copy())
        try:  # noqa: SIM105 (every move comes this way, and `suppress` is slower)
            step(run, *args)
        except GameOver:
            pass
        return run
