"""What the templates in ``seats/`` are told. None of it depends on the game."""

from collections.abc import Callable, Container
from typing import NamedTuple

from app.engine.game import Seat
from app.store.records import Player
from app.tables import seating
from app.tables.errors import TableError
from app.tables.table import Table

CHECK_DIGITS = 4


class Occupant(NamedTuple):
    """What anyone may know about the player in a seat."""

    id: str
    name: str
    bot: bool
    host: bool
    connected: bool
    stand_in: bool = False
    """The bot is playing for someone who can take the seat back."""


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


class Seating(NamedTuple):
    locked: bool = False
    timer: int | None = None
    requests: tuple[SeatRequest, ...] = ()
    offers: Offers = Offers()
    is_awaited: bool = False
    missed: Seat | None = None
    """Someone offline whom this player is left waiting for, and may hand to a bot."""


def occupants_of(table: Table, connected: Container[str]) -> list[Occupant]:
    host = table.host
    return [
        Occupant(p.id, p.name, p.bot, p is host, p.id in connected, p.bot and p.has_owner)
        for p in table.players
    ]


def seating_for(table: Table, player_id: str | None, connected: Container[str]) -> Seating:
    requests = tuple(request_of(table, asker) for asker in table.askers)
    if player_id is None:
        return Seating(table.locked, table.timer, requests)
    requests = tuple(
        request._replace(
            may_approve=_is_allowed(seating.approve, table, player_id, request.asker, connected)
        )
        for request in requests
    )
    offers = _offers(table, player_id, connected)
    awaited = table.awaited_people
    is_awaited = table.seat_of(player_id) in awaited
    absent = (s for s in awaited if table.players[s].id not in connected)
    # Phones doze off all the time. That is no news to someone who still has a move to make.
    missed = None if is_awaited else next((s for s in absent if s in offers.hand_to_bot), None)
    return Seating(table.locked, table.timer, requests, offers, is_awaited, missed)


def request_of(table: Table, asker: Player) -> SeatRequest:
    check = int(asker.id, 16) % 10**CHECK_DIGITS
    return SeatRequest(asker.id, table.require_seat(str(asker.wants)), f"{check:0{CHECK_DIGITS}}")


def seats_to_ask_for(table: Table, browser: str) -> dict[Seat, Player]:
    seats = _allowed(table, lambda id_: seating.ask_for_seat(table, "", id_, browser))
    return {seat: table.players[seat] for seat in seats}


def _offers(table: Table, by: str, connected: Container[str]) -> Offers:
    may_host = _allowed(table, lambda id_: seating.make_host(table, by, id_, connected))
    return Offers(
        hand_to_bot=_allowed(table, lambda id_: seating.hand_to_bot(table, by, id_, connected)),
        make_host=tuple(seat for seat in may_host if table.players[seat] is not table.host),
        remove=_allowed(table, lambda id_: seating.remove(table, by, id_)),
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
