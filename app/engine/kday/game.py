"""K-Day behind the Game protocol."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from msgspec import json

from app.engine.chance import Chance
from app.engine.faults import parsed
from app.engine.game import Action, Event, LogEntry, Outcome, Preview, Seat, Title
from app.engine.kday import deal, moves
from app.engine.kday.analysis.analyst import KDayAnalyst
from app.engine.kday.cards.check import checked
from app.engine.kday.cards.kinds import JAPAN_CARDS, PACIFIC_CARDS, PLAY
from app.engine.kday.cards.schema import CardSet, JapanSet, PacificSet
from app.engine.kday.catalog import Catalog
from app.engine.kday.narration import narrate
from app.engine.kday.options import JapanOptions, Options, PacificOptions
from app.engine.kday.preview import preview
from app.engine.kday.recap import Recap, recap
from app.engine.kday.state import FORMAT, State
from app.engine.kday.view import View, view
from app.engine.saves import require_format

DECODER = json.Decoder(State)


class KDay:
    def __init__(self, cards: CardSet) -> None:
        self.catalog = Catalog(cards)
        self.analyst = KDayAnalyst(self.catalog)
        self._options: type[Options] = PacificOptions if self.catalog.is_pacific else JapanOptions

    def setup(
        self, names: Sequence[str], options: Mapping[str, Any], seed: str
    ) -> tuple[State, list[Event]]:
        run = deal.setup(self.catalog, names[0], self._options.model_validate(options), seed)
        return run.state, run.events

    def setup_for(
        self,
        names: Sequence[str],
        options: Mapping[str, Any],
        seed: str,
        card: tuple[str, str],
        tryout: str,
        staged: bool = True,
    ) -> tuple[State, list[Event]]:
        _, card_id = card
        if tryout not in PLAY or card_id not in (*self.catalog.names, self.catalog.sheet.id):
            raise ValueError(f"There is no way to try {card_id} by {tryout}.")
        run = deal.setup(
            self.catalog, names[0], self._options.model_validate(options), seed, card_id
        )
        return run.state, run.events

    def waiting_for(self, state: State) -> tuple[Seat, ...]:
        return () if state.ending else (0,)

    def actions(self, state: State, seat: Seat) -> list[Action]:
        return moves.actions(self.catalog, state)

    def apply(self, state: State, seat: Seat, action_id: str) -> tuple[State, list[Event]]:
        run = moves.apply(self.catalog, state, action_id)
        return run.state, run.events

    def call_off(self, state: State) -> tuple[State, list[Event]]:
        run = moves.call_off(self.catalog, state)
        return run.state, run.events

    def preview(self, state: State, seat: Seat, action_id: str) -> Preview:
        return preview(self.catalog, state, action_id)

    def view(self, state: State, seat: Seat | None) -> View:
        return view(self.catalog, state)

    def reveal(self, state: State, seat: Seat, public: View) -> View:
        return public

    def narrate(self, state: State, events: Sequence[Event]) -> list[LogEntry]:
        return narrate(self.catalog, state, events)

    def recap(self, state: State, log: Sequence[LogEntry]) -> Recap:
        return recap(log)

    def resample(self, state: State, seat: Seat, rng: Random) -> State:
        guess = state.copy()
        guess.chance = Chance.guessed(rng)
        return guess

    def outcome(self, state: State) -> Outcome | None:
        if state.ending is None:
            return None
        return Outcome("won" if state.ending == "won" else "lost", state.day, state.points)

    def save(self, state: State) -> bytes:
        return json.encode(state)

    def load(self, saved: bytes) -> State:
        require_format(saved, FORMAT)
        return DECODER.decode(saved)


KDAY = Title(
    id="kday",
    name="K-Day",
    blurb="Fourteen days, six dice and one monster against Japan and its guardians.",
    art="dinosaur-rex",
    folder="kday",
    content="kday",
    seats=range(1, 2),
    options=JapanOptions,
    cards=JAPAN_CARDS,
    with_cards=lambda document: KDay(checked(JapanSet, document)),
    with_pinned_cards=lambda document: KDay(parsed(JapanSet, document)),
)
PACIFIC = Title(
    id="kday-pacific",
    name="K-Day: Pacific",
    blurb="Rise from the Breach, break the walls and outwit the hunter mechs.",
    art="fish-monster",
    folder="kday",
    content="kday-pacific",
    seats=range(1, 2),
    options=PacificOptions,
    cards=PACIFIC_CARDS,
    with_cards=lambda document: KDay(checked(PacificSet, document)),
    with_pinned_cards=lambda document: KDay(parsed(PacificSet, document)),
)
