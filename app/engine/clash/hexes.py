"""The hexes that a city can cover, and the geometry of one city.

Hexes stand on a point. A space is named by its row, a to g from the top, and its place in that row.
"""

from collections.abc import Collection
from functools import cache
from typing import TypeAlias

from app.engine.kit.paths import shortest_paths

Path: TypeAlias = tuple[str, ...]
"""The spaces that something enters, in order. The one that it starts in is left out."""

RADIUS = 3
CENTRE = "d4"
AXIAL = {
    f"{row}{place}": (q, r)
    for r, row in enumerate("abcdefg", -RADIUS)
    for place, q in enumerate(range(-RADIUS - min(r, 0), RADIUS - max(r, 0) + 1), 1)
}
COMPASS = ("east", "south-east", "south-west", "west", "north-west", "north-east")
"""A facing is an index into this."""
_STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


def turned(facing: int, sixths: int) -> int:
    """Clockwise."""
    return (facing + sixths) % len(COMPASS)


class City:
    """Every line and route among some spaces, worked out once. None of them leaves the city."""

    def __init__(self, spaces: Collection[str]) -> None:
        self.spaces = tuple(space for space in AXIAL if space in spaces)
        named = {AXIAL[space]: space for space in self.spaces}
        self.lines = {
            space: tuple(_line(named, AXIAL[space], step) for step in _STEPS)
            for space in self.spaces
        }
        """From each space to the city's edge, by facing."""
        self.straight = {
            space: {end: line[:at] for line in lines for at, end in enumerate(line, 1)}
            for space, lines in self.lines.items()
        }
        """From each space to each other one that is in line with it."""
        beside = {at: [line[0] for line in lines if line] for at, lines in self.lines.items()}
        self.routes = {space: shortest_paths(space, beside) for space in self.spaces}
        """A shortest path from each space to each, nearest first."""
        self.within = cache(self._within)

    def distance(self, start: str, end: str) -> int:
        return len(self.routes[start][end])

    def _within(self, start: str, distance: int) -> tuple[str, ...]:
        return tuple(end for end, path in self.routes[start].items() if len(path) <= distance)

    def in_line(self, start: str, distance: int) -> list[str]:
        return [start, *(end for line in self.lines[start] for end in line[:distance])]


def _line(named: dict[tuple[int, int], str], start: tuple[int, int], step: tuple[int, int]) -> Path:
    ahead = start[0] + step[0], start[1] + step[1]
    return (named[ahead], *_line(named, ahead, step)) if ahead in named else ()
