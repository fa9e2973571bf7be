"""Where a figure stands beside its space, so that it hides as little of any map as it can.

Lengths are in the units of map.html, in which the map's shorter side is 300.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import dist
from typing import NamedTuple, TypeAlias

from app.engine.kday.cards.spaces import City, Space
from app.engine.kday.catalog import Catalog

Point: TypeAlias = tuple[int, int]

SHAPES = ((1.0, 1.0), (1.25, 1.0), (1.0, 1.2))
"""How screens stretch the map, across and down. Pieces keep their size."""
PLACES = tuple(product(range(-28, 29, 4), range(-24, 13, 4)))
SPREAD = tuple(product((-28, -8, 8, 28), (-24, -6, 12)))
"""Figures at these few cover all that any of the places can."""
RADIUS = 12
# What it costs to hide a square unit of each, or to stand a unit from the usual corner.
NAME, FIGURE, NUMBER, PIECE, STRAYING = 12, 6, 3, 1, 12


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    cost: int

    def moved(self, x: float, y: float) -> "Box":
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y, self.cost)

    def cost_of(self, x: int, y: int) -> float:
        across = min(self.right, x + RADIUS) - max(self.left, x - RADIUS)
        down = min(self.bottom, y + RADIUS) - max(self.top, y - RADIUS)
        return self.cost * across * down if across > 0 and down > 0 else 0


def kaiju_stand(catalog: Catalog, space: str) -> Point:
    """Return the figure's middle, from its space's. It keeps to the left if it can."""
    return _clearest(catalog, space, -1, None)


def foe_stand(catalog: Catalog, space: str, kaiju: str) -> Point:
    """A foe keeps to the right, and out from under a kaiju in or near its space."""
    is_near = _is_near(catalog.spaces[space], catalog.spaces[kaiju])
    return _clearest(catalog, space, 1, kaiju if is_near else None)


@lru_cache(maxsize=512)
def _clearest(catalog: Catalog, space: str, side: int, kaiju: str | None) -> Point:
    usual = (16 * side, -16) if space in catalog.cities else (12 * side, -12)
    around = _around(catalog, catalog.spaces[space], kaiju)
    boxes = [box for box in around if any(box.cost_of(*at) for at in SPREAD)]
    return min(
        PLACES, key=lambda at: sum(box.cost_of(*at) for box in boxes) + STRAYING * dist(at, usual)
    )


def _is_near(one: Space, other: Space) -> bool:
    return dist((one.x, one.y), (other.x, other.y)) < 28


def _around(catalog: Catalog, here: Space, kaiju: str | None) -> Iterator[Box]:
    near = [space for space in catalog.spaces.values() if _is_near(space, here)]
    for across, down in SHAPES:
        x, y = _middle(here.x, here.y, across, down)
        for space in near:
            other_x, other_y = _middle(space.x, space.y, across, down)
            yield from (box.moved(other_x - x, other_y - y) for box in _parts(space, space is here))
            if space.id == kaiju:
                figure = Box(-RADIUS, -RADIUS, RADIUS, RADIUS, FIGURE)
                yield figure.moved(*kaiju_stand(catalog, kaiju)).moved(other_x - x, other_y - y)
        for wall in catalog.walls.values():
            city, beyond = catalog.spaces[wall.city], catalog.spaces[wall.beyond]
            place = city.x * 0.43 + beyond.x * 0.57, city.y * 0.43 + beyond.y * 0.57
            other_x, other_y = _middle(*place, across, down)
            yield Box(-7, -11, 7, 11, NUMBER).moved(other_x - x, other_y - y)
        width, height = 300 * across, 300 * down
        # Beyond the left, right and top edges.
        yield Box(-50, 0, 0, height, FIGURE).moved(-x, -y)
        yield Box(width, 0, width + 50, height, FIGURE).moved(-x, -y)
        yield Box(0, -50, width, 0, FIGURE).moved(-x, -y)


def _middle(x: float, y: float, across: float, down: float) -> tuple[float, float]:
    return 3 * across * (2 + x * 0.96), 3 * down * (3 + y * 0.94)


def _parts(space: Space, is_own: bool) -> Iterator[Box]:
    letters = min(len(space.name), 13)
    if isinstance(space, City):
        half = 2.1 * (letters + 3)
        yield Box(-half, 14, half, 24, NAME)
        yield Box(-9, -11, 9, 0, NUMBER)
        yield Box(-17, 2, 18, 12, NUMBER)
        if not is_own:
            yield Box(-19, -14, 19, 13, PIECE)
    else:
        half = 1.8 * min(letters, 11)
        yield Box(-half, 13, half, 28 if letters > 11 else 21, NUMBER)
        if not is_own:
            yield Box(-11, -11, 11, 11, NUMBER)
