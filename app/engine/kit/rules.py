"""A game is declared as `Rules`, a record of plain functions. `BoundGame` makes a `Game` of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any, Generic, NamedTuple

from msgspec import Struct, json
from msgspec.structs import fields
from pydantic import BaseModel

from app.engine.chance import Chance
from app.engine.faults import checked, parsed
from app.engine.game import (
    Action,
    Analyst,
    CardDocument,
    Event,
    Game,
    IllegalMoveError,
    LogEntry,
    Outcome,
    Preview,
    Seat,
    Title,
)
from app.engine.kit.dry_run import DryRun, MoveT, RunT, plain_preview
from app.engine.kit.narrator import BaseNarrator
from app.engine.kit.refusals import GAME_OVER, NO_SUCH_MOVE, why_stale
from app.engine.kit.run import CatalogT, StateT
from app.engine.saves import format_of, require_format


class Tryout(NamedTuple):
    """A card to bring into play at once. See `Game.setup_for`."""

    card: Any
    way: str
    staged: bool


class PlainRecap(Struct, frozen=True):
    log: tuple[LogEntry, ...]


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[CatalogT, StateT, RunT, MoveT]):
    """Each function does the part of `Game`'s method of that name that is the game's own.

    None may be a lambda, since worker processes are sent them.
    """

    catalog: Callable[[Any], CatalogT]
    """Index a card set."""
    state: type[StateT]
    run: type[RunT]
    narrator: Callable[[CatalogT, StateT], BaseNarrator[CatalogT, StateT]]
    analyst: Callable[[CatalogT], Analyst[CatalogT, StateT]]

    setup: Callable[[CatalogT, Sequence[str], Any, str], RunT]
    """Takes the players' names, the title's options and the seed."""
    waiting_for: Callable[[CatalogT, StateT], Sequence[Seat]]
    actions: Callable[[CatalogT, StateT, Seat], Sequence[Action]]
    take: Callable[[RunT, Seat, MoveT], None]
    """Make a legal move, and run on to the next decision. It is an `Action`, or else `find`'s."""
    call_off: Callable[[RunT], None]
    outcome: Callable[[StateT], Outcome | None]
    view: Callable[[CatalogT, StateT], Struct]
    """What a spectator sees."""

    reveal: Callable[[CatalogT, StateT, Seat, Any], Struct] | None = None
    """Without it, a seat sees what a spectator does."""
    resample: Callable[[CatalogT, StateT, Seat, Random], None] | None = None
    """Shuffle, in place, what the seat can't know. Without it, the seed is the only secret."""
    redeal: Callable[[CatalogT, StateT, Seat, Random], None] | None = None
    """Deal the seat a new hand, in place. With it, the game `HidesHands`."""
    find: Callable[[CatalogT, StateT, Seat, str], MoveT | None] | None = None
    """Return the move that an id stands for, where that is quicker than listing every action."""
    refusal: Callable[[CatalogT, StateT, Seat, str], str] | None = None
    """Say why an id is not among the seat's actions, in a game that isn't over."""
    preview: Callable[[DryRun[CatalogT, StateT, RunT, MoveT]], Preview] = plain_preview
    setup_for: Callable[[CatalogT, Sequence[str], Any, str, Tryout], RunT] | None = None
    """Without it, a card is tried in an ordinary game."""
    recap: Callable[[StateT, Sequence[LogEntry]], Struct] | None = None
    """Without it, the recap is the whole log."""
    upgrade: Callable[[dict[str, Any]], dict[str, Any]] | None = None
    """Turn the JSON of a save in any older format into the present one. The kit renumbers it."""

    def bind(self, title: Title, document: CardDocument, *, check: bool) -> Game[StateT]:
        cards = checked(title.cards, document) if check else parsed(title.cards.schema, document)
        return (GameWithHands if self.redeal else BoundGame)(self, title, cards)


class BoundGame(Generic[StateT]):
    def __init__(self, rules: Rules[Any, StateT, Any, Any], title: Title, cards: BaseModel) -> None:
        self._rules, self._title, self._cards = rules, title, cards
        self.catalog = rules.catalog(cards)
        self.analyst = rules.analyst(self.catalog)
        self._decoder = json.Decoder(rules.state)
        self._format = next(each.default for each in fields(rules.state) if each.name == "format")

    def __reduce__(self) -> tuple[object, ...]:
        """A worker process binds the cards again, since caches can't be pickled."""
        return type(self), (self._rules, self._title, self._cards)

    def setup(
        self, names: Sequence[str], options: Mapping[str, Any], seed: str
    ) -> tuple[StateT, list[Event]]:
        chosen = self._title.options.model_validate(options)
        run = self._rules.setup(self.catalog, names, chosen, seed)
        return run.state, run.events

    def setup_for(
        self,
        names: Sequence[str],
        options: Mapping[str, Any],
        seed: str,
        card: tuple[str, str],
        tryout: str,
        staged: bool = True,
    ) -> tuple[StateT, list[Event]]:
        kinds = self._title.cards
        members = kinds.members(self._cards)
        found = next((each for kind, each in members if (kind.id, each.id) == card), None)
        if found is None or tryout not in kinds.face(found).tryouts:
            raise ValueError(
                f"The set has no {card[0]} `{card[1]}` that can be tried as `{tryout}`."
            )
        if self._rules.setup_for is None:
            return self.setup(names, options, seed)
        chosen, tried = self._title.options.model_validate(options), Tryout(found, tryout, staged)
        run = self._rules.setup_for(self.catalog, names, chosen, seed, tried)
        return run.state, run.events

    def waiting_for(self, state: StateT) -> Sequence[Seat]:
        return self._rules.waiting_for(self.catalog, state)

    def actions(self, state: StateT, seat: Seat) -> Sequence[Action]:
        return self._rules.actions(self.catalog, state, seat)

    def apply(self, state: StateT, seat: Seat, action_id: str) -> tuple[StateT, list[Event]]:
        run = self._play(seat, self._find(state, seat, action_id), state)
        return run.state, run.events

    def call_off(self, state: StateT) -> tuple[StateT, list[Event]]:
        if self.outcome(state):
            raise IllegalMoveError(GAME_OVER)
        run = self._rules.run.on_copy(self.catalog, state, self._rules.call_off)
        return run.state, run.events

    def preview(self, state: StateT, seat: Seat, action_id: str) -> Preview:
        guess = self.resample(state, seat, Random(0))
        move = self._find(guess, seat, action_id)
        play = partial(self._play, seat, move)
        dry = DryRun(self.catalog, guess, seat, move, play, self._rules.narrator)
        return self._rules.preview(dry)

    def view(self, state: StateT, seat: Seat | None) -> Struct:
        public = self._rules.view(self.catalog, state)
        return public if seat is None else self.reveal(state, seat, public)

    def reveal(self, state: StateT, seat: Seat, public: Struct) -> Struct:
        reveal = self._rules.reveal
        return reveal(self.catalog, state, seat, public) if reveal else public

    def narrate(self, state: StateT, events: Sequence[Event]) -> list[LogEntry]:
        return self._rules.narrator(self.catalog, state).entries(events)

    def recap(self, state: StateT, log: Sequence[LogEntry]) -> Struct:
        return self._rules.recap(state, log) if self._rules.recap else PlainRecap(tuple(log))

    def resample(self, state: StateT, seat: Seat, rng: Random) -> StateT:
        guess = state.copy()
        guess.chance = Chance.guessed(rng)
        if self._rules.resample:
            self._rules.resample(self.catalog, guess, seat, rng)
        return guess

    def outcome(self, state: StateT) -> Outcome | None:
        return self._rules.outcome(state)

    def save(self, state: StateT) -> bytes:
        return json.encode(state)

    def load(self, saved: bytes) -> StateT:
        if self._rules.upgrade and format_of(saved) < self._format:
            saved = json.encode(self._rules.upgrade(json.decode(saved)) | {"format": self._format})
        require_format(saved, self._format)
        return self._decoder.decode(saved)

    def _find(self, state: StateT, seat: Seat, action_id: str) -> object:
        """Return the move that an id stands for, or raise `IllegalMoveError`."""
        rules, catalog = self._rules, self.catalog
        if rules.find is None:
            for action in rules.actions(catalog, state, seat):
                if action.id == action_id:
                    return action
        elif move := rules.find(catalog, state, seat, action_id):
            return move
        if rules.outcome(state):
            raise IllegalMoveError(GAME_OVER)
        if rules.refusal:
            raise IllegalMoveError(rules.refusal(catalog, state, seat, action_id))
        raise IllegalMoveError(why_stale(state, action_id) or NO_SUCH_MOVE)

    def _play(self, seat: Seat, move: object, before: StateT) -> Any:
        return self._rules.run.on_copy(self.catalog, before, self._rules.take, seat, move)


class GameWithHands(BoundGame[StateT]):
    def redeal(self, state: StateT, seat: Seat, rng: Random) -> StateT:
        after = state.copy()
        if self._rules.redeal:
            self._rules.redeal(self.catalog, after, seat, rng)
        return after
