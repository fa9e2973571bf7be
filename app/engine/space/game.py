"""Kaijus from Space! behind the Game protocol."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from msgspec import json

from app.engine.faults import parsed
from app.engine.game import Action, Event, LogEntry, Outcome, Preview, Seat, Title
from app.engine.saves import require_format
from app.engine.space import deal, moves, sandbox
from app.engine.space.analysis.analyst import SpaceAnalyst
from app.engine.space.cards.check import checked
from app.engine.space.cards.kinds import CARD_RULES
from app.engine.space.cards.schema import CardSet
from app.engine.space.catalog import Catalog
from app.engine.space.narration import narrate
from app.engine.space.options import Options
from app.engine.space.preview import preview
from app.engine.space.recap import Recap, recap
from app.engine.space.state import FORMAT, State
from app.engine.space.view import View, public_view, reveal

DECODER = json.Decoder(State)


class Space:
    def __init__(self, cards: CardSet) -> None:
        self.catalog = Catalog(cards)
        self.analyst = SpaceAnalyst(self.catalog)

    def setup(
        self, names: Sequence[str], options: Mapping[str, Any], seed: str
    ) -> tuple[State, list[Event]]:
        return deal.setup(self.catalog, names, Options.model_validate(options), seed)

    def setup_for(
        self,
        names: Sequence[str],
        options: Mapping[str, Any],
        seed: str,
        card: tuple[str, str],
        tryout: str,
        staged: bool = True,
    ) -> tuple[State, list[Event]]:
        chosen = Options.model_validate(options)
        return sandbox.setup_for(self.catalog, names, chosen, seed, card, tryout, staged)

    def waiting_for(self, state: State) -> tuple[Seat, ...]:
        return state.waiting

    def actions(self, state: State, seat: Seat) -> list[Action]:
        return moves.actions(self.catalog, state, seat)

    def apply(self, state: State, seat: Seat, action_id: str) -> tuple[State, list[Event]]:
        return moves.apply(self.catalog, state, seat, action_id)

    def call_off(self, state: State) -> tuple[State, list[Event]]:
        return moves.call_off(state)

    def preview(self, state: State, seat: Seat, action_id: str) -> Preview:
        return preview(self.catalog, state, seat, action_id)

    def view(self, state: State, seat: Seat | None) -> View:
        public = public_view(self.catalog, state)
        return public if seat is None else reveal(state, seat, public)

    def reveal(self, state: State, seat: Seat, public: View) -> View:
        return reveal(state, seat, public)

    def narrate(self, state: State, events: Sequence[Event]) -> list[LogEntry]:
        return narrate(self.catalog, state, events)

    def recap(self, state: State, log: Sequence[LogEntry]) -> Recap:
        return recap(state, log)

    def resample(self, state: State, seat: Seat, rng: Random) -> State:
        return deal.resample(state, seat, rng)

    def outcome(self, state: State) -> Outcome | None:
        if state.status == "playing":
            return None
        return Outcome(state.status, state.round, is_stalemate=state.stalemate is not None)

    def save(self, state: State) -> bytes:
        return json.encode(state)

    def load(self, saved: bytes) -> State:
        require_format(saved, FORMAT)
        return DECODER.decode(saved)


SPACE = Title(
    id="space",
    name="Kaijus from Space!",
    blurb="Be a monster. Flatten the city. Try not to melt down.",
    art="dinosaur-rex",
    folder="space",
    content="",
    seats=range(2, 6),
    options=Options,
    cards=CARD_RULES,
    with_cards=lambda document: Space(checked(document)),
    with_pinned_cards=lambda document: Space(parsed(CardSet, document)),
    practice={"difficulty": "easy", "tokens_needed": 2},
)
