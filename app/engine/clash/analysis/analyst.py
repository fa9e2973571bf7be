"""The game's opinions, for bots, hints and the simulator."""

from collections.abc import Iterator, Sequence

from app.engine.clash import events as e
from app.engine.clash import scoring
from app.engine.clash.analysis import answers
from app.engine.clash.analysis.card_stats import CardStats
from app.engine.clash.analysis.prices import Prices
from app.engine.clash.analysis.reasons import reason
from app.engine.clash.analysis.survey import Survey
from app.engine.clash.analysis.turn import Turn
from app.engine.clash.catalog import Catalog
from app.engine.clash.run import Position
from app.engine.clash.state import State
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


class ClashAnalyst(Analyst[Catalog, State]):
    def __init__(self, catalog: Catalog) -> None:
        super().__init__(catalog)
        self.stats = CardStats(catalog)

    def value(self, state: State, seat: Seat) -> float:
        at = Position(self.catalog, state)
        return scoring.score(at, seat) - max(scoring.score(at, s) for s in state.rivals(seat))

    def ratings(self, state: State, seat: Seat, actions: Sequence[Action]) -> list[float]:
        """Rate by expectation, so every guess at the hidden cards gives the same ratings."""
        if state.phase == "choosing":
            # Hints always guess with the same luck, so the seat and the crown vary their pick.
            pick = (state.copy().chance.below(len(actions)) + seat + state.king) % len(actions)
            return [float(index == pick) for index in range(len(actions))]
        survey = Survey(self.stats, state, seat)
        if question := state.question:
            frames = answers.frames_after(survey, question, actions)
            if not isinstance(question, answers.AIMED):
                return [answers.rating(survey, frame) for frame in frames]
            turn = Turn(survey)
            return [turn.rating(turn.answer(frame)) for frame in frames]
        if state.phase == "refresh":
            return [answers.refresh(survey, answers.discards_of(action)) for action in actions]
        turn = Turn(survey)
        return [turn.rating(move) for move in turn.moves(actions)]

    def reason(self, state: State, action: Action, trials: Trials, rivals: Sequence[Trials]) -> str:
        return reason(self.stats, state, action)

    def strength(self, card: str) -> Strength | None:
        """In mid-game, with the energy to pay for it."""
        if (held := self.catalog.cards.get(card)) is None:
            return None
        prices = Prices(self.stats, held.monster, players=3, rounds_left=3)
        return Strength({"": prices.card(card, max(held.cost, self.catalog.sheet.start_energy))})

    def dealt(self, state: State, seat: Seat) -> Iterator[Mark]:
        yield from (("event", event) for event in state.events)
        if state.king == seat:
            yield GOING_FIRST

    def marks(self, events: Sequence[Event], seat: Seat) -> Iterator[Mark]:
        for event in events:
            match event:
                case e.MonsterChosen() if event.seat == seat:
                    yield "monster", event.monster
                case e.Played() | e.Defended() if event.seat == seat:
                    yield "card", event.card
                case e.BarrageFired() if event.seat == seat:
                    yield MOMENT, "a barrage"
