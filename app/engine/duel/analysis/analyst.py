"""The game's opinions, behind the Analyst protocol."""

from collections.abc import Iterator, Sequence

from app.engine.duel import events as e
from app.engine.duel.catalog import Catalog
from app.engine.duel.state import State
from app.engine.game import MOMENT, Action, Event, Mark, Seat, Trials


class DuelAnalyst:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog

    def value(self, state: State, seat: Seat) -> float:
        return sum(piece.dice if piece.seat == seat else -piece.dice for piece in state.pieces)

    def ratings(self, state: State, seat: Seat, actions: Sequence[Action]) -> list[float]:
        return [float(":attack:" in action.id) for action in actions]

    def prospects(self, state: State, seat: Seat) -> float:
        return 0

    def reason(self, state: State, action: Action, trials: Trials, rivals: Sequence[Trials]) -> str:
        return "It is as good as any."

    def dealt(self, state: State, seat: Seat) -> Iterator[Mark]:
        if state.first == seat:
            yield MOMENT, "going first"
        for card in state.sides[seat].hand:
            yield self._catalog.deck_of[card], card

    def marks(self, events: Sequence[Event], seat: Seat) -> Iterator[Mark]:
        """A card counts once it is shown, since no event names it before."""
        for event in events:
            match event:
                case e.Equipped() | e.Played() if event.seat == seat:
                    yield self._catalog.deck_of[event.card], event.card
                case e.Crumbled():
                    yield MOMENT, "the edge crumbled"
