"""The event cards. Each brings one kind of vehicle, and words itself."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from app.engine.card_fields import Card, Model, Name, OptionalArt, Wording
from app.engine.clash.cards.terms import PIECES, Amount, Small
from app.engine.words import counted

Speed = Annotated[Small, Field(title="Spaces a round")]
Reach = Annotated[Small, Field(title="Length of the line of fire")]


class Tanks(Model, title="Tanks, which drain energy"):
    reads = "tanks move {speed} space(|s), and drain {drain} energy"

    vehicle: Literal["tank"]
    speed: Speed
    drain: Small = Field(title="Energy lost")

    def text(self) -> str:
        return (
            f"Each tank moves {counted(self.speed, 'space')} towards the nearest monster. Every "
            f"monster in or next to its space then loses {self.drain} energy."
        )


class Trains(Model, title="Trains, which run to and fro"):
    reads = "trains run {speed} space(|s) to and fro"

    vehicle: Literal["train"]
    speed: Speed

    def text(self) -> str:
        ahead = counted(self.speed, "space")
        return f"Each train runs {ahead} ahead, turning round at the city's edge."


class Jets(Model, title="Jets, which remove enhancements"):
    reads = "jets remove enhancements up to {reach} ahead, and fly {speed} space(|s)"

    vehicle: Literal["jet"]
    reach: Reach
    speed: Speed

    def text(self) -> str:
        return (
            f"Every monster up to {counted(self.reach, 'space')} ahead of a jet discards an "
            f"enhancement. The jet then flies {counted(self.speed, 'space')}, turning round at "
            "the city's edge."
        )


class Battleships(Model, title="Battleships, which take trophies"):
    reads = "battleships take trophies up to {reach} ahead"

    vehicle: Literal["battleship"]
    reach: Reach

    def text(self) -> str:
        return (
            f"Every monster up to {counted(self.reach, 'space')} ahead of a battleship loses its "
            "top trophy. The ship then turns clockwise to its next line of fire."
        )


class Saucers(Model, title="Saucers, which take cards"):
    reads = "saucers move {speed} space(|s), and take cards"

    vehicle: Literal["saucer"]
    speed: Speed

    def text(self) -> str:
        return (
            f"Each saucer moves up to {counted(self.speed, 'space')} towards the nearest monster. "
            "Every monster in or next to its space then discards a card."
        )


class Generators(Model, title="Lightning generators, which can't be blocked"):
    reads = "lightning generators deal {damage} damage that can't be blocked"

    vehicle: Literal["generator"]
    damage: Small

    def text(self) -> str:
        return (
            "Throw or move a rival into a generator's space to destroy the generator and deal "
            f"{self.damage} damage that can't be blocked."
        )


Terms: TypeAlias = Tanks | Trains | Jets | Battleships | Saucers | Generators


class EventCard(Card, title="Event"):
    name: Name
    art: OptionalArt = None
    terms: Annotated[Terms, Field(discriminator="vehicle", title="What it does")]
    wording: Wording = None
    count: Small
    returning: Amount = Field(default=1, title="Most that return each round")

    def setup_text(self) -> str:
        ground = "water" if self.terms.vehicle == "battleship" else "land"
        pieces = counted(self.count, PIECES[self.terms.vehicle])
        text = f"Place {pieces} at random on {ground}."
        if not self.returning:
            return text
        return f"{text} Each round, replace up to {self.returning} of those destroyed."
