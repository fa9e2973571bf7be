"""What screens are told about the night: its audience, its tally and its chat."""

from collections import Counter
from typing import NamedTuple

from app.engine.game import Poll, Seat
from app.store.records import Message, Player, Result
from app.tables import audience, next_game
from app.tables.crowd import Voices, has_voice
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


class Inside(NamedTuple):
    """What only those in the room may know. A TV and a replay never have it."""

    me: Member
    messages: tuple[Message, ...]
    guests: tuple[Member, ...] = ()
    muted_seats: tuple[Seat, ...] = ()
    """These two are for the host."""


class OpenPoll(NamedTuple):
    poll: Poll
    voters: int
    stars: float
    """A dare's average. How a vote stands is secret, like the players' own ballots."""


def night_of(table: Table) -> Night:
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
        tuple(person.name for person in next_game.next_up(table).people) if has_ended else (),
        table.gave_up,
    )


def inside_for(table: Table, player_id: str | None) -> Inside | None:
    player, room = table.member(player_id), table.room
    if player is None:
        return None
    inside = Inside(_member(table, player), room.messages)
    if player is not table.host:
        return inside
    return inside._replace(
        guests=tuple(_member(table, guest) for guest in room.guests),
        muted_seats=tuple(seat for seat, p in enumerate(table.players) if room.is_muted(p)),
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
        table.room.is_muted(player),
        has_voice(table, player),
        player.wants_seat,
        table.seat_of(player.wants) if audience.is_asking(table, player) else None,
    )
