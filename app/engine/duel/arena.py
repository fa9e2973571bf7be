"""The board. A space is named by the dice that point at it: blue 5 and red 3 is ``B5R3``."""

from collections.abc import Iterator
from itertools import product
from typing import TypeAlias

from app.engine.game import Seat

Space: TypeAlias = str
Line: TypeAlias = tuple[Space, ...]

SIZE = 6
RINGS = SIZE // 2


def space_at(blue: int, red: int) -> Space:
    return f"B{blue}R{red}"


COORDINATES = {space_at(blue, red): (blue, red) for red, blue in product(range(1, 7), repeat=2)}
RING = {space: min(*dice, *(SIZE + 1 - d for d in dice)) - 1 for space, dice in COORDINATES.items()}
"""Counted from 0 at the outside, which is the order in which they crumble."""
DISTANCE = {
    start: {to: max(abs(blue - b), abs(red - r)) for to, (b, r) in COORDINATES.items()}
    for start, (blue, red) in COORDINATES.items()
}


class Arena:
    """What is left of the board once some rings have crumbled."""

    def __init__(self, crumbled: int) -> None:
        self._low, self._high = 1 + crumbled, SIZE - crumbled
        self.spaces = tuple(space for space, ring in RING.items() if ring >= crumbled)
        self.edge = tuple(space for space, ring in RING.items() if ring == crumbled)
        self.lines = {space: tuple(self._lines_from(space)) for space in self.spaces}
        """From each space to the edge, in each direction that has any space."""
        self.neighbours = {s: tuple(line[0] for line in lines) for s, lines in self.lines.items()}

    def nearest(self, blue: int, red: int) -> Space:
        return space_at(*(min(max(pips, self._low), self._high) for pips in (blue, red)))

    def back_row(self, seat: Seat) -> Line:
        red = self._high if seat else self._low
        return tuple(space for space in self.spaces if COORDINATES[space][1] == red)

    def line_through(self, start: Space, other: Space) -> Line:
        return next(line for line in self.lines[start] if other in line)

    def _lines_from(self, start: Space) -> Iterator[Line]:
        blue, red = COORDINATES[start]
        for up, across in product((-1, 0, 1), repeat=2):
            ray = (space_at(blue + across * n, red + up * n) for n in range(1, SIZE))
            if (up or across) and (line := tuple(s for s in ray if s in self.spaces)):
                yield line


ARENAS = tuple(Arena(crumbled) for crumbled in range(RINGS + 1))


def seen_from(seat: Seat, space: Space) -> Space:
    """The second seat's line-up is the first's, turned half round."""
    return space_at(*(SIZE + 1 - pips for pips in COORDINATES[space])) if seat else space
