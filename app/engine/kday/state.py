"""All that there is to a game. Only `chance` is secret."""

from typing import Literal, TypeAlias

from msgspec import Struct

from app.engine.kday.dice import Dice, Purpose
from app.engine.kit.state import BaseState

Ending: TypeAlias = Literal["won", "slain", "out_of_days", "last_battle", "called_off"]
Standing: TypeAlias = Literal["open", "met", "failed", "spent"]
"""Of an objective. A trap is spent once it has been sprung."""


class Condition(Struct, frozen=True):
    """How a guardian or a hunter is, on the map or off it."""

    health: int
    defeats: int = 0
    has_healed: bool = False

    @property
    def is_eliminated(self) -> bool:
        return self.defeats == 2


class Post(Struct, frozen=True):
    """Where a foe stands: a guardian in a city, or a hunter at a stop of its track."""

    foe: str
    spaces: tuple[str, ...]
    track: str | None = None
    stop: int = 0
    """From 0."""
    is_resting: bool = False
    """It came today, and so stays where it is until tomorrow."""


class Roll(Struct, frozen=True):
    """The kaiju's dice, while they are still being chosen."""

    purpose: Purpose
    target: str
    dice: Dice
    """Those that were kept, and then the fresh ones."""
    fresh: int
    rerolls: int


class Battle(Struct, frozen=True):
    foe: str
    at_night: bool
    """It is being fought at the end of a day, so the next day follows it."""
    turns: int = 0
    """Those fought since it began or last cost a day."""


class State(BaseState, kw_only=True):
    name: str
    daily: str | None = None
    goal: int
    ending: Ending | None = None

    kaiju: str | None
    """There is none until the player has chosen."""
    day: int = 1
    action_points: int
    health: int
    points: int = 0
    space: str
    came_from: str | None = None
    rays: int = 1
    tail_sweeps: int = 2

    buildings: dict[str, int]
    """What is left of each city and each wall."""
    army: dict[str, int]
    last_destroyed: str | None = None
    foes: dict[str, Condition]
    posts: tuple[Post, ...] = ()
    objective: str | None = None
    standing: Standing = "open"

    roll: Roll | None = None
    battle: Battle | None = None
    struck: str | None = None
    """The city, wall or foe that was just attacked, and so is open to a special attack."""

    # Each dawn clears these.
    has_moved_free: bool = False
    has_fought: bool = False
    attacked: tuple[str, ...] = ()

    def rename(self, seat: int, name: str) -> None:
        self.name = name

    def post_at(self, space: str) -> Post | None:
        return next((post for post in self.posts if space in post.spaces), None)

    def post_of(self, foe: str) -> Post:
        return next(post for post in self.posts if post.foe == foe)

    def move_post(self, post: Post) -> None:
        self.posts = tuple(post if other.foe == post.foe else other for other in self.posts)

    def army_at(self, target: str) -> int:
        return self.army.get(target, 0)
