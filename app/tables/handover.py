"""How a seat gets to another device. Each command proposes a change or raises a `TableError`.

A seat that changes hands gets a new player id. Whatever still holds the old one, such as an open
socket or a move on its way, then has no seat.
"""

from collections.abc import Container, Sequence
from dataclasses import replace
from random import SystemRandom

from app.engine.game import LogEntry, Seat
from app.store.records import Player
from app.tables.changes import Change, Command, amend
from app.tables.credentials import digest
from app.tables.errors import NotNowError
from app.tables.lineup import keep_role_for, occupied_seat, rearrange, reseat
from app.tables.names import look_alike
from app.tables.table import REDEALT, Table

MOST_ASKERS = 5
MOST_DISPLACED = 5
"""From one seat. The earliest keep their claims."""


def ask_for_seat(table: Table, asker_id: str, player_id: str, browser: str) -> Change:
    """A browser has one request at a time, so a new one replaces its last."""
    table.require_unlocked()
    table.require_present()
    wanted = table.players[occupied_seat(table, player_id)]
    if wanted in table.held_by(browser):
        raise NotNowError("This device has that seat already.")
    if not wanted.has_owner:
        raise NotNowError("That is a bot's seat. Join under your own name, and ask for it there.")
    others = [asker for asker in table.askers if asker not in table.known_to(browser)]
    if len(others) >= MOST_ASKERS:
        raise NotNowError("Too many people are asking for seats. Wait for the table to answer.")
    asker = Player(
        asker_id, wanted.name, browser_hashes=frozenset([digest(browser)]), wants=wanted.id
    )
    return rearrange(table, "a seat was asked for", askers=(*others, asker))


def require_approver(table: Table, by: str, asker_id: str, online: Container[str]) -> Seat:
    """Return the seat that is asked for, if this player may approve."""
    table.require_seat(by)
    table.require_present()
    seat = occupied_seat(table, _asker(table, asker_id).wants)
    owner = table.players[seat]
    if owner.id != by and owner.id in online:
        raise NotNowError(f"{owner.name} is online, so only they can let that seat go.")
    return seat


class Approve(Command, tag="approve"):
    asker: str

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        seat = require_approver(table, by, self.asker, online)
        owner, newcomer = table.players[seat], replace(_asker(table, self.asker), wants=None)
        claims = _claims_to(table, seat)
        if owner.id == by:
            change = _pass_on(table, seat, newcomer, "moved to another device")
            return _with_a_new_hand(change, seat) if claims else change
        table = _with_claim_of(table, seat)
        if owner is table.host:
            table = replace(table, host_id=by if table.title.is_competitive else newcomer.id)
        return _with_a_new_hand(reseat(table, seat, newcomer, "given to another device"), seat)


class Decline(Command, tag="decline"):
    """Whoever asked may also withdraw."""

    asker: str

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        if by != self.asker:
            table.require_seat(by)
        declined = _asker(table, self.asker)
        askers = tuple(asker for asker in table.askers if asker is not declined)
        return rearrange(table, "a request for a seat was dropped", askers=askers)


class Reclaim(Command, tag="reclaim"):
    """A displaced player needs no approval. Those who had the seat since lose their claims."""

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        owner = next((player for player in table.displaced if player.id == by), None)
        if owner is None:
            raise NotNowError("This device can no longer take that seat back.")
        table.require_present()
        seat = occupied_seat(table, owner.successor)
        claims, holder = _claims_to(table, seat), table.players[seat]
        if holder.has_owner and not look_alike(holder.name, owner.name):
            # It is someone else, and not another device of the owner, so they stay to watch.
            table = table.with_room(guests=(*table.room.guests, replace(holder, bot=False)))
        change = _pass_on(
            table, seat, replace(owner, successor=None), "reclaimed", claims[claims.index(owner) :]
        )
        return _with_a_new_hand(change, seat)


def carry_on(table: Table, player_id: str, key: str, new_id: str, browser: str) -> Change:
    """Move a rival's seat to a browser that has its address.

    If both held it, someone who was sent the address as an invitation could watch its hand unseen.
    """
    table.require_present()
    owner = table.player_at_address(player_id, key)
    seat = table.require_seat(owner.id)
    newcomer = Player(new_id, owner.name, browser_hashes=frozenset([digest(browser)]))
    table = _with_claim_of(table, seat)
    if owner is table.host:
        table = replace(table, host_id=new_id)
    return reseat(table, seat, newcomer, "carried on in another browser")


def take_from_bot(table: Table, seat: Seat, newcomer: Player) -> Change:
    """If the bot was standing in for someone, they can take the seat back."""
    change = reseat(_with_claim_of(table, seat), seat, newcomer, "taken over from a bot")
    return _with_a_new_hand(change, seat) if table.players[seat].has_owner else change


def hand_back(table: Table, player_id: str, new_id: str, token: str) -> Change:
    """The admin gives a seat to whoever gets this token. Every device and link loses it."""
    table.require_present()
    seat = occupied_seat(table, player_id)
    before = table.players[seat]
    # A bot plays on until they arrive, and take over from it.
    player = Player(new_id, before.name, before.bot and table.match is not None, digest(token))
    claims = _claims_to(table, seat)
    change = _pass_on(table, seat, player, "handed back by the admin", claims)
    return _with_a_new_hand(change, seat) if claims else change


def _pass_on(
    table: Table, seat: Seat, player: Player, note: str, ended_claims: Sequence[Player] = ()
) -> Change:
    """If the host's role is with any of those who lose the seat, it goes to the new player."""
    losers = {loser.id for loser in (table.players[seat], *ended_claims)}
    table = replace(
        table,
        host_id=player.id if table.host_id in losers else table.host_id,
        absent_hosts=tuple(player.id if id_ in losers else id_ for id_ in table.absent_hosts),
    )
    displaced = tuple(claim for claim in table.displaced if claim not in ended_claims)
    return reseat(replace(table, displaced=displaced), seat, player, note)


def _with_a_new_hand(change: Change, seat: Seat) -> Change:
    """The device on either side of this change may be a rival's."""
    table, match = change.table, change.table.match
    if match is None or match.outcome or not match.game.hides_hands:
        return change
    text = f"{table.players[seat].name} has changed devices, so their hand is dealt again."
    dealt = match.game.redeal(match.state, seat, SystemRandom())
    return amend(change, dealt, LogEntry(REDEALT, text, facts={"seat": seat}))


def _with_claim_of(table: Table, seat: Seat) -> Table:
    """Let the seat's owner take it back from whoever gets it next."""
    owner = table.players[seat]
    if not owner.has_owner or len(_claims_to(table, seat)) >= MOST_DISPLACED:
        return table
    claim = replace(owner, bot=False, successor=owner.id)
    return replace(keep_role_for(table, owner), displaced=(*table.displaced, claim))


def _claims_to(table: Table, seat: Seat) -> list[Player]:
    return [player for player in table.displaced if player.successor == table.players[seat].id]


def _asker(table: Table, asker_id: str) -> Player:
    for asker in table.askers:
        if asker.id == asker_id:
            return asker
    raise NotNowError("That request has been answered already.")
