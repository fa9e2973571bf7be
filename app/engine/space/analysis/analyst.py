"""The game's opinions, for bots, hints and the simulator."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from app.engine.game import MOMENT, Action, Analyst, Event, Mark, Seat, Strength, Trials
from app.engine.space import events as e
from app.engine.space.analysis import position
from app.engine.space.analysis.appraisal import Appraisal
from app.engine.space.analysis.reasons import reason
from app.engine.space.analysis.strength import KAIJUS, strength
from app.engine.space.catalog import Catalog
from app.engine.space.state import State


class SpaceAnalyst(Analyst[Catalog, State]):
    def __init__(self, catalog: Catalog) -> None:
        super().__init__(catalog)
        self._appraisals: dict[int, Appraisal] = {}

    def _appraisal(self, state: State) -> Appraisal:
        kaijus = len(state.kaijus)
        if kaijus not in self._appraisals:
            self._appraisals[kaijus] = Appraisal(self.catalog, kaijus)
        return self._appraisals[kaijus]

    def value(self, state: State, seat: Seat) -> float:
        return position.value(self.catalog, self._appraisal(state), state)

    def prospects(self, state: State, seat: Seat) -> float:
        return position.prospects(self.catalog, self._appraisal(state), state, seat)

    def reason(self, state: State, action: Action, trials: Trials, rivals: Sequence[Trials]) -> str:
        return reason(self.catalog, state, trials, rivals)

    @cached_property
    def _typical(self) -> Appraisal:
        return Appraisal(self.catalog, KAIJUS)

    def strength(self, card: str) -> Strength | None:
        return strength(self.catalog, self._typical, card)

    def dealt(self, state: State, seat: Seat) -> Iterator[Mark]:
        for kaiju in state.kaijus:
            yield from (("sheet", kaiju.sheet), ("stack", kaiju.left), ("stack", kaiju.right))
        yield from (("trait", trait) for trait in state.traits)

    def marks(self, events: Sequence[Event], seat: Seat) -> Iterator[Mark]:
        catalog = self.catalog
        for event in events:
            match event:
                case e.ChampionEntered():
                    yield "champion", event.champion
                case e.PlotDrawn():
                    yield "plot", event.plot
                case e.BossBeaten():
                    yield MOMENT, "the boss is beaten"
                case e.TokenBlocked():
                    yield MOMENT, "the boss saves a token"
                case e.ChampionDestroyed():
                    yield MOMENT, "a champion is destroyed"
                case e.Played(overdrive=True):
                    yield MOMENT, "an overdrive is played"
                case e.Played() if event.skill in catalog.backs.values():
                    yield MOMENT, "an unleashed back is played"
                case e.Transformed(form="unstable"):
                    yield MOMENT, "a kaiju becomes unstable"
                case e.MeltedDown():
                    yield MOMENT, "a kaiju melts down"
                case e.Triggered() | e.Prevented() if event.card in catalog.champion_cards:
                    yield MOMENT, "a champion's passive bites"
                case e.Damaged() if any(
                    card in catalog.champion_cards for card, _ in event.modifiers
                ):
                    yield MOMENT, "a champion's passive bites"
