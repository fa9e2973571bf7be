"""City Clash behind the Analyst protocol."""

from collections.abc import Iterator, Sequence

from app.engine.clash import events as e
from app.engine.clash import scoring
from app.engine.clash.box import Box
from app.engine.clash.run import Position
from app.engine.clash.state import State
from app.engine.game import MOMENT, Action, Event, Kind, Mark, Seat, Trials


class ClashAnalyst:
    def __init__(self, box: Box) -> None:
        self.box = box

    def value(self, state: State, seat: Seat) -> float:
        at = Position(self.box, state)
        return scoring.score(at, seat) - max(scoring.score(at, s) for s in state.rivals(seat))

    def ratings(self, state: State, seat: Seat, actions: Sequence[Action]) -> list[float]:
        at = Position(self.box, state)
        return [_rating(at, seat, action) for action in actions]

    def prospects(self, state: State, seat: Seat) -> float:
        return 0

    def reason(self, state: State, action: Action, trials: Trials, rivals: Sequence[Trials]) -> str:
        if action.kind is Kind.PASS:
            return "Nothing in your hand does better."
        return "It keeps up the pressure on your rivals."

    def dealt(self, state: State, seat: Seat) -> Iterator[Mark]:
        yield from (("event", event) for event in state.events)
        if state.king == seat:
            yield MOMENT, "going first"

    def marks(self, events: Sequence[Event], seat: Seat) -> Iterator[Mark]:
        for event in events:
            match event:
                case e.MonsterChosen() if event.seat == seat:
                    yield "monster", event.monster
                case e.Played() | e.Defended() if event.seat == seat:
                    yield "card", event.card
                case e.BarrageFired() if event.seat == seat:
                    yield MOMENT, "a barrage"


def _rating(at: Position, seat: Seat, action: Action) -> float:
    """Damage comes before a throw, that before any other card, and a move only to close in."""
    if action.kind is Kind.PASS:
        return 0
    if ":damage:" in action.id:
        return 4
    if ":throw:" in action.id:
        return 3 if " at " in action.label else 1
    if ":move:" in action.id:
        rivals = [at.monsters[rival].space for rival in at.state.rivals(seat)]
        here, there = at.monsters[seat].space, action.id.rpartition(":")[2]
        before, after = (min(at.city.distance(s, rival) for rival in rivals) for s in (here, there))
        return (before - after) / 2 - 0.1
    return 2 if action.card else len(action.taps) / 10
