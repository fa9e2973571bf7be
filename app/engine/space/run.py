"""One move in progress."""

from app.engine.game import Event
from app.engine.space.catalog import Catalog
from app.engine.space.frames import Frame
from app.engine.space.state import State


class Run:
    """The state that a move is changing, with the cards and the events so far."""

    __slots__ = ("catalog", "events", "rehearsed", "state")

    def __init__(self, catalog: Catalog, state: State) -> None:
        self.catalog = catalog
        self.state = state
        self.events: list[Event] = []
        self.rehearsed = 0
        """Steps spent on trying out the order of triggers."""

    def next(self, *frames: Frame) -> None:
        """Resolve these frames, in this order, before anything that was already waiting."""
        self.state.agenda.extend(frames[::-1])

    def note(self, event: Event) -> None:
        self.events.append(event)
