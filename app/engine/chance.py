"""All of a game's chance: dice and shuffles drawn from a secret seed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from hashlib import blake2b
from random import Random
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")

FACES = range(1, 7)


class Chance(Struct, gc=False):
    """A generator whose whole state is a seed and a count, so it is cheap to copy and to save.

    Each draw hashes the two. Unlike with `random.Random`, past rolls say nothing of the next.
    """

    seed: str
    draws: int = 0

    @classmethod
    def guessed(cls, rng: Random) -> "Chance":
        """Stand in for a seed that must not be known."""
        return cls(f"{rng.getrandbits(64):x}")

    def below(self, limit: int) -> int:
        self.draws += 1
        digest = blake2b(f"{self.draws}:{self.seed}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % limit

    def roll(self) -> int:
        return self.below(6) + 1

    def rolls(self, dice: int) -> tuple[int, ...]:
        return tuple([self.roll() for _ in range(dice)])

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        rest = list(items)
        return tuple(rest.pop(self.below(len(rest))) for _ in range(len(rest)))


@cache
def throws(number: int) -> dict[tuple[int, ...], int]:
    """Return each sorted result of so many dice, with how many of the 6**number ways give it."""
    if not number:
        return {(): 1}
    ways: Counter[tuple[int, ...]] = Counter()
    for dice, earlier in throws(number - 1).items():
        for pips in FACES:
            ways[tuple(sorted((*dice, pips)))] += earlier
    return dict(ways)
