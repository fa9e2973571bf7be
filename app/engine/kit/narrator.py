"""Events as lines of the log."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cache
from typing import Generic

from msgspec.structs import asdict

from app.engine.game import CatalogT, Event, LogEntry, StateT


class BaseNarrator(ABC, Generic[CatalogT, StateT]):
    def __init__(self, catalog: CatalogT, state: StateT) -> None:
        self.catalog, self.state = catalog, state

    @abstractmethod
    def what(self, event: Event) -> str:
        """Say what happened, in a sentence."""

    def why(self, event: Event) -> str:
        """Give its cause, if that needs saying."""
        return ""

    def entries(self, events: Iterable[Event]) -> list[LogEntry]:
        """An entry's kind is its event's class in snake case, and its facts are the fields."""
        return [
            LogEntry(_kind(type(event).__name__), self.what(event), self.why(event), asdict(event))
            for event in events
        ]


@cache
def _kind(class_name: str) -> str:
    return re.sub(r"\B([A-Z])", r"_\1", class_name).lower()
