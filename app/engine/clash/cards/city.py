"""The tiles that a city is laid from, and the shape that it takes for each number of players."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StrictInt, StringConstraints

from app.engine.card_fields import Card, Model, Name, labelled, pattern_in_words
from app.engine.clash.cards.terms import PIECES, SEATS
from app.engine.clash.hexes import CENTRE

TILE_SIZE = 3

Lot: TypeAlias = Literal["street", "water", "small", "tower", "power_plant", "bunker", "radar"]
LOTS: dict[Lot, str] = {
    "street": "street",
    "water": "water",
    **{lot: PIECES[lot] for lot in ("small", "tower", "power_plant", "bunker", "radar")},
}
SpaceName = Annotated[
    str,
    StringConstraints(pattern=r"^([ag][1-4]|[bf][1-5]|[ce][1-6]|d[1-7])$"),
    pattern_in_words("should be a row from a to g and a place in that row, like c3"),
    Field(title="Space", examples=["c3"]),
]


class Tile(Card, title="Tile"):
    name: Name
    lots: tuple[Annotated[Lot, labelled(LOTS, title="Space")], ...] = Field(
        examples=[["tower", "small", "street"]],
        min_length=1,
        max_length=TILE_SIZE,
        title="Spaces",
        description=f"The centre tile has one, and every other tile has {TILE_SIZE}.",
    )

    @property
    def is_centre(self) -> bool:
        return len(self.lots) == 1


class Slot(Model, title="Place for a tile"):
    reads = "{spaces}"

    spaces: tuple[SpaceName, ...] = Field(min_length=TILE_SIZE, max_length=TILE_SIZE)


class Layout(Card, title="Layout"):
    players: StrictInt = Field(ge=SEATS[0], le=SEATS[-1], examples=[2])
    slots: tuple[Slot, ...] = Field(
        min_length=1,
        max_length=12,
        examples=[[{"spaces": ["d3", "c2", "c3"]}, {"spaces": ["d5", "e5", "e4"]}]],
        title="Places for tiles",
        description=f"The centre tile always lies on {CENTRE}.",
    )
    starts: tuple[SpaceName, ...] = Field(
        min_length=SEATS[0], max_length=SEATS[-1], examples=[["d3", "d5"]], title="Starting spaces"
    )
    first_square: StrictInt = Field(
        ge=1,
        le=40,
        examples=[18],
        title="Track square of the first small building",
        description="Counted from the Last Resort's start. The further, the longer the game.",
    )

    @property
    def spaces(self) -> tuple[str, ...]:
        return (CENTRE, *(space for slot in self.slots for space in slot.spaces))
