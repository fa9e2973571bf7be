"""The room's chat."""

import unicodedata
from collections.abc import Container

from app.store.records import Message
from app.tables.changes import Change, Command
from app.tables.errors import BadInputError
from app.tables.names import is_blank
from app.tables.table import Table

MOST_CHARACTERS = 300
MOST_MESSAGES = 200
"""Older ones drop off."""


class Say(Command, tag="say"):
    text: str

    def propose(self, table: Table, by: str, online: Container[str]) -> Change:
        table.require_present()
        speaker, messages = table.require_voice(by), table.room.messages
        number = messages[-1].number + 1 if messages else 1
        message = Message(number, speaker.name, clean_text(self.text, "message", MOST_CHARACTERS))
        return Change(table.with_room(messages=(*messages, message)[-MOST_MESSAGES:]))


def clean_text(typed: str, what: str, longest: int) -> str:
    text = typed.strip().replace("\r\n", "\n")
    if len(text) > longest:
        raise BadInputError(f"That {what} is too long. Use up to {longest} characters.")
    if any(unicodedata.category(char) in {"Cc", "Cs"} and char not in "\n\t" for char in text):
        raise BadInputError(f"A {what} can't have control characters.")
    if is_blank("".join(text.split())):
        raise BadInputError(f"That {what} looks blank.")
    return text
