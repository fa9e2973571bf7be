"""Relic Rumble behind the Game protocol."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from msgspec import json
from msgspec.structs import replace

from app.engine.duel import deal, moves, offers
from app.engine.duel.analysis.analyst import DuelAnalyst
from app.engine.duel.cards.check import checked
from app.engine.duel.cards.kinds import CARDS, TRYOUTS
from app.engine.duel.cards.schema import CardSet
from app.engine.duel.catalog import Catalog
from app.engine.duel.narration import narrate
from app.engine.duel.options import Options
from app.engine.duel.preview import preview
from app.engine.duel.recap import Recap, recap
from app.engine.duel.state import FORMAT, State, rival_of
from app.engine.duel.turns import awaited
from app.engine.duel.view import View, reveal, view
from app.engine.faults import parsed
from app.engine.game import Action, Event, LogEntry, Outcome, Preview, Seat, Title
from app.engine.saves import require_format

DECODER = json.Decoder(State)


class Duel:
    def __init__(self, cards: CardSet) -> None:
        self.catalog = Catalog(cards)
        self.analyst = DuelAnalyst(self.catalog)
        self._cards = cards

    def __reduce__(self) -> tuple[type["Duel"], tuple[CardSet]]:
        """A worker process is sent the cards, since caches can't be pickled."""
        return Duel, (self._cards,)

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
        _, card_id = card
        if tryout not in TRYOUTS or card_id not in self.catalog.faces:
            raise ValueError(f"There is no way to try {card_id} by {tryout}.")
        run = deal.tryout(self.catalog, names, Options.model_validate(options), seed, card_id)
        return run.state, run.events

    def waiting_for(self, state: State) -> tuple[Seat, ...]:
        _, seat = awaited(self.catalog, state)
        return () if seat is None else (seat,)

    def actions(self, state: State, seat: Seat) -> list[Action]:
        return offers.actions(self.catalog, state, seat)

    def apply(self, state: State, seat: Seat, action_id: str) -> tuple[State, list[Event]]:
        action = moves.find(self.catalog, state, seat, action_id)
        run = moves.take(self.catalog, state, seat, action)
        return run.state, run.events

    def call_off(self, state: State) -> tuple[State, list[Event]]:
        run = moves.call_off(self.catalog, state)
        return run.state, run.events

    def preview(self, state: State, seat: Seat, action_id: str) -> Preview:
        return preview(self.catalog, state, seat, moves.find(self.catalog, state, seat, action_id))

    def view(self, state: State, seat: Seat | None) -> View:
        public = view(self.catalog, state)
        return public if seat is None else self.reveal(state, seat, public)

    def reveal(self, state: State, seat: Seat, public: View) -> View:
        return reveal(self.catalog, state, seat, public)

    def narrate(self, state: State, events: Sequence[Event]) -> list[LogEntry]:
        return narrate(self.catalog, state, events)

    def recap(self, state: State, log: Sequence[LogEntry]) -> Recap:
        return recap(log)

    def resample(self, state: State, seat: Seat, rng: Random) -> State:
        return deal.resample(self.catalog, state, seat, rng)

    def redeal(self, state: State, seat: Seat, rng: Random) -> State:
        """The hand is all that the rival can't know, besides the seed, which stays."""
        return replace(self.resample(state, rival_of(seat), rng), chance=state.copy().chance)

    def outcome(self, state: State) -> Outcome | None:
        return Outcome("over", state.turn, winner=state.winner) if state.ending else None

    def save(self, state: State) -> bytes:
        return json.encode(state)

    def load(self, saved: bytes) -> State:
        require_format(saved, FORMAT)
        return DECODER.decode(saved)


DUEL = Title(
    id="duel",
    name="Relic Rumble",
    blurb="Two teams of kaijus, falling artifacts and a crumbling arena. The last one up wins.",
    art="crystal-growth",
    folder="duel",
    content="duel",
    seats=range(2, 3),
    options=Options,
    cards=CARDS,
    with_cards=lambda document: Duel(checked(document)),
    with_pinned_cards=lambda document: Duel(parsed(CardSet, document)),
    practice={"teams": "half", "head_start": True},
    is_competitive=True,
)
