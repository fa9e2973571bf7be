"""Who sits where, and who is in charge. Each command proposes a change, or raises."""

from collections.abc import Container
from dataclasses import replace

from msgspec import structs

from app.store.records import Player
from app.tables import turns
from app.tables.changes import Change, Command
from app.tables.errors import BadInputError, MutedError, NotHostError, NotNowError
from app.tables.lineup import (
    keep_role_for,
    new_bot,
    occupied_seat,
    rearrange,
    require_free_name,
    reseat,
)
from app.tables.names import clean_name
from app.tables.table import Table

MOST_BROWSERS = 50
TIMER_SECONDS = (30, 60, 120, 300)
_ONE_MUST_STAY = "One person has to stay, or the bots would finish the game alone."


def require_room_for_browser(player: Player) -> None:
    if len(player.browser_hashes) >= MOST_BROWSERS:
        raise NotNowError(
            "This seat has been opened in too many browsers. "
            "Open the table by its code, and ask for your seat."
        )


def join(table: Table, player: Player) -> Change:
    table.require_lobby()
    table.require_unlocked()
    return _add(table, player)


class AddBot(Command, tag="add_bot"):
    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        table.require_host(by, "add a bot")
        table.require_lobby()
        return _add(table, new_bot(table))


class Rename(Command, tag="rename"):
    name: str

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        table.require_present()
        before = table.require_member(by)
        if table.is_muted(before):  # A name is shown to everyone too.
            raise MutedError("The host has muted you.")
        player = replace(before, name=clean_name(self.name))
        require_free_name(table, player)
        table = _with_wins_moved(table, before.name, player.name)
        if (seat := table.seat_of(by)) is None:
            return Change(table.with_player(player))
        return reseat(table, seat, player, "renamed")


class Remove(Command, tag="remove"):
    """A started game can't lose a seat, so there a bot gets it for good."""

    player: str

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        if by != self.player:
            table.require_host(by, "remove a player")
        table.require_present()
        if guest := table.room.guests_by_id.get(self.player):
            return Change(turns.without(table, guest))
        seat = occupied_seat(table, self.player)
        player = table.players[seat]
        if table.match is None:
            return rearrange(turns.fitted(turns.without(table, player)), f"seat {seat} emptied")
        if not player.has_owner:
            raise NotNowError("A bot can't leave a game that has started.")
        if table.people == [player]:
            raise NotNowError(_ONE_MUST_STAY)
        # A finished game's result goes on naming whoever played it.
        bot = replace(new_bot(table), name=player.name, plays_on=False) if table.outcome else None
        return reseat(table, seat, bot or new_bot(table), "given to a bot for good")


class HandToBot(Command, tag="hand_to_bot"):
    """The seat stays its owner's, who can take it back."""

    player: str

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        table.require_seat(by)
        seat = occupied_seat(table, self.player)
        player = table.players[seat]
        if table.status != "playing":
            raise NotNowError("A bot can stand in only during a game.")
        if player.bot:
            raise NotNowError("A bot is playing that seat already.")
        if by != self.player and self.player in online:
            table.require_host(by, "give a bot the seat of someone who is here")
        if len(table.people) == 1:
            raise NotNowError(_ONE_MUST_STAY)
        return reseat(
            keep_role_for(table, player), seat, replace(player, bot=True), "handed to a bot"
        )


class TakeBack(Command, tag="take_back"):
    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        seat = table.require_seat(by)
        if not table.players[seat].bot:
            raise NotNowError("You are playing your seat already.")
        return reseat(table, seat, replace(table.players[seat], bot=False), "taken back")


class MakeHost(Command, tag="make_host"):
    """The host may pass the role to anyone. If the host is away, the next in line may take it."""

    player: str

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        table.require_seat(by)
        seat = occupied_seat(table, self.player)
        next_host = table.next_host(lambda id_: id_ == by or id_ in online)
        if by != self.player or next_host is None:
            table.require_host(by, "choose a new host")
        elif next_host.id != by:
            raise NotHostError(f"{next_host.name} is next in line to host.")
        if table.players[seat].bot:
            raise NotNowError("A bot can't be the host.")
        return rearrange(table, f"seat {seat} is the host", host_id=self.player)


class SetLocked(Command, tag="lock"):
    locked: bool

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        table.require_host(by, "lock or unlock the table")
        if self.locked:
            return rearrange(table, "locked", locked=True, askers=())
        return rearrange(table, "unlocked", locked=False)


class SetTimer(Command, tag="timer"):
    seconds: int | None

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        table.require_host(by, "set the turn timer")
        if self.seconds not in (None, *TIMER_SECONDS):
            lengths = ", ".join(map(str, TIMER_SECONDS))
            raise BadInputError(f"The timer can be off, or one of these in seconds: {lengths}.")
        return rearrange(table, f"turn timer set to {self.seconds or 'off'}", timer=self.seconds)


def _add(table: Table, player: Player) -> Change:
    if table.is_full and table.title.is_solo:
        raise NotNowError(f"{table.title.name} is a game for one, and its seat is taken.")
    if table.is_full:
        raise NotNowError(f"This table is full: it seats {len(table.players)}.")
    require_free_name(table, player)
    return rearrange(table, f"seat {len(table.players)} taken", players=(*table.players, player))


def _with_wins_moved(table: Table, old: str, new: str) -> Table:
    """The night's tally goes by name."""
    results = tuple(
        structs.replace(each, winners=tuple(new if name == old else name for name in each.winners))
        for each in table.room.results
    )
    return table if results == table.room.results else table.with_room(results=results)
