"""Who sits where, and who is in charge. Each function proposes a change, or raises."""

import secrets
from collections.abc import Container
from dataclasses import replace
from typing import Any

from app.engine.game import Seat
from app.store.records import Player
from app.tables.changes import Change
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


def join(table: Table, player: Player) -> Change:
    table.require_lobby()
    table.require_unlocked()
    return _add(table, player)


def add_bot(table: Table, by: str) -> Change:
    table.require_host(by, "add a bot")
    table.require_lobby()
    name = next(name for name in BOT_NAMES if not _namesake(table, name))
    return _add(table, Player(new_id(), name, bot=True))


def remove(table: Table, by: str, player_id: str) -> Change:
    """A started game can't lose a seat, so there a bot gets it for good."""
    if by == player_id:
        table.require_lobby()
    else:
        table.require_host(by, "remove a player")
    seat = occupied_seat(table, player_id)
    if table.match is None:
        players = table.players[:seat] + table.players[seat + 1 :]
        return rearrange(table, f"seat {seat} emptied", players=players)
    if not table.players[seat].has_owner:
        raise NotNowError("A bot can't leave a game that has started.")
    bot = Player(new_id(), table.players[seat].name, bot=True)
    return reseat(table, seat, bot, "given to a bot for good")


def hand_to_bot(table: Table, by: str, player_id: str, connected: Container[str]) -> Change:
    """The seat stays its owner's, who can take it back."""
    table.require_seat(by)
    seat = occupied_seat(table, player_id)
    player = table.players[seat]
    if table.status != "playing":
        raise NotNowError("A bot can stand in only during a game.")
    if player.bot:
        raise NotNowError("A bot is playing that seat already.")
    if by != player_id and player_id in connected:
        table.require_host(by, "give a bot the seat of someone who is here")
    if len(table.people) == 1:
        raise NotNowError("One person has to stay, or the bots would finish the game alone.")
    return reseat(keep_role_for(table, player), seat, replace(player, bot=True), "handed to a bot")


def take_back(table: Table, by: str) -> Change:
    seat = table.require_seat(by)
    if not table.players[seat].bot:
        raise NotNowError("You are playing your seat already.")
    return reseat(table, seat, replace(table.players[seat], bot=False), "taken back")


def make_host(table: Table, by: str, player_id: str, connected: Container[str]) -> Change:
    """The host may pass the role to anyone. While the host is away, the heir may take it."""
    table.require_seat(by)
    seat = occupied_seat(table, player_id)
    heir = table.heir(lambda id_: id_ == by or id_ in connected)
    if by != player_id or heir is None:
        table.require_host(by, "choose a new host")
    elif heir.id != by:
        raise NotHostError(f"{heir.name} is next in line to host.")
    if table.players[seat].bot:
        raise NotNowError("A bot can't be the host.")
    return rearrange(table, f"seat {seat} is the host", host_id=player_id)


def set_locked(table: Table, by: str, locked: bool) -> Change:
    table.require_host(by, "lock or unlock the table")
    if locked:
        return rearrange(table, "locked", locked=True, askers=())
    return rearrange(table, "unlocked", locked=False)


def set_timer(table: Table, by: str, seconds: int | None) -> Change:
    table.require_host(by, "set the turn timer")
    if seconds not in (None, *TIMER_SECONDS):
        lengths = ", ".join(map(str, TIMER_SECONDS))
        raise BadInputError(f"The timer can be off, or one of these in seconds: {lengths}.")
    return rearrange(table, f"turn timer set to {seconds or 'off'}", timer=seconds)


def _add(table: Table, player: Player) -> Change:
    if table.is_full and table.title.is_solo:
        raise NotNowError(f"{table.title.name} is a game for one, and its seat is taken.")
    if table.is_full:
        raise NotNowError(f"This table is full: it seats {len(table.players)}.")
    if twin := _namesake(table, player.name):
        raise NotNowError(f"{twin.name} is already at this table. Pick a different name.")
    return rearrange(table, f"seat {len(table.players)} taken", players=(*table.players, player))


def keep_role_for(table: Table, leaving: Player) -> Table:
    """If they are the host, they will be again on their return, whoever has the role by then."""
    if leaving is not table.host:
        return table
    return replace(table, absent_hosts=(*table.absent_hosts, leaving.id))


def reseat(table: Table, seat: Seat, player: Player, news: str) -> Change:
    """Whoever was displaced from the seat can take it back from the new player too."""
    before = table.players[seat]
    displaced = tuple(
        replace(p, successor=player.id) if p.successor == before.id else p for p in table.displaced
    )
    players = (*table.players[:seat], player, *table.players[seat + 1 :])
    return rearrange(table, f"seat {seat} {news}", players=players, displaced=displaced)


def rearrange(table: Table, news: str, **changed: Any) -> Change:
    after = replace(table, version=table.version + 1, **changed)
    # Requests and claims lapse with the player whom they name.
    after = replace(
        after,
        askers=tuple(p for p in after.askers if after.seat_of(p.wants) is not None),
        displaced=tuple(p for p in after.displaced if after.seat_of(p.successor) is not None),
    )
    return Change(_with_host_settled(after), news=news)


def _with_host_settled(table: Table) -> Table:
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


def _namesake(table: Table, name: str) -> Player | None:
    return next((player for player in table.players if look_alike(player.name, name)), None)
