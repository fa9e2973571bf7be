"""The game's opinions, for bots, hints and the simulator."""

from collections.abc import Iterator, Sequence

from app.engine.duel import events as e
from app.engine.duel.analysis import advice
from app.engine.duel.analysis.outlook import Outlook
from app.engine.duel.analysis.ratings import Rater
from app.engine.duel.analysis.worth import Worths
from app.engine.duel.catalog import Catalog
from app.engine.duel.state import State
from app.engine.game import (
    GOING_FIRST,
    MOMENT,
    Action,
    Analyst,
    Event,
    Mark,
    Seat,
    Strength,
    Trials,
)


class DuelAnalyst(Analyst[Catalog, State]):
    def __init__(self, catalog: Catalog) -> None:
        super().__init__(catalog)
        self._worths = Worths(catalog)

    def value(self, state: State, seat: Seat) -> float:
        return Outlook(self.catalog, self._worths, state, seat).value()

    def ratings(self, state: State, seat: Seat, actions: Sequence[Action]) -> list[float]:
        return list(map(Rater(self.catalog, self._worths, state, seat).rate, actions))

    def reason(self, state: State, action: Action, trials: Trials, rivals: Sequence[Trials]) -> str:
        return advice.reason(self.catalog, self._worths, state, action)

    def strength(self, card: str) -> Strength | None:
        return Strength({"": self._worths.of[card]}) if card in self._worths.of else None

    def dealt(self, state: State, seat: Seat) -> Iterator[Mark]:
        if state.first == seat:
            yield GOING_FIRST
        for card in state.sides[seat].hand:
            yield self.catalog.deck_of[card], card

    def marks(self, events: Sequence[Event], seat: Seat) -> Iterator[Mark]:
        """A card counts once it is shown, since no event names it before."""
        for event in events:
            match event:
                case e.Equipped() | e.Played() if event.seat == seat:
                    yield self.catalog.deck_of[event.card], event.card
                case e.Crumbled():
                    yield MOMENT, "the edge crumbled"
