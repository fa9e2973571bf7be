"""One move in progress."""

from app.engine.kit.run import BaseRun
from app.engine.space.catalog import Catalog
from app.engine.space.frames import Frame
from app.engine.space.state import State


class Run(BaseRun[Catalog, State]):
    trial_steps = 0
    """Steps spent on trying out the order of triggers."""

    def next(self, *frames: Frame) -> None:
        """Resolve these frames, in this order, before anything that was already waiting."""
        self.state.agenda.extend(frames[::-1])
