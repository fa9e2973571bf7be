"""What every game speaks in: actions, events, log entries, previews and outcomes."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Any, ClassVar, Generic, Literal, Self, TypeAlias, TypeVar

from msgspec import Struct
from pydantic import BaseModel, ConfigDict

from app.engine.card_kinds import Fault
from app.engine.kit.state import BaseState

Seat: TypeAlias = int
CardDocument: TypeAlias = Mapping[str, Any]
"""A card set as plain JSON data, by file name without its ending: ``{"skills": [...], ...}``."""
Mark: TypeAlias = tuple[str, str]
"""Something that a game can contain, by its group and its name: ``("stack", "drama")``."""

MOMENT = "moment"
"""The group of marks for things that happen. The other groups are kinds of card."""
GOING_FIRST: Mark = (MOMENT, "going first")
"""Among rivals, one seat of each game gets this."""
DAILY = "daily"
"""The option that holds the date of a daily challenge."""

StateT = TypeVar("StateT", bound=BaseState)
CatalogT = TypeVar("CatalogT")


class Kind(StrEnum):
    """What sort of action it is. Bots and pages need no more to treat it properly."""

    PLAY = "play"
    PASSIVE = "passive"
    PASS = "pass"
    UNDO = "undo"  # Offered by the table, never by a game.
    RESUME = "resume"  # Takes a pass back.
    ANSWER = "answer"  # The seat's own decision.
    TEAM = "team"  # Any seat may decide, and the first answer counts.
    ASK = "ask"  # A fact about real life, so not a choice.
    VOTE = "vote"
    ABSTAIN = "abstain"
    CLOSE = "close"  # Ends a vote without the absent.


class Action(Struct, frozen=True, omit_defaults=True, gc=False):
    """Something a seat may do. The id says what it means, so a stale tap can't do another thing."""

    id: str
    kind: Kind
    label: str
    slot: int | None = None
    card: str | None = None
    value: int | str | None = None
    by_hand: bool = False
    """Whether it leads to applying a card's text by hand, which takes a person who can read it."""
    taps: tuple[str, ...] = ()
    """What a player taps to choose it, in order: ``("card:sweeping-tail", "space:c3")``."""


class Event(Struct, frozen=True, gc=False):
    """Something that happened in view of the whole table."""

    by_chance: ClassVar[bool] = False
    """Whether it showed the mover something new: a roll, a draw or a look at a card."""
    forks: ClassVar[bool] = False
    """Whether the rest of the move depends on what it showed."""

    @property
    def is_final(self) -> bool:
        """Whether it ends all undoing. Showing a rival a card from one's hand does too."""
        return self.by_chance


class Reveal(Event, frozen=True):
    """It shows what chance or a hidden card held, and the move goes on the same way regardless."""

    by_chance: ClassVar[bool] = True


class ByChance(Reveal, frozen=True):
    """It shows what chance or a hidden card held, and that decides how the move goes on."""

    forks: ClassVar[bool] = True


class Final(Event, frozen=True):
    """A preview can tell it, but once it has happened it can't be taken back."""

    @property
    def is_final(self) -> bool:
        return True


Trials: TypeAlias = Sequence[Sequence[Event]]
"""The events of several tries at one move."""


class LogEntry(Struct, frozen=True, omit_defaults=True):
    """An event in words, with its facts for whatever animates it."""

    kind: str
    text: str
    why: str = ""
    facts: dict[str, Any] = {}

    def __hash__(self) -> int:
        return hash(self.text)


class Branch(Struct, frozen=True, omit_defaults=True):
    """One way in which a previewed move can go on: an answer, or some faces of a die."""

    label: str
    preview: "Preview"
    odds: tuple[int, int] | None = None
    """So many chances in so many. An answer has none."""


class Preview(Struct, frozen=True, omit_defaults=True):
    """What a move is certain to do, up to the first question or stroke of chance."""

    entries: tuple[LogEntry, ...] = ()
    warnings: tuple[str, ...] = ()
    then: str = ""
    """The question or the chance at which it stops, if it does."""
    branches: tuple[Branch, ...] = ()


class Outcome(Struct, frozen=True):
    """How a game ended."""

    status: Literal["won", "lost", "over"]
    """Rivals' games end as "over", even when they are called off."""
    rounds: int
    score: int | None = None
    """For a game in which a player tries to beat their own best."""
    winner: Seat | None = None
    """Among rivals. A draw has none, and nor has a game that was called off."""
    is_stalemate: bool = False
    """Whether it was stopped because its cards let neither side get anywhere."""


class Character(Struct, frozen=True):
    """A kaiju that a player may choose before the deal."""

    id: str
    name: str
    art: str
    text: str


class Poll(Struct, frozen=True):
    """Something that the audience may have a say on. No game waits for it."""

    id: str
    kind: Literal["vote", "dare"]
    prompt: str
    choices: int
    """How many there are, numbered from 0: the seats in a vote, and the ratings of a dare."""
    seat: Seat | None = None
    """Whose dare it is."""


Tally: TypeAlias = Mapping[int, int]
"""How many of the audience made each choice of a poll."""


class IllegalMoveError(Exception):
    """The action is not open to this seat now. The message is for the player."""


class BadCardsError(Exception):
    """A card set can't be played."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__(faults)
        self.faults = faults


class Strength(Struct, frozen=True):
    """What the bots make of a card by itself. The numbers only compare cards of one kind."""

    sides: dict[str, float]
    """By a label, which is empty for the card as a whole. More does more for those it serves."""
    is_partial: bool = False
    """Whether it has text that is applied by hand, which counts for nothing here."""


class Analyst(ABC, Generic[CatalogT, StateT]):
    """A game's opinions, for bots, hints and the simulator. No rule depends on them."""

    def __init__(self, catalog: CatalogT) -> None:
        self.catalog = catalog

    @abstractmethod
    def value(self, state: StateT, seat: Seat) -> float:
        """Rate the position for `seat`; higher is better."""

    def ratings(self, state: StateT, seat: Seat, actions: Sequence[Action]) -> list[float] | None:
        """Rate each action, if the game can do better than trying them and asking `value`."""
        return None

    def prospects(self, state: StateT, seat: Seat) -> float:
        """Rate what `seat` can still do in this turn, where 1 is a small but real gain."""
        return 0

    def reason(
        self, state: StateT, action: Action, trials: Trials, rivals: Sequence[Trials]
    ) -> str:
        """Say in one line what a move does, beside the other moves tried with the same luck.

        A move that was chosen by its rating comes with no trials.
        """
        return "Of all the moves on offer, this one does best on average."

    def strength(self, card: str) -> Strength | None:
        """Rate the card with this id for the workshop, if the bots put a value on such cards."""
        return None

    def dealt(self, state: StateT, seat: Seat) -> Iterable[Mark]:
        """Name what the seat's side starts a new game with."""
        return ()

    def marks(self, events: Sequence[Event], seat: Seat) -> Iterable[Mark]:
        """Name what is worth counting in a move, for the seat's side."""
        return ()


class TableOptions(BaseModel):
    """Every field has a default, a title and a description."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    def spelt_out(self) -> Self:
        """Return the same options without any shorthand that stands for several."""
        return self
