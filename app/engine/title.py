"""The one interface through which tables, pages and bots know a game: a `Title` and its `Game`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any, Generic

from msgspec import Struct, json
from msgspec.structs import fields
from pydantic import BaseModel

from app.engine.card_kinds import CardRules
from app.engine.chance import Chance
from app.engine.faults import checked, parsed
from app.engine.game import (
    DAILY,
    Action,
    CardDocument,
    Character,
    Event,
    IllegalMoveError,
    LogEntry,
    Outcome,
    Poll,
    Preview,
    Seat,
    StateT,
    TableOptions,
    Tally,
)
from app.engine.kit.dry_run import DryRun
from app.engine.kit.refusals import GAME_OVER, NO_SUCH_MOVE, why_stale
from app.engine.kit.rules import PlainRecap, Rules, Tryout
from app.engine.saves import format_of, require_format


@dataclass(frozen=True, kw_only=True)
class Title:
    """A game as the lobby knows it, before a card set is chosen. It can be pickled."""

    id: str
    name: str
    blurb: str
    art: str
    folder: str = ""
    """Its folders of templates and styles, if not its id. Versions of one game share them."""
    content: str = ""
    """The folder under ``content/`` that holds its shipped cards, if not its id."""
    seats: range
    cards: CardRules
    rules: Rules[Any, Any, Any, Any]
    options: type[TableOptions] = TableOptions
    practice: Mapping[str, Any] = field(default_factory=dict)
    """The options of a short, gentle game for learning."""
    presets: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """By name, options that the lobby sets with one tap."""
    is_competitive: bool = False
    """Whether each seat is a side of its own. Otherwise they all win or lose together."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "folder", self.folder or self.id)
        object.__setattr__(self, "content", self.content or self.id)

    def __hash__(self) -> int:
        return hash(self.id)

    def with_cards(self, document: CardDocument) -> "Game[Any]":
        """Bind the rules to a card set, or raise `BadCardsError`."""
        return Game(self, checked(self.cards, document))

    def with_pinned_cards(self, document: CardDocument) -> "Game[Any]":
        """The same for a saved game's set, which a check added since must not lock out."""
        return Game(self, parsed(self.cards.schema, document))

    @property
    def is_solo(self) -> bool:
        return self.seats[-1] == 1

    @property
    def has_characters(self) -> bool:
        return self.rules.casting is not None

    @property
    def has_daily(self) -> bool:
        return DAILY in self.options.model_fields


class Game(Generic[StateT]):
    """A title's rules, bound to one card set. No method changes a state that it is given."""

    def __init__(self, title: Title, cards: BaseModel) -> None:
        rules: Rules[Any, StateT, Any, Any] = title.rules
        self._rules, self._title, self._cards = rules, title, cards
        self.catalog = rules.catalog(cards)
        """Every card's name and text, for templates to look up the ids in a view."""
        self.hides_hands = rules.redeal is not None
        """Whether a seat holds cards that its rivals must not see."""
        self.analyst = rules.analyst(self.catalog)
        self.forecaster = rules.forecaster(self.catalog) if rules.forecaster else None
        atlas = rules.atlas(self.catalog) if rules.atlas else None
        self.atlas = atlas if atlas and atlas.stops else None
        """There is none for cards that have no tour."""
        self._decoder = json.Decoder(rules.state)
        self._format = next(each.default for each in fields(rules.state) if each.name == "format")

    def __reduce__(self) -> tuple[object, ...]:
        """A worker process binds the cards again, since caches can't be pickled."""
        return type(self), (self._title, self._cards)

    def setup(
        self,
        names: Sequence[str],
        options: Mapping[str, Any],
        seed: str,
        picks: Sequence[str | None] = (),
    ) -> tuple[StateT, list[Event]]:
        """Deal a new game. Whoever knows `seed` knows every secret.

        `picks` has the id of each seat's character. Chance picks for a seat that has none.
        """
        chosen, casting = self._title.options.model_validate(options), self._rules.casting
        if casting and any(picks):
            run = casting.setup(self.catalog, names, chosen, seed, picks)
        else:
            run = self._rules.setup(self.catalog, names, chosen, seed)
        return run.state, run.events

    def characters(self, options: TableOptions) -> Sequence[Character]:
        casting = self._rules.casting
        return casting.characters(self.catalog, options) if casting else ()

    def options_fault(self, options: TableOptions) -> str | None:
        """Say why a game can't be dealt with these options, as when they name an unknown card."""
        find_fault = self._rules.options_fault
        return find_fault(self.catalog, options) if find_fault else None

    def setup_for(
        self,
        names: Sequence[str],
        options: Mapping[str, Any],
        seed: str,
        card: tuple[str, str],
        tryout: str,
        staged: bool = True,
    ) -> tuple[StateT, list[Event]]:
        """Deal a game in which seat 0 can try a card, given by its kind and id, at once.

        `tryout` is a key of the card's `Face.tryouts`. Raise `ValueError` if there is none such.
        Unless it is `staged`, the opening doesn't depend on what the card does, so that two
        versions of a card can be compared.
        """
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
        """Return the seats that the game is waiting for: at least one, until it ends."""
        return self._rules.waiting_for(self.catalog, state)

    def actions(self, state: StateT, seat: Seat) -> Sequence[Action]:
        """Return everything that `seat` may do now."""
        return self._rules.actions(self.catalog, state, seat)

    def apply(self, state: StateT, seat: Seat, action_id: str) -> tuple[StateT, list[Event]]:
        """Take one of `actions` and run on to the next decision, or raise `IllegalMoveError`."""
        run = self._play(seat, self._find(state, seat, action_id), state)
        return run.state, run.events

    def call_off(self, state: StateT) -> tuple[StateT, list[Event]]:
        """End the game unwon, even in mid-card. Raise `IllegalMoveError` if it is over."""
        if self.outcome(state):
            raise IllegalMoveError(GAME_OVER)
        run = self._rules.run.on_copy(self.catalog, state, self._rules.call_off)
        return run.state, run.events

    def polls(self, state: StateT) -> tuple[Poll, ...]:
        """Return what the audience may have a say on now."""
        return self._rules.audience.polls(self.catalog, state) if self._rules.audience else ()

    def hear(self, state: StateT, tallies: Mapping[Poll, Tally]) -> StateT:
        """Return the state with the audience's say in it, for the next move to be made on."""
        if not tallies or self._rules.audience is None:
            return state
        after = state.copy()
        for poll, tally in tallies.items():
            self._rules.audience.hear(after, poll, tally)
        return after

    def rename(self, state: StateT, seat: Seat, name: str) -> StateT:
        after = state.copy()
        after.rename(seat, name)
        return after

    def preview(self, state: StateT, seat: Seat, action_id: str) -> Preview:
        """Tell what an action would do without telling a secret, or raise `IllegalMoveError`."""
        guess = self.resample(state, seat, Random(0))
        move = self._find(guess, seat, action_id)
        play = partial(self._play, seat, move)
        dry = DryRun(self.catalog, guess, seat, move, play, self._rules.narrator)
        return self._rules.preview(dry)

    def view(self, state: StateT, seat: Seat | None) -> Struct:
        """Return all that `seat` may know, and nothing else. A spectator has no seat."""
        public = self._rules.view(self.catalog, state)
        return public if seat is None else self.reveal(state, seat, public)

    def glance(self, state: StateT) -> Struct | None:
        """Return what the screens show at a glance, beyond the spectator's view."""
        return self._rules.glance(self.catalog, state) if self._rules.glance else None

    def reveal(self, state: StateT, seat: Seat, public: Struct) -> Struct:
        """Make a seat's view out of the spectator's, which is returned if it knows no more."""
        reveal = self._rules.reveal
        return reveal(self.catalog, state, seat, public) if reveal else public

    def narrate(self, state: StateT, events: Sequence[Event]) -> list[LogEntry]:
        """Put the events that led to `state` into words."""
        return self._rules.narrator(self.catalog, state).entries(events)

    def recap(self, state: StateT, log: Sequence[LogEntry]) -> Struct:
        """Sum up a finished game from its whole log, for the game's own ending page."""
        return self._rules.recap(state, log) if self._rules.recap else PlainRecap(tuple(log))

    def resample(self, state: StateT, seat: Seat, rng: Random) -> StateT:
        """Return the state with all that `seat` can't know drawn afresh."""
        guess = state.copy()
        guess.chance = Chance.guessed(rng)
        if self._rules.resample:
            self._rules.resample(self.catalog, guess, seat, rng)
        return guess

    def redeal(self, state: StateT, seat: Seat, rng: Random) -> StateT:
        """Return the state with any hand of that seat shuffled back, and dealt afresh."""
        after = state.copy()
        if self._rules.redeal:
            self._rules.redeal(self.catalog, after, seat, rng)
        return after

    def outcome(self, state: StateT) -> Outcome | None:
        """Return the result, once there is one."""
        return self._rules.outcome(state)

    def save(self, state: StateT) -> bytes:
        """Encode the state as JSON that carries its format number."""
        return json.encode(state)

    def load(self, saved: bytes) -> StateT:
        """Decode what `save` wrote."""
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
