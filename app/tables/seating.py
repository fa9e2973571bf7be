"""Who sits where, and who is in charge. Each command proposes a change, or raises."""

import secrets
from collections.abc import Container
from dataclasses import replace
from typing import Any

from app.engine.game import Seat
from app.store.records import Player
from app.tables.changes import Change, Command
from app.tables.credentials import digest
from app.tables.errors import BadInputError, NotHostError, NotNowError
from app.tables.names import clean_name, look_alike
from app.tables.table import Table

BOT_NAMES = ("Bot Bolt", "Bot Cog", "Bot Fizz", "Bot Rivet", "Bot Sprocket", "Bot Widget")
MOST_BROWSERS = 50
TIMER_SECONDS = (30, 60, 120, 300)


def new_id() -> str:
    return secrets.token_hex(8)


def new_person(name: str, token: str, browser: str | None) -> Player:
    return Player(
        new_id(),
        clean_name(name),
        token_hash=digest(token),
        browser_hashes=frozenset([digest(browser)] if browser else []),
    )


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
        name = next(name for name in BOT_NAMES if not _player_named_like(table, name))
        return _add(table, Player(new_id(), name, bot=True))


class Remove(Command, tag="remove"):
    """A started game can't lose a seat, so there a bot gets it for good."""

    player: str

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        if by == self.player:
            table.require_lobby()
        else:
            table.require_host(by, "remove a player")
        seat = occupied_seat(table, self.player)
        if table.match is None:
            players = table.players[:seat] + table.players[seat + 1 :]
            return rearrange(table, f"seat {seat} emptied", players=players)
        if not table.players[seat].has_owner:
            raise NotNowError("A bot can't leave a game that has started.")
        bot = Player(new_id(), table.players[seat].name, bot=True)
        return reseat(table, seat, bot, "given to a bot for good")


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
            raise NotNowError("One person has to stay, or the bots would finish the game alone.")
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
    if other := _player_named_like(table, player.name):
        raise NotNowError(f"{other.name} is already at this table. Pick a different name.")
    return rearrange(table, f"seat {len(table.players)} taken", players=(*table.players, player))


def keep_role_for(table: Table, leaving: Player) -> Table:
    """If they are the host, they will be again on their return, whoever has the role by then."""
    if leaving is not table.host:
        return table
    return replace(table, absent_hosts=(*table.absent_hosts, leaving.id))


def reseat(table: Table, seat: Seat, player: Player, note: str) -> Change:
    """Whoever was displaced from the seat can take it back from the new player too."""
    before = table.players[seat]
    displaced = tuple(
        replace(p, successor=player.id) if p.successor == before.id else p for p in table.displaced
    )
    players = (*table.players[:seat], player, *table.players[seat + 1 :])
    return rearrange(table, f"seat {seat} {note}", players=players, displaced=displaced)


def rearrange(table: Table, note: str, **changed: Any) -> Change:
    after = table.next_version(**changed)
    # Requests and claims lapse with the player whom they name.
    after = replace(
        after,
        askers=tuple(p for p in after.askers if after.seat_of(p.wants) is not None),
        displaced=tuple(p for p in after.displaced if after.seat_of(p.successor) is not None),
    )
    return Change(_with_host_resolved(after), note=note)


def _with_host_resolved(table: Table) -> Table:
    """An absent host who is back has the role, ahead of any who had it since."""
    known, people = ({p.id for p in group} for group in (table.everyone, table.people))
    absent = tuple(id_ for id_ in table.absent_hosts if id_ in known)
    for place, id_ in enumerate(absent):
        if id_ in people:
            return replace(table, host_id=id_, absent_hosts=absent[:place])
    # A host who came by default is made to stay.
    return replace(table, host_id=table.host.id if table.host else None, absent_hosts=absent)


def occupied_seat(table: Table, player_id: str | None) -> Seat:
    seat = table.seat_of(player_id)
    if seat is None:
        raise NotNowError("That player is no longer at this table.")
    return seat


def _player_named_like(table: Table, name: str) -> Player | None:
    return next((player for player in table.players if look_alike(player.name, name)), None)
