"""What every change of seats keeps true: the names, the claims to seats and the host's role."""

import secrets
from dataclasses import replace
from itertools import count
from typing import Any

from app.engine.game import LogEntry, Seat
from app.engine.kit.state import replaced
from app.store.records import Player
from app.tables.changes import Change, amend
from app.tables.credentials import digest
from app.tables.errors import NotNowError
from app.tables.names import clean_name, look_alike
from app.tables.table import RENAMED, Table

BOT_NAMES = ("Bot Bolt", "Bot Cog", "Bot Fizz", "Bot Rivet", "Bot Sprocket", "Bot Widget")


def new_id() -> str:
    return secrets.token_hex(8)


def new_person(name: str, token: str, browser: str | None) -> Player:
    return Player(
        new_id(),
        clean_name(name),
        token_hash=digest(token),
        browser_hashes=frozenset([digest(browser)] if browser else []),
    )


def new_bot(table: Table) -> Player:
    """An audience may have taken all the usual names."""
    names = (name + (f" {lap}" if lap > 1 else "") for lap in count(1) for name in BOT_NAMES)
    return Player(new_id(), next(name for name in names if not _named_like(table, name)), bot=True)


def require_free_name(table: Table, player: Player) -> None:
    if other := _named_like(table, player.name, but=player.id):
        raise NotNowError(f"{other.name} is already at this table. Pick a different name.")


def _named_like(table: Table, name: str, but: str = "") -> Player | None:
    """Someone who was displaced may come back under their name."""
    others = (p for p in (*table.members, *table.displaced) if but not in (p.id, p.successor))
    return next((p for p in others if not p.has_left and look_alike(p.name, name)), None)


def occupied_seat(table: Table, player_id: str | None) -> Seat:
    seat = table.seat_of(player_id)
    if seat is None:
        raise NotNowError("That player is no longer at this table.")
    return seat


def keep_role_for(table: Table, leaving: Player) -> Table:
    """If they are the host, they will be again on their return, whoever has the role by then."""
    if table.host is None or leaving.id != table.host.id:
        return table
    return replace(table, absent_hosts=(*table.absent_hosts, leaving.id))


def reseat(table: Table, seat: Seat, player: Player, note: str) -> Change:
    """Whoever was displaced from the seat can take it back from the new player too."""
    before, match = table.players[seat], table.match
    displaced = tuple(
        replace(p, successor=player.id) if p.successor == before.id else p for p in table.displaced
    )
    players = replaced(table.players, seat, player)
    change = rearrange(table, f"seat {seat} {note}", players=players, displaced=displaced)
    if match is None or match.outcome or player.name == before.name:
        return change
    is_same = player.id == before.id
    text = f"{before.name} now goes by {player.name}."
    text = text if is_same else f"{player.name} takes over from {before.name}."
    renamed = match.game.rename(match.state, seat, player.name)
    entry = LogEntry(RENAMED, text, facts={"seat": seat})
    return amend(change, renamed, entry, table.undo if is_same else None)


def rearrange(table: Table, note: str, **changed: Any) -> Change:
    return Change(tidied(table.next_version(**changed)), note=note)


def tidied(table: Table) -> Table:
    """Requests and claims lapse with the player whom they name."""
    askers = tuple(p for p in table.askers if table.seat_of(p.wants) is not None)
    displaced = tuple(p for p in table.displaced if table.seat_of(p.successor) is not None)
    return _with_host_resolved(replace(table, askers=askers, displaced=displaced))


def _with_host_resolved(table: Table) -> Table:
    """An absent host who is back has the role, ahead of any who had it since."""
    people = {person.id for person in table.people}
    absent = tuple(id_ for id_ in table.absent_hosts if table.find(id_))
    for place, id_ in enumerate(absent):
        if id_ in people:
            return replace(table, host_id=id_, absent_hosts=absent[:place])
    # A host who came by default is made to stay.
    return replace(table, host_id=table.host.id if table.host else None, absent_hosts=absent)
