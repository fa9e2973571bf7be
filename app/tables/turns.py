"""Taking turns between games, when more people want to play than there are seats.

Newcomers sit down last, so those who have played longest have the first seats, and get up first.
"""

from collections.abc import Container, Iterable
from dataclasses import replace

from app.store.records import Player
from app.tables.lineup import keep_role_for
from app.tables.table import Table


def benched(table: Table, players: Iterable[Player], *, wants_seat: bool) -> Table:
    """Move them to the end of the audience. A bot just goes."""
    for player in players:
        guest = replace(player, bot=False, character=None, wants_seat=wants_seat)
        table = without(keep_role_for(table, player), player)
        if player.has_owner:
            table = table.with_room(guests=(*table.room.guests, guest))
    return table


def without(table: Table, player: Player) -> Table:
    if player.id in table.room.guests_by_id:
        return table.with_room(guests=tuple(g for g in table.room.guests if g.id != player.id))
    return replace(table, players=tuple(p for p in table.players if p.id != player.id))


def fitted(table: Table, online: Container[str] = ()) -> Table:
    """Fit a lobby to its game's seats. The host stays, then those online, and bots go first."""
    most, bots = table.title.seats[-1], [player for player in table.players if player.bot]
    others = [person for person in table.people if person is not table.host]
    others.sort(key=lambda person: person.id in online)
    table = benched(table, others[: max(len(table.people) - most, 0)], wants_seat=True)
    for guest in table.room.queue[: most - len(table.people)]:
        table = without(table, guest)
        table = replace(table, players=(*table.players, as_seated(guest)))
    while len(table.players) > most:
        table = without(table, bots.pop())
    return table


def rotated(table: Table, online: Container[str], *, keeps_host: bool) -> Table:
    """Make room for those who are waiting. One who may have gone home gets only a spare seat."""
    guests = sorted(table.room.guests, key=lambda guest: guest.id not in online)
    table = table.with_room(guests=tuple(guests))
    waiting = sum(guest.id in online for guest in table.room.queue)
    too_many = len(table.people) + waiting - table.title.seats[-1]
    movable = [person for person in table.people if not (keeps_host and person is table.host)]
    return fitted(benched(table, movable[: max(too_many, 0)], wants_seat=True))


def as_seated(guest: Player) -> Player:
    return replace(guest, wants=None, wants_seat=False)
