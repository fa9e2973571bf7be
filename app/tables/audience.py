"""Joining the audience, and the ways between it and a seat."""

from collections.abc import Container
from dataclasses import replace

from app.store.records import Player
from app.tables import handover, turns
from app.tables.changes import Change, Command
from app.tables.errors import NotNowError
from app.tables.lineup import occupied_seat, rearrange, require_free_name
from app.tables.seating import require_room_for_browser
from app.tables.table import Table

MOST_GUESTS = 200


def join(table: Table, guest: Player) -> Change:
    table.require_present()
    table.require_unlocked()
    if len(table.room.guests) >= MOST_GUESTS:
        raise NotNowError(f"The audience is full: it holds {MOST_GUESTS}.")
    require_free_name(table, guest)
    return Change(table.with_room(guests=(*table.room.guests, guest)))


def arrive(table: Table, guest: Player) -> Change:
    """Like `join`, but someone who wants a seat takes any that a lobby has for them."""
    return _seating_the_queue(join(table, guest).table)


def add_holder(guest_id: str, browser: str, table: Table) -> Change:
    guest = _guest(table, guest_id)
    if guest not in table.known_to(browser):
        require_room_for_browser(guest)
    return Change(table.with_holder(guest, browser))


class WantSeat(Command, tag="want_seat"):
    """A guest joins the end of the queue, or leaves it."""

    wants_seat: bool

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        guest = _guest(table, by)
        if guest.wants_seat != self.wants_seat:
            table = turns.without(table, guest)
            guests = (*table.room.guests, replace(guest, wants_seat=self.wants_seat))
            table = table.with_room(guests=guests)
        return _seating_the_queue(table)


class SitOut(Command, tag="sit_out"):
    """A person in the lobby moves to the audience, or the host moves them."""

    player: str

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        if by != self.player:
            table.require_host(by, "move a player to the audience")
        table.require_lobby()
        seat = occupied_seat(table, self.player)
        if table.players[seat].bot:
            raise NotNowError("A bot can't join the audience.")
        after = turns.fitted(turns.benched(table, [table.players[seat]], wants_seat=False))
        if not after.people:
            raise NotNowError("One person has to stay seated, to host.")
        return rearrange(after, f"seat {seat} went to the audience")


class AskForBotSeat(Command, tag="ask_for_bot_seat"):
    player: str | None
    """With none, the request is withdrawn."""

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        guest = replace(_guest(table, by), wants=self.player)
        if self.player is not None and not is_asking(table, guest):
            raise NotNowError("No bot is playing that seat.")
        return Change(table.with_player(guest))


class AnswerGuest(Command, tag="answer_guest"):
    guest: str
    is_yes: bool

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        table.require_host(by, "give away a bot's seat")
        guest = _guest(table, self.guest)
        if not is_asking(table, guest):
            raise NotNowError("That request no longer stands.")
        if not self.is_yes:
            return Change(table.with_player(replace(guest, wants=None)))
        seat = occupied_seat(table, guest.wants)
        return handover.take_from_bot(turns.without(table, guest), seat, turns.as_seated(guest))


def is_asking(table: Table, guest: Player) -> bool:
    """A request lapses when the bot leaves the seat, or the game ends."""
    seat = table.seat_of(guest.wants)
    return table.status == "playing" and seat is not None and table.players[seat].bot


def _seating_the_queue(table: Table) -> Change:
    if table.match is None and (after := turns.fitted(table)).players != table.players:
        return rearrange(after, "a guest was seated")
    return Change(table)


def _guest(table: Table, guest_id: str) -> Player:
    table.require_present()
    if guest := table.room.guests_by_id.get(guest_id):
        return guest
    raise NotNowError("That is only for someone in the audience.")
