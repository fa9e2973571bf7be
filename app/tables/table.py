"""One version of a table, as every screen sees it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any, Final, Literal, NamedTuple, TypeAlias, cast

from msgspec import Struct, structs

from app.bots.hints import Hint, TeamTurn, hint, team_turn
from app.engine.game import Action, Kind, LogEntry, Outcome, Poll, Preview, Seat, TableOptions
from app.engine.kit.state import BaseState
from app.engine.title import Game, Title
from app.engine.tours import Atlas
from app.store.records import Arrangements, Player, Undo
from app.tables.credentials import address_key, digest
from app.tables.errors import (
    MutedError,
    NotHostError,
    NotNowError,
    NotSeatedError,
    UnknownSeatError,
)

Status: TypeAlias = Literal["lobby", "playing", "won", "lost", "over"]

UNFINISHED: tuple[Status, ...] = ("lobby", "playing")
FINISHED: tuple[Status, ...] = ("won", "lost", "over")
LOG_LENGTH = 40
UNDO_PREFIX = "undo:"
UNDONE = "undone"
TIMED_OUT = "timed_out"
REDEALT = "redealt"
RENAMED = "renamed"
SANDBOX = "sandbox"
"""A sandbox has this in place of a card set's id, because no published set holds its cards."""


class LogLine(NamedTuple):
    """A log entry. Its version and its place among that version's entries identify it for ever."""

    version: int
    place: int
    entry: LogEntry


class Match:
    """A game's state with its rules. Each view and list of actions is worked out only once."""

    def __init__(self, game: Game[Any], revision: str, state: object) -> None:
        self.game: Final = game
        self.revision: Final = revision
        self.state: Final = state
        """Holds every secret, so it is for `app.tables` alone."""
        self.outcome: Final = game.outcome(state)
        self.waiting_for: Final = game.waiting_for(state)
        self._views: dict[Seat | None, Struct] = {}
        self._previews: dict[tuple[Seat, str], Preview] = {}
        self._hints: dict[Seat, Hint | None] = {}
        self._turns: dict[Seat, TeamTurn | None] = {}
        self._actions: dict[Seat, Sequence[Action]] = {}

    def view(self, seat: Seat | None) -> Struct:
        if seat not in self._views:
            self._views[seat] = (
                self.game.view(self.state, None)
                if seat is None
                else self.game.reveal(self.state, seat, self.view(None))
            )
        return self._views[seat]

    @cached_property
    def glance(self) -> Struct | None:
        return self.game.glance(self.state)

    @cached_property
    def polls(self) -> tuple[Poll, ...]:
        return self.game.polls(self.state)

    def actions(self, seat: Seat) -> Sequence[Action]:
        if seat not in self._actions:
            self._actions[seat] = self.game.actions(self.state, seat)
        return self._actions[seat]

    def preview(self, seat: Seat, action_id: str) -> Preview:
        if (seat, action_id) not in self._previews:
            self._previews[seat, action_id] = self.game.preview(self.state, seat, action_id)
        return self._previews[seat, action_id]

    def hint(self, seat: Seat) -> Hint | None:
        """This searches, so keep it off the event loop. Asking again gives the same hint."""
        if seat not in self._hints:
            self._hints[seat] = hint(self.game, self.state, seat, Random(0))
        return self._hints[seat]

    def team_turn(self, seat: Seat) -> TeamTurn | None:
        """Like `hint`, for everyone."""
        if seat not in self._turns:
            self._turns[seat] = team_turn(self.game, cast(BaseState, self.state), seat, Random(0))
        return self._turns[seat]


@dataclass(frozen=True)
class Table(Arrangements):
    """Never changes. Each change makes a new one: the next version, or the room's next edition."""

    code: str
    title: Title
    version: int
    options: TableOptions
    players: tuple[Player, ...]
    """From seat 0. Seats are renumbered when someone leaves the lobby, so keep a player's id."""
    match: Match | None = None
    """There is none in the lobby."""
    log: tuple[LogLine, ...] = ()
    """The latest entries, oldest first."""
    undo: Undo | None = None
    to_deal: Game[Any] | None = None
    """In the lobby, the rules with the chosen cards, unless those have been deleted."""

    def next_version(self, **changed: Any) -> "Table":
        return Table(**{**vars(self), "version": self.version + 1, **changed})

    def with_room(self, **changed: Any) -> "Table":
        room = structs.replace(self.room, edition=self.room.edition + 1, **changed)
        return replace(self, room=room)

    def with_player(self, player: Player) -> "Table":
        """Put them in the place of whoever has their id."""

        def among(group: tuple[Player, ...]) -> tuple[Player, ...]:
            return tuple(player if other.id == player.id else other for other in group)

        if player.id in self.room.guests_by_id:
            return self.with_room(guests=among(self.room.guests))
        return replace(self, players=among(self.players), displaced=among(self.displaced))

    @property
    def night_code(self) -> str:
        """The code to show. Any of the night's would do, but people have the first."""
        return self.room.first_code or self.code

    @property
    def game(self) -> Game[Any] | None:
        return self.match.game if self.match else self.to_deal

    @property
    def atlas(self) -> Atlas | None:
        return self.game.atlas if self.game else None

    @property
    def outcome(self) -> Outcome | None:
        return self.match.outcome if self.match else None

    @property
    def status(self) -> Status:
        if self.match is None:
            return "lobby"
        return self.match.outcome.status if self.match.outcome else "playing"

    @property
    def polls(self) -> list[Poll]:
        """Those that are open. Only people are dared."""
        polls = self.match.polls if self.match else ()
        return [poll for poll in polls if poll.seat is None or not self.players[poll.seat].bot]

    @property
    def is_sandbox(self) -> bool:
        return self.card_set is not None and self.card_set.id == SANDBOX

    @property
    def hides_hands(self) -> bool:
        match = self.match
        return match is not None and match.outcome is None and match.game.hides_hands

    @property
    def everyone(self) -> tuple[Player, ...]:
        return *self.players, *self.room.guests, *self.askers, *self.displaced

    @property
    def members(self) -> tuple[Player, ...]:
        """Those who are in the room: the seats and the audience."""
        return *self.players, *self.room.guests

    @property
    def people(self) -> list[Player]:
        """The players for whom no bot is playing."""
        return [player for player in self.players if not player.bot]

    @property
    def seats_of_people(self) -> list[Seat]:
        """All that a bot's plan knows of the players."""
        return [seat for seat, player in enumerate(self.players) if not player.bot]

    @property
    def awaited_people(self) -> list[Seat]:
        awaited = self.match.waiting_for if self.match else ()
        return [seat for seat in awaited if not self.players[seat].bot]

    @property
    def host(self) -> Player | None:
        """If the one who was chosen has gone, it is the first person in seat order."""
        people = self.people
        return next((p for p in people if p.id == self.host_id), people[0] if people else None)

    def next_host(self, is_here: Callable[[str], bool]) -> Player | None:
        """Return who may take over from a host who is away. A latecomer can't jump the queue."""
        if self.host is None or is_here(self.host.id):
            return None
        return next((person for person in self.people if is_here(person.id)), None)

    @property
    def is_full(self) -> bool:
        return len(self.players) >= self.title.seats[-1]

    def view(self, seat: Seat | None) -> Struct | None:
        """Return what a seat, or a spectator, may know of the game once it has started."""
        return self.match.view(seat) if self.match else None

    def actions(self, seat: Seat | None) -> Sequence[Action]:
        if self.match is None or seat is None or self.players[seat].bot:
            return ()
        if self.undo and self.undo.seat == seat:
            undo = Action(f"{UNDO_PREFIX}{self.version}", Kind.UNDO, "Undo")
            return (*self.match.actions(seat), undo)
        return self.match.actions(seat)

    def seat_of(self, player_id: str | None) -> Seat | None:
        """Return the player's seat, or none for a spectator or someone who has left."""
        return next((seat for seat, p in enumerate(self.players) if p.id == player_id), None)

    def member(self, player_id: str | None) -> Player | None:
        seat = self.seat_of(player_id)
        return self.room.guests_by_id.get(player_id) if seat is None else self.players[seat]

    def find(self, player_id: str | None) -> Player | None:
        """Like `member`, or someone who is asking for a seat or was displaced."""
        outside = (p for p in (*self.askers, *self.displaced) if p.id == player_id)
        return self.member(player_id) or next(outside, None)

    def require_member(self, player_id: str) -> Player:
        if member := self.member(player_id):
            return member
        raise UnknownSeatError("You no longer have a seat at this table.")

    def require_seat(self, player_id: str) -> Seat:
        seat = self.seat_of(player_id)
        if seat is None:
            self.require_member(player_id)
            raise NotSeatedError("You are in the audience, and only a player can do that.")
        return seat

    def require_host(self, player_id: str, to_do: str) -> None:
        if self.players[self.require_seat(player_id)] is not self.host:
            raise NotHostError(f"Only the host can {to_do}.")

    def is_muted(self, member: Player) -> bool:
        """A host never is, or nobody could undo it."""
        return self.room.is_muted(member) and member is not self.host

    def has_voice(self, member: Player) -> bool:
        is_heard = self.room.hears_audience or member.id not in self.room.guests_by_id
        return is_heard and not self.is_muted(member)

    def require_voice(self, member_id: str) -> Player:
        member = self.require_member(member_id)
        if self.has_voice(member):
            return member
        raise MutedError(
            f"The host has muted {'you' if self.is_muted(member) else 'the audience'}."
        )

    def require_lobby(self) -> None:
        if self.match:
            raise NotNowError("This game has already started.")

    def require_present(self) -> None:
        if self.rematch:
            raise NotNowError(f"These players have moved on to table {self.rematch}. Go there.")

    def require_unlocked(self) -> None:
        if self.locked:
            raise NotNowError("The host has locked this table.")

    def held_by(self, browser: str) -> list[Player]:
        """Return the players that the browser with this secret may play as."""
        browser_hash = digest(browser)
        return [player for player in self.players if browser_hash in player.browser_hashes]

    def known_to(self, browser: str) -> list[Player]:
        """Like `held_by`, followed by any who have no seat."""
        browser_hash = digest(browser)
        return [player for player in self.everyone if browser_hash in player.browser_hashes]

    def player_with(self, token: str, *, or_displaced: bool = False) -> Player:
        """A link that a browser made for its own seat is stored as one more browser."""
        token_hash = digest(token)
        for player in self.members + (self.displaced if or_displaced else ()):
            if token_hash == player.token_hash or token_hash in player.browser_hashes:
                return player
        raise UnknownSeatError("That link or token doesn't open any seat at this table.")

    def knows(self, token: str) -> bool:
        token_hash = digest(token)
        return any(token_hash in member.secrets for member in self.members)

    def address_keys(self, player: Player) -> list[str]:
        """One for each of the player's secrets, so that a new browser voids none."""
        hashes = filter(None, (player.token_hash, *sorted(player.browser_hashes)))
        return [address_key(stored, player.id, self.hides_hands) for stored in hashes]

    def player_at_address(self, player_id: str | None, key: str) -> Player:
        for player in self.players:
            if player.id == player_id and digest(key) in map(digest, self.address_keys(player)):
                return player
        raise UnknownSeatError("That address no longer opens a seat at this table.")

    def with_holder(self, player: Player, secret: str) -> "Table":
        return self.with_player(
            replace(player, browser_hashes=player.browser_hashes | {digest(secret)})
        )


def extend_log(
    log: tuple[LogLine, ...], version: int, entries: Sequence[LogEntry]
) -> tuple[LogLine, ...]:
    """Old lines drop off, but the newest move is always told in full."""
    if not entries:
        return log
    if entries[0].kind == UNDONE:  # What was taken back never happened.
        log = tuple(line for line in log if line.version <= entries[0].facts["to"])
    lines = tuple(LogLine(version, place, entry) for place, entry in enumerate(entries))
    return (log + lines)[-max(LOG_LENGTH, len(lines)) :]
