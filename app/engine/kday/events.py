"""What can happen. Cities, walls, foes and objectives are given by their ids."""

from typing import Literal, TypeAlias

from app.engine.game import ByChance, Event
from app.engine.kday.dice import Dice, Purpose, Wilds
from app.engine.kday.state import Ending

Special: TypeAlias = Literal["ray", "tail_sweep"]
Cause: TypeAlias = Literal[
    "army_fire", "army", "air_strike", "battle", "tail_sweep",
    "volley", "barrage", "trap", "battle_toll",
]  # fmt: skip


class Landed(ByChance, frozen=True):
    space: str


class KaijuChosen(Event, frozen=True):
    kaiju: str


class DayBegan(Event, frozen=True):
    day: int


class DayEnded(Event, frozen=True):
    day: int


class DayLost(Event, frozen=True):
    day: int


class Moved(Event, frozen=True):
    start: str
    path: tuple[str, ...]
    cost: int


class Rolled(ByChance, frozen=True):
    purpose: Purpose
    target: str
    dice: Dice
    fresh: int
    is_reroll: bool


class Settled(Event, frozen=True):
    """The kaiju's dice are final."""

    purpose: Purpose
    target: str
    dice: Dice
    wilds: Wilds


class BuildingsHit(Event, frozen=True):
    target: str
    amount: int
    left: int


class ArmyHit(Event, frozen=True):
    target: str
    amount: int
    left: int


class Destroyed(Event, frozen=True):
    target: str
    points: int


class Hurt(Event, frozen=True):
    amount: int
    health: int
    cause: Cause
    source: str


class AirStrike(ByChance, frozen=True):
    dice: Dice
    strikes: int
    dodges: int


class Regenerated(Event, frozen=True):
    amount: int
    health: int


class BattleBegan(Event, frozen=True):
    foe: str


class FoeRolled(ByChance, frozen=True):
    foe: str
    dice: Dice
    attacks: int
    pierces: int
    dodges: int


class FoeHit(Event, frozen=True):
    foe: str
    amount: int
    left: int


class FoeDefeated(Event, frozen=True):
    foe: str
    points: int
    is_eliminated: bool


class Retreated(Event, frozen=True):
    start: str
    space: str


class SpecialUsed(ByChance, frozen=True):
    special: Special
    target: str
    pips: int
    damage: int


class Emerged(ByChance, frozen=True):
    foe: str
    space: str
    returned: bool


class MovementRolled(ByChance, frozen=True):
    pips: int


class FoeMoved(Event, frozen=True):
    """With an empty path, it stayed where it was."""

    foe: str
    start: str
    path: tuple[str, ...]


class FoeHealed(Event, frozen=True):
    foe: str
    health: int


class ObjectiveDrawn(ByChance, frozen=True):
    objective: str


class ObjectiveMet(Event, frozen=True):
    objective: str
    points: int


class ObjectiveFailed(Event, frozen=True):
    objective: str
    points: int
    """Those lost."""


class Ended(Event, frozen=True):
    ending: Ending
    points: int
