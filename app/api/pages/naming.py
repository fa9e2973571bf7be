"""The name form. It offers a nickname, so that nobody has to type to get in."""

import random
from collections.abc import Collection

from pydantic import BaseModel

NICKNAMES = (
    "Big Chomp",
    "Blorgo",
    "Crunchzilla",
    "Fangtastic",
    "Gloop",
    "Grumblor",
    "Lady Smash",
    "Megamunch",
    "Rubble Trouble",
    "Sir Stomps",
    "Squidwrecker",
    "Tiny",
)


class NameForm(BaseModel):
    name: str = ""
    nickname: str = ""

    @property
    def chosen(self) -> str:
        return self.name.strip() or self.nickname


def suggest_nickname(taken: Collection[str] = ()) -> str:
    """An audience can use them all up, and then they get numbers."""
    free = [name for name in NICKNAMES if name not in taken]
    return (
        random.choice(free) if free else f"{random.choice(NICKNAMES)} {random.randrange(2, 1000)}"
    )
