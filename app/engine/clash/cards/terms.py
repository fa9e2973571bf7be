"""The small types that City Clash's cards are made of."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StrictInt

SEATS = range(2, 5)
HAND_LIMIT = 8
"""No hand ever holds more, which keeps the ways to discard from one few enough to list."""

Building: TypeAlias = Literal["small", "tower", "power_plant", "bunker", "radar"]
VehicleKind: TypeAlias = Literal["tank", "train", "jet", "battleship", "saucer", "generator"]
"""A lightning generator is no vehicle to the rules, but it comes and goes as they do."""
Piece: TypeAlias = Building | VehicleKind

LARGE: frozenset[Building] = frozenset(("tower", "power_plant", "bunker", "radar"))
PIECES: dict[Piece, str] = {
    "small": "small building",
    "tower": "tower",
    "power_plant": "power plant",
    "bunker": "bunker",
    "radar": "radar dish",
    "tank": "tank",
    "train": "train",
    "jet": "jet",
    "battleship": "battleship",
    "saucer": "saucer",
    "generator": "lightning generator",
}
PIECE_ART: dict[Piece, str] = {
    "small": "house",
    "tower": "tv-tower",
    "power_plant": "nuclear",
    "bunker": "bunker",
    "radar": "radar-dish",
    "tank": "battle-tank",
    "train": "subway-train",
    "jet": "jet-fighter",
    "battleship": "battleship",
    "saucer": "ufo",
    "generator": "tesla-coil",
}

Small = Annotated[StrictInt, Field(ge=1, le=6, examples=[1])]
Amount = Annotated[StrictInt, Field(ge=0, le=6)]
