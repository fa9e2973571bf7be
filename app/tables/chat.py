"""The room's chat, and the host's say over who is heard and what the TV shows."""

import unicodedata
from collections.abc import Container

from app.store.records import Message, Player
from app.tables.changes import Change, Command
from app.tables.crowd import require_voice
from app.tables.errors import BadInputError, NotNowError
from app.tables.names import is_blank
from app.tables.table import Table

MOST_CHARACTERS = 300
MOST_MESSAGES = 200
"""Older ones drop off."""


class Say(Command, tag="say"):
    text: str

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        table.require_present()
        speaker, messages = require_voice(table, by), table.room.messages
        number = messages[-1].number + 1 if messages else 1
        message = Message(number, speaker.name, _clean(self.text))
        return Change(table.with_room(messages=(*messages, message)[-MOST_MESSAGES:]))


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


def _clean(typed: str) -> str:
    text = typed.strip().replace("\r\n", "\n")
    if len(text) > MOST_CHARACTERS:
        raise BadInputError(f"That message is too long. Use up to {MOST_CHARACTERS} characters.")
    if any(unicodedata.category(char) in {"Cc", "Cs"} and char not in "\n\t" for char in text):
        raise BadInputError("A message can't have control characters.")
    if is_blank("".join(text.split())):
        raise BadInputError("That message looks blank.")
    return text
