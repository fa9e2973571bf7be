"""The cards that make up a map."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StrictInt

from app.engine.card_fields import MINOR, Card, Model, Name, OptionalArt, labelled
from app.engine.kday.cards.terms import CityId, Pips, Points, SpaceId

Continent: TypeAlias = Literal["north-america", "south-america", "oceania", "asia"]
CONTINENTS: dict[Continent, str] = {
    "north-america": "North America",
    "south-america": "South America",
    "oceania": "Oceania",
    "asia": "Asia",
}
Terrain: TypeAlias = Literal["ocean", "plant", "breach"]
TERRAINS: dict[Terrain, str] = {"ocean": "ocean", "plant": "nuclear plant", "breach": "the Breach"}
AnyContinent = Annotated[Continent, labelled(CONTINENTS)]
Percent = Annotated[StrictInt, Field(ge=6, le=94, examples=[50], json_schema_extra=MINOR)]


class Space(Card):
    name: Name
    links: tuple[SpaceId, ...] = Field(
        default=(),
        max_length=8,
        title="Routes to",
        description="A route need be listed at one end only.",
    )
    x: Percent = Field(title="Across", description="In hundredths of the map, from the left.")
    y: Percent = Field(title="Down", description="In hundredths of the map, from the top.")


class City(Space, title="City"):
    number: StrictInt = Field(
        ge=1,
        le=40,
        description="Guardians keep to the cities numbered 2 to 12, and left is a lower number.",
    )
    points: Points
    buildings: StrictInt = Field(ge=1, le=20, examples=[3])
    army: StrictInt = Field(default=0, ge=0, le=6, title="Army units")
    art: OptionalArt = None


class PacificCity(City, title="City"):
    number: StrictInt = Field(ge=1, le=40)
    continent: AnyContinent
    metropolis: bool = False


class Site(Space, title="Ocean or site"):
    """Any space that is not a city."""

    terrain: Annotated[Terrain, labelled(TERRAINS)]
    heals: bool = Field(default=False, title="A kaiju can regenerate here")
    starts_on: tuple[Pips, ...] = Field(
        default=(), max_length=6, title="The kaiju starts here on a roll of"
    )


class Wall(Card, title="Wall"):
    """It closes the route between two spaces until it is destroyed."""

    name: Name
    city: CityId
    beyond: SpaceId = Field(title="The space on its other side")
    strength: StrictInt = Field(ge=1, le=20, examples=[3])
    points: Points

    def across_from(self, space: str) -> str:
        return self.beyond if space == self.city else self.city


class Stop(Model, title="Stop"):
    reads = "{spaces}"

    spaces: tuple[SpaceId, ...] = Field(
        min_length=1,
        max_length=2,
        title="Spaces",
        description="A hunter at this stop covers them all, and is drawn on the first.",
    )


class Track(Card, title="Patrol track"):
    name: Name
    loops: bool = Field(
        default=False,
        title="It is a loop",
        description="On a loop the hunter always goes on round. Otherwise it heads for the kaiju.",
    )
    stops: tuple[Stop, ...] = Field(
        min_length=6, max_length=6, json_schema_extra={"x-count-from": 1}
    )
