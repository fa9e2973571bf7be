"""City Clash behind the Game protocol."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from msgspec import json

from app.engine.clash import deal, hidden, moves, scoring, tryouts
from app.engine.clash.analysis.analyst import ClashAnalyst
from app.engine.clash.cards.check import checked
from app.engine.clash.cards.kinds import CARD_RULES
from app.engine.clash.cards.schema import CardSet
from app.engine.clash.cards.terms import SEATS
from app.engine.clash.catalog import Catalog
from app.engine.clash.narration import narrate
from app.engine.clash.options import Options
from app.engine.clash.preview import preview
from app.engine.clash.recap import Recap, recap
from app.engine.clash.run import Position, Run
from app.engine.clash.state import FORMAT, State
from app.engine.clash.view import View, public_view, reveal
from app.engine.faults import parsed
from app.engine.game import (
    Action,
    Event,
    IllegalMoveError,
    LogEntry,
    Outcome,
    Preview,
    Seat,
    Title,
)
from app.engine.saves import require_format

DECODER = json.Decoder(State)


class Clash:
    def __init__(self, cards: CardSet) -> None:
        self.catalog = Catalog(cards)
        self.analyst = ClashAnalyst(self.catalog)
        self._cards = cards

    def __reduce__(self) -> tuple[type["Clash"], tuple[CardSet]]:
        """A worker process is sent the cards, since caches can't be pickled."""
        return Clash, (self._cards,)

    def setup(
        self, names: Sequence[str], options: Mapping[str, Any], seed: str
    ) -> tuple[State, list[Event]]:
        run = deal.setup(self.catalog, names, Options.model_validate(options), seed)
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
        _, tried = card
        run = tryouts.setup_for(
            self.catalog, names, Options.model_validate(options), seed, tried, tryout, staged
        )
        return run.state, run.events

    def waiting_for(self, state: State) -> tuple[Seat, ...]:
        return state.waiting_for

    def actions(self, state: State, seat: Seat) -> list[Action]:
        return moves.actions(Position(self.catalog, state), seat)

    def apply(self, state: State, seat: Seat, action_id: str) -> tuple[State, list[Event]]:
        run = moves.apply(self.catalog, state, seat, action_id)
        return run.state, run.events

    def call_off(self, state: State) -> tuple[State, list[Event]]:
        if state.phase == "over":
            raise IllegalMoveError("The game is over.")
        run = Run(self.catalog, state.copy())
        scoring.end(run, is_called_off=True)
        return run.state, run.events

    def preview(self, state: State, seat: Seat, action_id: str) -> Preview:
        return preview(Position(self.catalog, state), seat, action_id)

    def view(self, state: State, seat: Seat | None) -> View:
        public = public_view(Position(self.catalog, state))
        return public if seat is None else self.reveal(state, seat, public)

    def reveal(self, state: State, seat: Seat, public: View) -> View:
        return reveal(Position(self.catalog, state), seat, public)

    def narrate(self, state: State, events: Sequence[Event]) -> list[LogEntry]:
        return narrate(Position(self.catalog, state), events)

    def recap(self, state: State, log: Sequence[LogEntry]) -> Recap:
        return recap(len(state.monsters), log)

    def resample(self, state: State, seat: Seat, rng: Random) -> State:
        return hidden.resample(self.catalog, state, seat, rng)

    def redeal(self, state: State, seat: Seat, rng: Random) -> State:
        return hidden.redeal(state, seat, rng)

    def outcome(self, state: State) -> Outcome | None:
        return Outcome("over", state.round, winner=state.winner) if state.phase == "over" else None

    def save(self, state: State) -> bytes:
        return json.encode(state)

    def load(self, saved: bytes) -> State:
        require_format(saved, FORMAT)
        return DECODER.decode(saved)


CLASH = Title(
    id="clash",
    name="City Clash",
    blurb="Throw trains, tanks and each other across a city, and leave it wearing the crown.",
    art="hydra",
    folder="clash",
    content="clash",
    seats=SEATS,
    options=Options,
    cards=CARD_RULES,
    with_cards=lambda document: Clash(checked(document)),
    with_pinned_cards=lambda document: Clash(parsed(CardSet, document)),
    practice={"length": "short"},
    is_competitive=True,
)
