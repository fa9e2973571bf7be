"""A table may agree to end its game."""

from collections.abc import Container
from dataclasses import replace

from app.tables.changes import Change, Command, call_off
from app.tables.errors import NotNowError
from app.tables.table import Table


class GiveUp(Command, tag="give_up"):
    """It takes every person who is online. Rivals are asked even if they aren't."""

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        player = table.players[table.require_seat(by)]
        _require_game(table)
        table = table.with_player(replace(player, gives_up=True))
        asked = [p for p in table.people if p.id in online or table.title.is_competitive]
        if all(person.gives_up for person in asked):
            return call_off(replace(table, gave_up=True))
        return Change(table.next_version(), note="giving up was proposed")


class KeepPlaying(Command, tag="keep_playing"):
    """One no is enough."""

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        table.require_seat(by)
        _require_game(table)
        players = tuple(replace(player, gives_up=False) for player in table.players)
        return Change(table.next_version(players=players))


def _require_game(table: Table) -> None:
    if table.status != "playing":
        raise NotNowError("No game is being played.")
