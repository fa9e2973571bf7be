"""The city: where each piece stands in its hex, and what a hex says when tapped."""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, sin, tau
from typing import NamedTuple

from app.engine.clash.cards.terms import LARGE, Piece
from app.engine.clash.catalog import Catalog
from app.engine.clash.hexes import COMPASS
from app.engine.clash.view import SpaceView, VehicleView
from app.engine.game import Seat
from app.engine.words import capitalised, listed

EXTRAS: dict[Piece, str] = {
    "power_plant": "a card",
    "bunker": "a discard back on top of your deck",
    "radar": "a look at a rival's top card",
}
HUNTERS = ("tank", "saucer")
"""They move before they fire, so the spaces that they threaten are only in reach."""


class Figure(NamedTuple):
    seat: Seat
    id: str | None
    name: str
    space: str


class Berth(NamedTuple):
    """A place in a hex, from its middle."""

    x: int
    y: int
    scale: float


class Hex(NamedTuple):
    space: SpaceView
    about: str
    threat: str
    """Empty, or else "aimed" or "near"."""


_BERTHS = {
    1: [Berth(0, 0, 1)],
    2: [Berth(-17, -11, 0.8), Berth(21, 18, 0.68)],
    3: [Berth(-23, -13, 0.7), Berth(24, -13, 0.68), Berth(0, 28, 0.6)],
}


def reward(catalog: Catalog, piece: Piece, with_energy: bool = True) -> str:
    energy, extra = f"{catalog.rewards[piece]} energy", EXTRAS.get(piece)
    if not with_energy:
        return extra or "no energy"
    return f"{energy} and {extra}" if extra else energy


@lru_cache(256)
def berths(
    spaces: tuple[SpaceView, ...], vehicles: tuple[VehicleView, ...], figures: tuple[Figure, ...]
) -> tuple[tuple[str, Berth], ...]:
    """Give every piece its own part of its hex, by the piece's id. Monsters get the best."""
    crowds = {space.name: list[str]() for space in spaces}
    for figure in figures:
        crowds[figure.space].append(f"monster-{figure.seat}")
    for vehicle in vehicles:
        crowds[vehicle.space].append(vehicle.id)
    for space in spaces:
        if space.building:
            crowds[space.name].append(f"building-{space.name}")
    return tuple(
        pair
        for crowd in crowds.values()
        for pair in zip(crowd, _BERTHS.get(len(crowd)) or _ring(len(crowd)), strict=True)
    )


def _ring(count: int) -> list[Berth]:
    angles = (tau * (place / count - 3 / 8) for place in range(count))
    scale = round(max(0.8 - 0.06 * count, 0.3), 2)
    return [Berth(round(31 * cos(angle)), round(31 * sin(angle)), scale) for angle in angles]


@lru_cache(256)
def hexes(
    catalog: Catalog,
    spaces: tuple[SpaceView, ...],
    vehicles: tuple[VehicleView, ...],
    figures: tuple[Figure, ...],
    with_energy: bool,
) -> tuple[Hex, ...]:
    found = []
    for space in spaces:
        # A generator threatens only its own space, where it speaks for itself.
        threats = {v.kind for v in vehicles if space.name in v.threatens} - {"generator"}
        said = [f"{space.name}: {'water' if space.is_water else 'land'}."]
        if here := [figure.name for figure in figures if figure.space == space.name]:
            said.append(f"{listed(here)} {'are' if here[1:] else 'is'} here.")
        said += _pieces_in(catalog, space, vehicles, with_energy)
        said += [
            f"A {kind} could reach it." if kind in HUNTERS else f"A {kind} is aiming at it."
            for kind in sorted(threats)
        ]
        threat = "aimed" if threats.difference(HUNTERS) else "near" if threats else ""
        found.append(Hex(space, " ".join(said), threat))
    return tuple(found)


def _pieces_in(
    catalog: Catalog, space: SpaceView, vehicles: tuple[VehicleView, ...], with_energy: bool
) -> Iterator[str]:
    if building := space.building:
        name = capitalised(catalog.pieces[building])
        yield f"{name}: destroy it for {reward(catalog, building, with_energy)}."
        if building in LARGE:
            yield "No move can end here."
    for vehicle in vehicles:
        if vehicle.space == space.name:
            name = capitalised(catalog.pieces[vehicle.kind])
            facing = "" if vehicle.facing is None else f" facing {COMPASS[vehicle.facing]}"
            yield f"{name}{facing}: destroy it for {reward(catalog, vehicle.kind, with_energy)}."
