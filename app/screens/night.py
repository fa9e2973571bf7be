"""What screens are told about the night: its audience, its tally and its chat."""

import zlib
from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from app.engine.game import Poll, Seat
from app.store.records import Message, Player, Result
from app.tables import audience, next_game
from app.tables.crowd import Voices
from app.tables.table import Table


class Night(NamedTuple):
    """What anyone may know."""

    code: str = ""
    hides_code: bool = False
    hears_audience: bool = True
    audience: int = 0
    queue: tuple[str, ...] = ()
    """The names of those who are waiting for a seat."""
    results: tuple[Result, ...] = ()
    """Of every game that has ended, the present one too."""
    wins: tuple[tuple[str, int], ...] = ()
    """By name, most first."""
    next_up: tuple[str, ...] = ()
    """After a game, the people who would play the next, as things stand."""
    gave_up: bool = False


class Member(NamedTuple):
    """A person in a seat or in the audience, as they and the host see them."""

    id: str
    name: str
    is_muted: bool
    has_voice: bool
    wants_seat: bool
    asks_for: Seat | None
    """The bot's seat that a guest has asked for."""


class Hosting(NamedTuple):
    """What the host knows besides."""

    guests: tuple[Member, ...]
    stamp: int
    """It changes with the guests, so that a page need hold no list to tell."""
    asking: Member | None
    """The first guest who is asking for a bot's seat."""
    muted_seats: tuple[Seat, ...]


class Inside(NamedTuple):
    """What only those in the room may know. A TV and a replay never have it."""

    me: Member
    messages: tuple[Message, ...]
    has_company: bool
    """Whether there is, or has been, anyone to chat with."""
    hosting: Hosting | None = None


class OpenPoll(NamedTuple):
    poll: Poll
    voters: int
    stars: float
    """A dare's average. How a vote stands is secret, like the players' own ballots."""


def night_of(table: Table, online: Container[str] = ()) -> Night:
    room, has_ended = table.room, table.outcome is not None
    results = (*room.results, next_game.result_of(table)) if has_ended else room.results
    return Night(
        table.night_code,
        room.hides_code,
        room.hears_audience,
        len(room.guests),
        tuple(guest.name for guest in room.queue),
        results,
        tuple(Counter(name for result in results for name in result.winners).most_common()),
        tuple(person.name for person in next_game.next_up(table, online).people)
        if has_ended
        else (),
        table.gave_up,
    )


def inside_for(table: Table, player_id: str | None) -> Inside | None:
    player, room = table.member(player_id), table.room
    if player is None:
        return None
    has_company = bool(room.guests or room.messages) or sum(p.has_owner for p in table.players) > 1
    hosting = _hosting(table) if player is table.host else None
    return Inside(_member(table, player), room.messages, has_company, hosting)


def _hosting(table: Table) -> Hosting:
    guests = tuple(_member(table, guest) for guest in table.room.guests)
    return Hosting(
        guests,
        zlib.crc32(repr(guests).encode()),
        next((guest for guest in guests if guest.asks_for is not None), None),
        tuple(seat for seat, player in enumerate(table.players) if table.is_muted(player)),
    )


def open_polls(table: Table, voices: Voices) -> tuple[OpenPoll, ...]:
    if not (table.room.guests and table.room.hears_audience):
        return ()
    return tuple(
        OpenPoll(poll, tally.total(), 0 if poll.seat is None else _average_stars(tally))
        for poll, tally in voices.tallies(table).items()
    )


def _average_stars(tally: Counter[int]) -> float:
    return round(sum(choice + 1 for choice in tally.elements()) / max(tally.total(), 1), 1)


def _member(table: Table, player: Player) -> Member:
    return Member(
        player.id,
        player.name,
        table.is_muted(player),
        table.has_voice(player),
        player.wants_seat,
        table.seat_of(player.wants) if audience.is_asking(table, player) else None,
    )
