"""The move behind a preview. It is made by the real rules, on a state whose secrets are guessed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Any, Generic, TypeVar

from app.engine.chance import Chance
from app.engine.game import CatalogT, Event, LogEntry, Preview, Seat, StateT
from app.engine.kit.narrator import BaseNarrator
from app.engine.kit.run import BaseRun

RunT = TypeVar("RunT", bound=BaseRun[Any, Any])
MoveT = TypeVar("MoveT")


@dataclass
class DryRun(Generic[CatalogT, StateT, RunT, MoveT]):
    """All that a game's preview is given. The true state can't be reached from it."""

    catalog: CatalogT
    before: StateT
    seat: Seat
    move: MoveT
    play: Callable[[StateT], RunT]
    """Make the move on a copy of this state."""
    narrator: Callable[[CatalogT, StateT], BaseNarrator[CatalogT, StateT]]

    @cached_property
    def run(self) -> RunT:
        return self.play(self.before)

    @cached_property
    def certain(self) -> list[Event]:
        return until_fork(self.run.events)

    @property
    def uncertain(self) -> list[Event]:
        """The first event that forks, and all after it. They show just one way that it can go."""
        return self.run.events[len(self.certain) :]

    def told(self, events: Sequence[Event]) -> tuple[LogEntry, ...]:
        return tuple(self.narrator(self.catalog, self.run.state).entries(events))


def until_fork(events: Sequence[Event]) -> list[Event]:
    return list(takewhile(lambda event: not event.forks, events))


def plain_preview(dry: DryRun[Any, Any, Any, Any]) -> Preview:
    return Preview(dry.told(dry.certain), then="Chance decides the rest." if dry.uncertain else "")


class LoadedDice(Chance):
    """Rolls `dice` in order, and `then` ever after, to find out what each result would do."""

    dice: tuple[int, ...] = ()
    then: int = 6

    def roll(self) -> int:
        pips, self.dice = (*self.dice, self.then)[0], self.dice[1:]
        return pips
