"""Who sits where, and who is in charge. Each function proposes a change or raises a `TableError`.

A seat that changes hands gets a new player id. Whatever still holds the old one, such as an open
socket or a move on its way, is then nobody.
"""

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
MOST_ASKERS = 5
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
    _require_unlocked(table)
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
    seat = _seat_of(table, player_id)
    if table.match is None:
        players = table.players[:seat] + table.players[seat + 1 :]
        return _rearrange(table, f"seat {seat} emptied", players=players)
    if not table.players[seat].has_owner:
        raise NotNowError("A bot can't leave a game that has started.")
    bot = Player(new_id(), table.players[seat].name, bot=True)
    return _reseat(table, seat, bot, "given to a bot for good")


def hand_to_bot(table: Table, by: str, player_id: str, connected: Container[str]) -> Change:
    """The seat stays its owner's, who can take it back."""
    table.require_seat(by)
    seat = _seat_of(table, player_id)
    player = table.players[seat]
    if table.status != "playing":
        raise NotNowError("A bot can stand in only during a game.")
    if player.bot:
        raise NotNowError("A bot is playing that seat already.")
    if by != player_id and player_id in connected:
        table.require_host(by, "give a bot the seat of someone who is here")
    if len(table.people) == 1:
        raise NotNowError("One person has to stay, or the bots would finish the game alone.")
    return _reseat(table, seat, replace(player, bot=True), "handed to a bot")


def take_back(table: Table, by: str) -> Change:
    seat = table.require_seat(by)
    if not table.players[seat].bot:
        raise NotNowError("You are playing your seat already.")
    return _reseat(table, seat, replace(table.players[seat], bot=False), "taken back")


def ask_for_seat(table: Table, asker_id: str, player_id: str, browser: str) -> Change:
    """A browser has one request at a time, so a new one replaces its last."""
    _require_unlocked(table)
    if table.rematch:
        raise NotNowError(f"These players have moved on to table {table.rematch}. Ask there.")
    wanted = table.players[_seat_of(table, player_id)]
    if wanted in table.held_by(browser):
        raise NotNowError("This device has that seat already.")
    if wanted.bot and table.match is None:
        raise NotNowError("That is a bot's seat. Ask the host to remove the bot, and join.")
    others = [asker for asker in table.askers if asker not in table.asking_from(browser)]
    if len(others) >= MOST_ASKERS:
        raise NotNowError("Too many people are asking for seats. Wait for the table to answer.")
    asker = Player(
        asker_id, wanted.name, browser_hashes=frozenset([digest(browser)]), wants=wanted.id
    )
    return _rearrange(table, "a seat was asked for", askers=(*others, asker))


def approve(table: Table, by: str, asker_id: str, connected: Container[str]) -> Change:
    table.require_seat(by)
    asker = _asker(table, asker_id)
    seat = _seat_of(table, asker.wants)
    owner = table.players[seat]
    if owner.id != by and owner.id in connected and not owner.bot:
        table.require_host(by, "give away the seat of someone who is here")
    if owner is table.host:
        table = replace(table, host_id=asker.id)
    return _reseat(table, seat, replace(asker, wants=None), "moved to another device")


def decline(table: Table, by: str, asker_id: str) -> Change:
    """Whoever asked may also withdraw."""
    if by != asker_id:
        table.require_seat(by)
    declined = _asker(table, asker_id)
    askers = tuple(asker for asker in table.askers if asker is not declined)
    return _rearrange(table, "a request for a seat was dropped", askers=askers)


def make_host(table: Table, by: str, player_id: str, connected: Container[str]) -> Change:
    """The host may pass the role to anyone. While the host is away, the heir may take it."""
    table.require_seat(by)
    seat = _seat_of(table, player_id)
    heir = table.heir(lambda id_: id_ == by or id_ in connected)
    if by != player_id or heir is None:
        table.require_host(by, "choose a new host")
    elif heir.id != by:
        raise NotHostError(f"{heir.name} is next in line to host.")
    if table.players[seat].bot:
        raise NotNowError("A bot can't be the host.")
    return _rearrange(table, f"seat {seat} is the host", host_id=player_id)


def set_locked(table: Table, by: str, locked: bool) -> Change:
    table.require_host(by, "lock or unlock the table")
    if locked:
        return _rearrange(table, "locked", locked=True, askers=())
    return _rearrange(table, "unlocked", locked=False)


def set_timer(table: Table, by: str, seconds: int | None) -> Change:
    table.require_host(by, "set the turn timer")
    if seconds not in (None, *TIMER_SECONDS):
        lengths = ", ".join(map(str, TIMER_SECONDS))
        raise BadInputError(f"The timer can be off, or one of these in seconds: {lengths}.")
    return _rearrange(table, f"turn timer set to {seconds or 'off'}", timer=seconds)


def _add(table: Table, player: Player) -> Change:
    if table.is_full and table.title.is_solo:
        raise NotNowError(f"{table.title.name} is a game for one, and its seat is taken.")
    if table.is_full:
        raise NotNowError(f"This table is full: it seats {len(table.players)}.")
    if twin := _namesake(table, player.name):
        raise NotNowError(f"{twin.name} is already at this table. Pick a different name.")
    return _rearrange(table, f"seat {len(table.players)} taken", players=(*table.players, player))


def _reseat(table: Table, seat: Seat, player: Player, news: str) -> Change:
    players = (*table.players[:seat], player, *table.players[seat + 1 :])
    return _rearrange(table, f"seat {seat} {news}", players=players)


def _rearrange(table: Table, news: str, **changed: Any) -> Change:
    after = replace(table, version=table.version + 1, **changed)
    # Requests lapse with the player whom they name. A host who came by default is made to stay.
    askers = tuple(asker for asker in after.askers if after.seat_of(asker.wants) is not None)
    host_id = after.host.id if after.host else None
    return Change(replace(after, askers=askers, host_id=host_id), news=news)


def _seat_of(table: Table, player_id: str | None) -> Seat:
    seat = table.seat_of(player_id)
    if seat is None:
        raise NotNowError("That player is no longer at this table.")
    return seat


def _asker(table: Table, asker_id: str) -> Player:
    for asker in table.askers:
        if asker.id == asker_id:
            return asker
    raise NotNowError("That request has been answered already.")


def _require_unlocked(table: Table) -> None:
    if table.locked:
        raise NotNowError("The host has locked this table.")


def _namesake(table: Table, name: str) -> Player | None:
    return next((player for player in table.players if look_alike(player.name, name)), None)
