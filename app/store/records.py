"""The plain values that go into the store and come out of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from msgspec import Struct, structs

from app.engine.game import DAILY, Character, LogEntry, Seat
from app.engine.tours import Progress


@dataclass(frozen=True, slots=True)
class Player:
    """A bot, or a person with or without a seat. The id is public, and outlasts renumbering."""

    id: str
    name: str
    bot: bool = False
    token_hash: str | None = None
    browser_hashes: frozenset[str] = frozenset()
    wants: str | None = None
    """Of someone who is asking for a seat, the id of the player who has it."""
    successor: str | None = None
    """Of someone who lost their seat without agreeing, the id of the player who has it now."""
    character: Character | None = None
    """With none, chance picks."""
    gives_up: bool = False
    plays_on: bool | None = None
    """After a game, whether they are in for the next. It is none until they say."""
    vote: str | None = None
    """In the decision that their crew faces."""
    wants_seat: bool = False
    """Of a guest, whether they are in the queue for one."""

    @property
    def is_seated(self) -> bool:
        return not self.wants and not self.successor

    @property
    def has_owner(self) -> bool:
        """Whether a person can open this seat, even if a bot is standing in."""
        return bool(self.token_hash or self.browser_hashes)

    @property
    def has_left(self) -> bool:
        """Whether it is what a person left behind at an ending, so that the result names them."""
        return self.plays_on is False and not self.has_owner

    @property
    def secrets(self) -> frozenset[str]:
        """The hashes of their token and browsers, which last all night, unlike their id."""
        return self.browser_hashes.union([self.token_hash] if self.token_hash else ())


class Message(Struct, frozen=True, gc=False):
    number: int
    name: str
    text: str


class Result(Struct, frozen=True, gc=False):
    """How one of a night's games ended."""

    code: str
    game: str
    status: str
    winners: tuple[str, ...]
    """People's names. A bot's win is nobody's."""
    score: int | None = None
    gave_up: bool = False


class Room(Struct, frozen=True, dict=True, omit_defaults=True):
    """What goes on from table to table through a night. Its size is bounded, so it is one value."""

    edition: int = 0
    guests: tuple[Player, ...] = ()
    """The audience. Those who want a seat get one in this order."""
    messages: tuple[Message, ...] = ()
    results: tuple[Result, ...] = ()
    """Of the tables before this one."""
    muted: frozenset[str] = frozenset()
    """Their `secrets`."""
    hears_audience: bool = True
    hides_code: bool = False

    @cached_property
    def guests_by_id(self) -> Mapping[str | None, Player]:
        return {guest.id: guest for guest in self.guests}

    @cached_property
    def queue(self) -> tuple[Player, ...]:
        return tuple(guest for guest in self.guests if guest.wants_seat)

    @property
    def first_code(self) -> str | None:
        return self.results[0].code if self.results else None

    def without_result(self, code: str) -> "Room":
        return structs.replace(self, results=tuple(r for r in self.results if r.code != code))

    def is_muted(self, player: Player) -> bool:
        return not self.muted.isdisjoint(player.secrets)


class Crew(Struct, frozen=True):
    id: str
    name: str
    progress: Progress
    edition: int = 1

    def with_progress(self, progress: Progress) -> "Crew":
        return Crew(self.id, self.name, progress, self.edition + 1)


@dataclass(frozen=True, slots=True)
class ChosenSet:
    """One of the admin's card sets. The table keeps its name, as the set may be deleted."""

    id: str
    name: str


@dataclass(frozen=True, kw_only=True)
class Arrangements:
    """What a table in memory and its stored header have in common."""

    rematch: str | None = None
    """The code of the table at which the same players went on to play again."""
    host_id: str | None = None
    locked: bool = False
    """Nobody can join or ask for a seat."""
    timer: int | None = None
    """The seconds that the table may stand still before moves are made for people."""
    askers: tuple[Player, ...] = ()
    """People who have asked for a seat. If they get it, they keep their id."""
    card_set: ChosenSet | None = None
    """With none, games are dealt from the shipped cards."""
    displaced: tuple[Player, ...] = ()
    """Those who lost their seats without agreeing, earliest first. They may take them back."""
    absent_hosts: tuple[str, ...] = ()
    """Hosts who were displaced or stood in for, earliest first. The role returns with them."""
    gave_up: bool = False
    crew: Crew | None = None
    """As it was last read. It may have played at another table since."""
    room: Room = Room()  # noqa: RUF009 (it is immutable)
    """It changes without a new version."""

    def arrangements(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(Arrangements)}


@dataclass(frozen=True)
class Header(Arrangements):
    """All about a table that an ordinary move leaves alone."""

    code: str
    game: str
    status: str
    options: Mapping[str, Any]
    players: tuple[Player, ...]
    revision: str | None
    score: int | None = None
    winner: Seat | None = None


class Move(Struct, frozen=True, gc=False):
    """Who did what. A seat can store only one move under each key."""

    seat: Seat
    action: str
    key_hash: str | None


class Undo(Struct, frozen=True, gc=False):
    """The seat that may take back the last move, and the version that this would bring back."""

    seat: Seat
    to: int


class Step(Struct, frozen=True):
    """A new version of a table. In the lobby it has nothing but its number."""

    version: int
    state: bytes | None = None
    log: Sequence[LogEntry] = ()
    move: Move | None = None
    undo: Undo | None = None


class Edit(Struct, frozen=True):
    """What one change stores: all of it, or nothing."""

    step: Step | None = None
    header: Header | None = None
    room: tuple[int, Room] | None = None
    """The edition that it replaces, and the new one."""
    rematch: tuple[Header, Step] | None = None
    """The first version of the night's next table."""
    crew: Crew | None = None
    """Its next edition. Those who found it, or play its game, come to hold it."""


class NewVersion(NamedTuple):
    """A step as a row of `versions`, which a driver can insert as it is."""

    code: str
    version: int
    state: bytes | None
    log: bytes | None
    seat: Seat | None
    action: str | None
    key_hash: str | None
    undo_to: int | None
    stored_at: datetime


@dataclass(frozen=True, slots=True)
class Logged:
    """A version of a started game, without its state. The deal has no action."""

    version: int
    action: str | None
    log: Sequence[LogEntry]


@dataclass(frozen=True, slots=True)
class SavedTable:
    """A table at its newest version."""

    header: Header
    version: int
    state: bytes | None
    undo: Undo | None
    logs: Sequence[tuple[int, Sequence[LogEntry]]]
    """The latest versions that have log entries, oldest first."""


@dataclass(frozen=True, slots=True)
class TableSummary:
    """Enough to offer a way back to a table, without loading it."""

    code: str
    game: str
    status: str
    names: tuple[str, ...]
    changed_at: datetime
    options: Mapping[str, Any]
    score: int | None
    winner: Seat | None
    gave_up: bool
    night_code: str

    @property
    def daily(self) -> str | None:
        """The date, if it is a daily challenge."""
        return self.options.get(DAILY)
