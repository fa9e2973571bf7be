"""What every game's state holds."""

from collections.abc import Iterable
from typing import Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from app.engine.chance import Chance

T = TypeVar("T")


class BaseState(Struct, kw_only=True):
    """Copies share their fields' values, so replace those and never change them in place."""

    format: int = 1
    """A game whose saves change gives this a new default."""
    chance: Chance
    clock: int = 0
    """Goes up whenever the actions on offer go stale."""

    def copy(self) -> Self:
        """A game that does change a value in place extends this to copy it too."""
        return replace(self, chance=replace(self.chance))

    def rename(self, seat: int, name: str) -> None:
        """Change a player's name, in place."""
        raise NotImplementedError

    @property
    def stamp(self) -> str:
        """How the id of each action that is open now begins, so that a stale tap does nothing."""
        return f"t{self.clock}"


def without(items: Iterable[T], *taken: T) -> tuple[T, ...]:
    """Take away one copy of each, if there is one."""
    rest = list(items)
    for item in taken:
        if item in rest:
            rest.remove(item)
    return tuple(rest)


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return *items[:index], item, *items[index + 1 :]
