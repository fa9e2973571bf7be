"""A table's shared plan: the pencils in their order, their forecast, and friends' suggestions.

All of it is made of signals, which are never stored and change no version.
"""

import time
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from msgspec import Struct

from app.engine.game import Action, Seat
from app.engine.plans import Advice, Forecast, Forecaster, Pencil
from app.tables.errors import NotNowError
from app.tables.logs import logging_errors
from app.tables.table import Table

PENCIL, SUGGESTION = "pencil {}", "suggestion {}"
"""The keys of a seat's own pencil, and of the last one that was suggested to it."""


class Signal(Struct, frozen=True, array_like=True):
    """The last thing said under a key. Servers agree on it by keeping the latest."""

    at: int
    pencil: Pencil | None
    rank: float | None = None
    """The lowest goes first."""
    by: Seat | None = None
    """Who suggested it."""
    waits: bool = False
    """It is a bot's, which lets a person who is undecided go ahead."""


Signals: TypeAlias = Mapping[str, Signal]


class Suggestion(NamedTuple):
    by: Seat
    action: Action


class PlanView(NamedTuple):
    """All that anyone may know of the plan. The last three are by seat."""

    forecast: Any = None
    advice: Advice | None = None
    suggestions: Mapping[Seat, Suggestion] = {}
    answers: Mapping[Seat, Action] = {}
    ranks: Mapping[Seat, float] = {}


class Plan:
    """The signals as they stand at one version. Each part is worked out once, if it is wanted."""

    def __init__(self, table: Table, signals: Signals) -> None:
        self.table, self.signals = table, signals
        match = table.match
        self._forecaster = match.game.forecaster if match else None
        self.state: Any = match.state if match else None
        """Holds every secret, so it is for `app.tables` alone."""

    @property
    def forecaster(self) -> Forecaster[Any, Any]:
        if self._forecaster is None:
            raise NotNowError("There is no turn to plan together here.")
        return self._forecaster

    @cached_property
    def pencils(self) -> list[Pencil]:
        """In order, including any that are made or past."""
        seats = sorted(range(len(self.table.players)), key=self.rank_of) if self.signals else ()
        return [pencil for seat in seats if (pencil := self._pencil(PENCIL, seat))]

    @cached_property
    def order(self) -> list[Seat]:
        """The seats whose pencils stand."""
        return [p.seat for p in self.pencils if self.forecaster.standing(self.state, p)]

    @cached_property
    def forecast(self) -> Forecast | None:
        if self.pencils:
            with logging_errors("a forecast failed", self.table.code):  # The game must go on.
                forecast = self.forecaster.forecast(self.state, self.pencils)
                return forecast if forecast.steps or forecast.dropped else None
        return None

    @cached_property
    def advice(self) -> Advice | None:
        if len(self.order) > 1:
            with logging_errors("a forecast failed", self.table.code):
                return self.forecaster.advice(self.state, self.pencils)
        return None

    def view(self) -> PlanView:
        seats = range(len(self.table.players)) if self.signals else ()
        return PlanView(
            self.forecast,
            self.advice,
            {seat: found for seat in seats if (found := self.suggestion_for(seat))},
            {seat: answer for seat in seats if (answer := self.answer_for(seat))},
            {seat: self.rank_of(seat) for seat in seats},
        )

    def rank_of(self, seat: Seat) -> float:
        signal = self.signals.get(PENCIL.format(seat))
        return signal.rank or 0 if signal else 0

    def is_waiting_bot(self, seat: Seat) -> bool:
        return self.table.players[seat].bot and self.signals[PENCIL.format(seat)].waits

    def rank_after(self, seat: Seat, ahead: Sequence[Seat]) -> float:
        """Return a rank behind these seats of the order, and before the rest."""
        before = [self.rank_of(other) for other in ahead if other != seat]
        behind = [self.rank_of(other) for other in self.order if other not in (seat, *ahead)]
        if before and behind:
            return (before[-1] + behind[0]) / 2
        # Clear of pencils that an undo may bring back, and of another server's at this moment.
        used = [0, *(signal.rank or 0 for signal in self.signals.values())]
        return (min(used) - 1 if behind else max(used) + 1) + seat / 100

    def intendable(self, seat: Seat) -> tuple[Action, ...]:
        return tuple(self._forecaster.intendable(self.state, seat)) if self._forecaster else ()

    def suggestion_for(self, seat: Seat) -> Suggestion | None:
        pencil = self._pencil(SUGGESTION, seat)
        if not pencil or not (action := self.forecaster.standing(self.state, pencil)):
            return None
        by = self.signals[SUGGESTION.format(seat)].by
        return None if by is None else Suggestion(by, action)

    def answer_for(self, seat: Seat) -> Action | None:
        """The answer that the seat pencilled to the question that it is now asked."""
        pencil = self._pencil(PENCIL, seat)
        return self.forecaster.pencilled_answer(self.state, pencil) if pencil else None

    def saying(
        self,
        key: str,
        pencil: Pencil | None,
        rank: float | None = None,
        by: Seat | None = None,
        *,
        waits: bool = False,
    ) -> dict[str, Signal]:
        """Return a signal that replaces the last, even if that came from a faster clock."""
        last = self.signals.get(key)
        at = max(time.time_ns(), last.at + 1 if last else 0)
        return {key: Signal(at, pencil, rank, by, waits)}

    def _pencil(self, key: str, seat: Seat) -> Pencil | None:
        signal = self.signals.get(key.format(seat)) if self.signals else None
        return signal.pencil if signal else None
