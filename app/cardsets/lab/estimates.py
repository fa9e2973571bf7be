"""The lab's statistics: what the games show, and how much of it could be luck."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist
from typing import Any

from msgspec import Struct

from app.bots.report import Z_95, Split, shift_of, weight_of, wilson_interval

MIN_GAMES = 10
"""On each side of a comparison. With fewer, the intervals here can't be trusted."""
FALSE_ALARMS = 0.01
"""The most that luck alone may pass any of a group of tests."""


class Estimate(Struct, frozen=True):
    """A share or a difference of shares, with its 95% interval."""

    value: float
    low: float
    high: float

    @property
    def excludes_zero(self) -> bool:
        return self.low > 0 or self.high < 0


class Shift(Struct, frozen=True):
    """The win rate with a card minus the rate without it, and its standard error."""

    value: float
    error: float
    strength: float
    """How far it is from zero, in the standard deviations that luck alone would give it."""

    @property
    def estimate(self) -> Estimate:
        return _difference(self.value, self.value, self.error)


def is_beyond_luck(strength: float, tests: int) -> bool:
    """Each test is one more chance for luck, so they share `FALSE_ALARMS` (Bonferroni)."""
    return abs(strength) > NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / tests)


def rank_gains(now: Sequence[Any], was: Sequence[Any]) -> list[float]:
    """Rank all the results from 0 to 1, and return how far each pair's first is above its second.

    The mean, plus a half, is the chance that any one of `now` beats any one of `was`.
    """
    pool = sorted([*now, *was])

    def rank(result: Any) -> float:
        return (bisect_left(pool, result) + bisect_right(pool, result)) / 2 / len(pool)

    return [rank(first) - rank(second) for first, second in zip(now, was, strict=True)]


def strength_of(gains: Sequence[float]) -> float:
    """Their sum, in the standard deviations that it would have if a coin chose each one's sign."""
    return sum(gains) / sqrt(sum(gain**2 for gain in gains)) if any(gains) else 0


def win_rate(wins: int, games: int) -> Estimate:
    return Estimate(wins / games, *wilson_interval(wins, games))


def paired_change(gained: int, lost: int, pairs: int) -> Estimate | None:
    """Only the pairs that ended differently count. The interval is Bonett and Price's."""
    if pairs < MIN_GAMES:
        return None
    up, down = (gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)
    error = sqrt((up + down - (up - down) ** 2) / (pairs + 2))
    return _difference((gained - lost) / pairs, up - down, error)


def win_shift(splits: Sequence[Split]) -> Shift | None:
    both = [split for split in splits if all(split)]
    value = shift_of(both)
    if value is None or any(sum(map(len, side)) < MIN_GAMES for side in zip(*both, strict=True)):
        return None
    variance = sum(weight_of(split) ** 2 * sum(map(_variance, split)) for split in both)
    return Shift(value, sqrt(variance) / sum(map(weight_of, both)), _strength(value, both))


def _strength(shift: float, splits: Sequence[Split]) -> float:
    """The Cochran-Mantel-Haenszel test, which pools the two sides of each split.

    A side's own variance shrinks just when its games are freakish, so it would flatter luck.
    """
    by_luck = 0.0
    for split in splits:
        games, wins = sum(map(len, split)), sum(map(sum, split))
        by_luck += weight_of(split) * wins * (games - wins) / (games * (games - 1))
    return abs(shift) * sum(map(weight_of, splits)) / sqrt(by_luck) if by_luck else 0


def _variance(won: Sequence[bool]) -> float:
    """A win and a loss are added, or a few games that all went one way would look certain."""
    rate = (sum(won) + 1) / (len(won) + 2)
    return rate * (1 - rate) / len(won)


def _difference(value: float, centre: float, error: float) -> Estimate:
    return Estimate(value, max(centre - Z_95 * error, -1), min(centre + Z_95 * error, 1))
