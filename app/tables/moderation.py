"""The host's say over who is heard, and what the TV shows."""

from collections.abc import Container

from app.store.records import Player
from app.tables.changes import Change, Command
from app.tables.errors import NotNowError
from app.tables.table import Table


class Mute(Command, tag="mute"):
    player: str
    is_muted: bool

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        _require_host(table, by, "mute someone")
        secrets, muted = _person(table, self.player).secrets, table.room.muted
        return Change(table.with_room(muted=muted | secrets if self.is_muted else muted - secrets))


class HearAudience(Command, tag="hear_audience"):
    is_on: bool

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        _require_host(table, by, "switch the audience's voice")
        return Change(table.with_room(hears_audience=self.is_on))


class HideCode(Command, tag="hide_code"):
    is_hidden: bool

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        _require_host(table, by, "hide the code")
        return Change(table.with_room(hides_code=self.is_hidden))


def _require_host(table: Table, by: str, to_do: str) -> None:
    table.require_host(by, to_do)
    table.require_present()


def _person(table: Table, player_id: str) -> Player:
    if (member := table.member(player_id)) and member.has_owner:
        return member
    raise NotNowError("That person is no longer at this table.")
