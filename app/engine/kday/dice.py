"""The kaiju's dice: what may be re-rolled, how wilds may be used, and what a roll comes to."""

from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import Literal, NamedTuple, TypeAlias

from app.engine.kit.state import without

Dice: TypeAlias = tuple[int, ...]
Die: TypeAlias = tuple[str, ...]
"""What each face means, from 1 to 6."""
Wilds: TypeAlias = tuple[str, ...]
Purpose: TypeAlias = Literal["attack", "battle", "regeneration"]

CITY_DIE: Die = ("locked", "miss", "light", "heavy", "army", "wild")
DICE: dict[Purpose, int] = {"attack": 6, "battle": 5, "regeneration": 6}
WILD_USES: dict[Purpose, Wilds] = {
    "attack": ("light", "heavy", "army"),
    "battle": ("attack", "dodge"),
    "regeneration": ("regenerate", "dodge"),
}
REROLLS = 2
ENEMY_DICE = 5

# By the number of dice that show it.
LIGHT_DAMAGE = (0, 0, 0, 1, 2, 2, 4)
HEAVY_DAMAGE = (0, 0, 0, 2, 3, 3, 5)
ARMY_FIRE = (0, 1, 1, 2, 2, 2, 2)
HEALING = (0, 2, 2, 2, 4, 6, 6)


class Tally(NamedTuple):
    """How many dice count as each thing, once the wilds are assigned."""

    locked: int = 0
    light: int = 0
    heavy: int = 0
    army: int = 0
    attack: int = 0
    dodge: int = 0
    regenerate: int = 0
    gentle_damage: int = 0
    """No count, but the damage that the light dice would deal without any wild."""

    @property
    def building_damage(self) -> int:
        return LIGHT_DAMAGE[self.light] + HEAVY_DAMAGE[self.heavy]

    @property
    def army_damage(self) -> int:
        return self.army // 2

    @property
    def army_fire(self) -> int:
        """The health that it costs if any army unit is left."""
        return ARMY_FIRE[self.locked]

    @property
    def healing(self) -> int:
        return HEALING[self.regenerate]


def count(die: Die, dice: Dice, symbol: str) -> int:
    return sum(die[pips - 1] == symbol for pips in dice)


def tally(die: Die, dice: Dice, wilds: Wilds) -> Tally:
    symbols = [*(die[pips - 1] for pips in dice), *wilds]
    gentle_damage = LIGHT_DAMAGE[count(die, dice, "light")]
    return Tally(*map(symbols.count, Tally._fields[:-1]))._replace(gentle_damage=gentle_damage)


def tallies(purpose: Purpose, die: Die, dice: Dice) -> dict[Wilds, Tally]:
    """Return every way to assign the wilds, with what the roll then comes to."""
    return _tallies(purpose, die, tuple(sorted(dice)))


@cache
def _tallies(purpose: Purpose, die: Die, dice: Dice) -> dict[Wilds, Tally]:
    ways = combinations_with_replacement(WILD_USES[purpose], count(die, dice, "wild"))
    return {wilds: tally(die, dice, wilds) for wilds in ways}


def may_reroll(die: Die, chosen: Dice) -> bool:
    """A locked die needs a wild of its own to go with it."""
    return count(die, chosen, "locked") <= count(die, chosen, "wild")


def rerolls(die: Die, dice: Dice) -> tuple[Dice, ...]:
    """Return every handful that may be re-rolled, each sorted."""
    return _rerolls(die, tuple(sorted(dice)))


@cache
def _rerolls(die: Die, dice: Dice) -> tuple[Dice, ...]:
    handfuls = (each for size in range(len(dice), 0, -1) for each in combinations(dice, size))
    return tuple(each for each in dict.fromkeys(handfuls) if may_reroll(die, each))


def encode(choice: Dice | Wilds) -> str:
    """Return the value of the action that re-rolls these dice, or stops with these wilds."""
    return ("-" if choice and isinstance(choice[0], str) else "").join(map(str, choice))


def decode_dice(value: object) -> Dice:
    return tuple(map(int, str(value)))


def decode_wilds(value: object) -> Wilds:
    return tuple(str(value).split("-")) if value else ()


def kept(dice: Dice, rerolled: Dice) -> Dice:
    return tuple(sorted(without(dice, *rerolled)))
