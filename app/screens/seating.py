"""What a table's screens are told about its seats, whatever the game."""

from collections.abc import Callable, Container
from dataclasses import fields
from operator import attrgetter
from typing import NamedTuple

from app.engine.game import Character, Seat
from app.screens.night import Inside, inside_for, night_of
from app.screens.tour import tour_of
from app.store.records import Arrangements, Player
from app.tables import audience, handover, lobby, seating
from app.tables.errors import TableError
from app.tables.presence import Presence
from app.tables.table import Table

CHECK_DIGITS = 4

_all_but_the_game = attrgetter(
    "title", "players", "status", *(each.name for each in fields(Arrangements))
)


class Occupant(NamedTuple):
    """What anyone may know about the player in a seat."""

    id: str
    name: str
    bot: bool
    host: bool
    online: bool
    away: bool
    """Still online, but not looking."""
    stand_in: bool = False
    """The bot is playing for someone who can take the seat back."""
    character: Character | None = None
    gives_up: bool = False
    plays_on: bool | None = None
    vote: str | None = None


class SeatRequest(NamedTuple):
    asker: str
    seat: Seat
    check: str
    """Shown on both phones, so that a friend's request can be told from a stranger's."""
    may_approve: bool = False


class Offers(NamedTuple):
    """The seats to which a player may do each thing."""

    hand_to_bot: tuple[Seat, ...] = ()
    make_host: tuple[Seat, ...] = ()
    remove: tuple[Seat, ...] = ()
    sit_out: tuple[Seat, ...] = ()


class Seating(NamedTuple):
    locked: bool = False
    timer: int | None = None
    requests: tuple[SeatRequest, ...] = ()
    offers: Offers = Offers()
    hides_hands: bool = False
    is_role_kept: bool = False
    """This player will be the host again once they take their seat back."""
    address_key: str = ""
    timer_lengths: tuple[int, ...] = seating.TIMER_SECONDS


class Place(NamedTuple):
    seat: Seat | None
    seating: Seating
    inside: Inside | None


class Lineup:
    """Who sits where, and what each may do about it. It lasts for many moves."""

    def __init__(self, table: Table, presence: Presence) -> None:
        self._table, self._online = table, presence.online
        self._key = _all_but_the_game(table), presence
        self._places: dict[str | None, Place] = {}
        self.night = night_of(table, presence.online)
        self.tour = tour_of(table)
        self.occupants = tuple(_occupant(table, player, presence) for player in table.players)

    def is_valid_for(self, table: Table, presence: Presence) -> bool:
        return self._key == (_all_but_the_game(table), presence)

    def place_of(self, player_id: str | None) -> Place:
        if player_id not in self._places:
            table = self._table
            self._places[player_id] = Place(
                table.seat_of(player_id),
                _seating(table, player_id, self._online),
                inside_for(table, player_id),
            )
        return self._places[player_id]


def _occupant(table: Table, player: Player, presence: Presence) -> Occupant:
    # A crew's box may lack the kaiju that was picked, and then the deal ignores the pick.
    is_in_box = player.character is not None and player.character in lobby.characters(table)
    return Occupant(
        player.id,
        player.name,
        player.bot,
        host=player is table.host,
        online=player.bot or player.id in presence.online,
        away=not player.bot and player.id in presence.online - presence.connected,
        stand_in=player.bot and player.has_owner,
        character=player.character if is_in_box else None,
        gives_up=player.gives_up,
        plays_on=player.plays_on,
        vote=player.vote,
    )


def _seating(table: Table, player_id: str | None, online: Container[str]) -> Seating:
    # After a rematch, they are answered at the new table.
    requests = () if table.rematch else tuple(request_of(table, asker) for asker in table.askers)
    seen_by_all = Seating(table.locked, table.timer, requests, hides_hands=table.hides_hands)
    if player_id is None or (seat := table.seat_of(player_id)) is None:
        return seen_by_all
    requests = tuple(
        request._replace(
            may_approve=_is_allowed(
                handover.require_approver, table, player_id, request.asker, online
            )
        )
        for request in requests
    )
    return seen_by_all._replace(
        requests=requests,
        offers=_offers(table, player_id, online),
        is_role_kept=player_id in table.absent_hosts,
        address_key=next(iter(table.address_keys(table.players[seat])), ""),
    )


def request_of(table: Table, asker: Player) -> SeatRequest:
    check = int(asker.id, 16) % 10**CHECK_DIGITS
    return SeatRequest(asker.id, table.require_seat(str(asker.wants)), f"{check:0{CHECK_DIGITS}}")


def seats_to_ask_for(table: Table, browser: str) -> dict[Seat, Player]:
    seats = _allowed(table, lambda id_: handover.ask_for_seat(table, "", id_, browser))
    return {seat: table.players[seat] for seat in seats}


def _offers(table: Table, by: str, online: Container[str]) -> Offers:
    may_host = _allowed(table, lambda id_: seating.MakeHost(id_).propose(table, by, online))
    return Offers(
        hand_to_bot=_allowed(table, lambda id_: seating.HandToBot(id_).propose(table, by, online)),
        make_host=tuple(seat for seat in may_host if table.players[seat] is not table.host),
        remove=_allowed(table, lambda id_: seating.Remove(id_).propose(table, by, online)),
        sit_out=_allowed(table, lambda id_: audience.SitOut(id_).propose(table, by, online)),
    )


def _allowed(table: Table, propose: Callable[[str], object]) -> tuple[Seat, ...]:
    return tuple(seat for seat, p in enumerate(table.players) if _is_allowed(propose, p.id))


def _is_allowed(propose: Callable[..., object], *arguments: object) -> bool:
    """Try a change and throw it away, so that offers can't drift from the rules."""
    try:
        propose(*arguments)
    except TableError:
        return False
    return True
