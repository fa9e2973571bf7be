"""The best play of a handful of dice, worked out exactly."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from app.engine.chance import FACES, throws
from app.engine.kday import dice
from app.engine.kday.dice import Dice, Die, Purpose, Tally


class _Hands(NamedTuple):
    """Every handful of up to so many dice, by number, and how each leads to others."""

    numbers: dict[Dice, int]
    tallies: list[Tally]
    stops: list[list[int]]
    """For each full hand, the tallies at which it can stop."""
    keeps: list[list[int]]
    """For each full hand, what it can keep."""
    grown: list[list[int]]
    """For each smaller handful, what one more die makes of it."""


@cache
def _hands(purpose: Purpose, die: Die, size: int) -> _Hands:
    full = list(throws(size))
    partial = [hand for fewer in reversed(range(size)) for hand in throws(fewer)]
    numbers = {hand: number for number, hand in enumerate(full + partial)}
    stops = [list(dice.tallies(purpose, die, hand).values()) for hand in full]
    tallies = {tally: at for at, tally in enumerate({t: None for each in stops for t in each})}
    return _Hands(
        numbers,
        list(tallies),
        [[tallies[tally] for tally in each] for each in stops],
        [[numbers[dice.kept(h, chosen)] for chosen in dice.rerolls(die, h)] for h in full],
        [[numbers[tuple(sorted((*h, pips)))] for pips in FACES] for h in partial],
    )


def worth_of_keeping(
    purpose: Purpose, die: Die, size: int, rerolls: int, worth: Callable[[Tally], float]
) -> Callable[[Dice], float]:
    """Return the mean worth of keeping some sorted dice, if all later choices are the best."""
    hands = _hands(purpose, die, size)
    # Rounded, so that many positions share one solution.
    worths = tuple([round(worth(tally), 1) for tally in hands.tallies])
    means = _means(purpose, die, size, rerolls, worths)
    return lambda kept: means[hands.numbers[kept]]


@lru_cache(maxsize=256)
def _means(
    purpose: Purpose, die: Die, size: int, rerolls: int, worths: tuple[float, ...]
) -> list[float]:
    hands = _hands(purpose, die, size)
    means = [max(map(worths.__getitem__, stops)) for stops in hands.stops]
    if rerolls > 1:
        later = _means(purpose, die, size, rerolls - 1, worths).__getitem__
        means = [
            max([now, *map(later, keeps)]) for now, keeps in zip(means, hands.keeps, strict=True)
        ]
    for grown in hands.grown:
        means.append(sum(map(means.__getitem__, grown)) / 6)
    return means
