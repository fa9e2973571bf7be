"""The name form. It offers a nickname, so that nobody has to type to get in."""

import random
from collections.abc import Collection, Sequence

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
CREW_NAMES = (
    "Bad Neighbours",
    "Noise Complaint",
    "Structural Concerns",
    "The Crater Good",
    "The Flat Earthers",
    "The Ground Breakers",
    "The Rolling Stomps",
    "The Uninsurables",
    "Tourists from Hell",
    "Town Unplanners",
    "Urban Removal",
    "Wreck and Roll",
)


class NameForm(BaseModel):
    name: str = ""
    nickname: str = ""

    @property
    def chosen(self) -> str:
        return self.name.strip() or self.nickname


def suggest_nickname(taken: Collection[str] = ()) -> str:
    return _suggest(NICKNAMES, taken)


def suggest_crew_name(taken: Collection[str]) -> str:
    return _suggest(CREW_NAMES, taken)


def _suggest(names: Sequence[str], taken: Collection[str]) -> str:
    """An audience can use them all up, and then they get numbers."""
    free = [name for name in names if name not in taken]
    return random.choice(free) if free else f"{random.choice(names)} {random.randrange(2, 1000)}"
