"""Japan's events and the Pacific's missions. A game has at most one, and each words itself."""

from collections.abc import Callable
from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StrictInt

from app.engine.card_fields import Card, Model, Name, OptionalArt, Wording, worded
from app.engine.kday.cards.spaces import CONTINENTS, AnyContinent
from app.engine.kday.cards.terms import CityId, Day, Points, Small

Namer: TypeAlias = Callable[[str], str]
"""Gives the name that goes with an id."""


class Blockade(Model, title="Fewer dice on the coast"):
    reads = "roll only {dice} dice against a city on the coast"

    rule: Literal["blockade"]
    dice: StrictInt = Field(ge=3, le=5, examples=[5])

    def text(self, name: Namer) -> str:
        return f"You roll only {self.dice} dice against a city that is next to an ocean."


class Trap(Model, title="A trap, unless a city falls in time"):
    reads = "destroy {city} by day {by_day}, or a trap there costs {damage} health"

    rule: Literal["trap"]
    city: CityId
    by_day: Day = Field(title="By the end of day")
    damage: Small

    def text(self, name: Namer) -> str:
        return (
            f"Destroy {name(self.city)} by the end of day {self.by_day}. If you don't, you lose "
            f"{self.damage} health the first time that you are there from then on."
        )


class FirstBlood(Model, title="Win a battle in time"):
    reads = "defeat a guardian by day {by_day}, or later battles cost {damage} health"

    rule: Literal["first_blood"]
    by_day: Day = Field(title="By the end of day")
    damage: Small

    def text(self, name: Namer) -> str:
        return (
            f"Defeat a guardian by the end of day {self.by_day}. If you don't, every later battle "
            f"costs you {self.damage} health as it begins."
        )


class Truce(Model, title="Avoid early battles"):
    reads = "a battle up to day {until_day} costs {damage} health"

    rule: Literal["truce"]
    until_day: Day = Field(title="Until the end of day")
    damage: Small

    def text(self, name: Namer) -> str:
        return f"A battle that begins by day {self.until_day} costs you {self.damage} health."


class SpareTheArmy(Model, title="Destroy a city but not its army"):
    reads = "destroy one of {cities} by day {by_day} and spare its army, or lose {penalty} points"

    rule: Literal["spare_the_army"]
    cities: tuple[CityId, ...] = Field(min_length=1, max_length=4, title="Any one of")
    by_day: Day = Field(title="By the end of day")
    penalty: Points

    def text(self, name: Namer) -> str:
        return (
            f"Destroy {' or '.join(map(name, self.cities))} by the end of day {self.by_day}, with "
            f"its army units all still standing. If you don't, you lose {self.penalty} points."
        )


class Bonus(Model):
    bonus: Points

    def _earns(self, deed: str) -> str:
        return f"{deed} for {self.bonus} points."


class CitiesWorth(Bonus, title="Destroy cities of one value"):
    reads = "destroy {count} of the cities worth {worth}, for {bonus} points"

    rule: Literal["cities_worth"]
    count: Small
    worth: Points = Field(title="Cities worth")

    def text(self, name: Namer) -> str:
        return self._earns(f"Destroy {self.count} of the {self.worth}-point cities")


class WholeContinent(Bonus, title="Destroy a whole continent"):
    reads = "destroy every city in {continent}, for {bonus} points"

    rule: Literal["continent"]
    continent: AnyContinent

    def text(self, name: Namer) -> str:
        return self._earns(f"Destroy every city in {CONTINENTS[self.continent]}")


class EveryContinent(Bonus, title="Destroy a city on every continent"):
    reads = "destroy a city on every continent, for {bonus} points"

    rule: Literal["every_continent"]

    def text(self, name: Namer) -> str:
        return self._earns("Destroy a city on every continent")


class EveryWall(Bonus, title="Destroy every wall"):
    reads = "destroy every wall, for {bonus} points"

    rule: Literal["walls"]

    def text(self, name: Namer) -> str:
        return self._earns("Destroy every wall")


class Metropolises(Bonus, title="Destroy metropolises"):
    reads = "destroy {count} of the metropolises, for {bonus} points"

    rule: Literal["metropolises"]
    count: Small

    def text(self, name: Namer) -> str:
        return self._earns(f"Destroy {self.count} of the metropolises")


class Getaway(Bonus, title="Destroy a city last and get home"):
    reads = "destroy {city} last and finish on the Breach, for {bonus} points"

    rule: Literal["getaway"]
    city: CityId

    def text(self, name: Namer) -> str:
        deed = f"Make {name(self.city)} the last city that you destroy, and finish on the Breach,"
        return self._earns(deed)


class LightHits(Bonus, title="Destroy a city gently"):
    reads = "destroy {city} with light hits alone, for {bonus} points"

    rule: Literal["light_hits"]
    city: CityId

    def text(self, name: Namer) -> str:
        return self._earns(f"Destroy {name(self.city)} with light hits alone, none of them wild,")


EventRule: TypeAlias = Blockade | Trap | FirstBlood | Truce | SpareTheArmy | CitiesWorth
MissionRule: TypeAlias = (
    WholeContinent | EveryContinent | EveryWall | Metropolises | Getaway | LightHits
)
Rule: TypeAlias = EventRule | MissionRule


class GameEvent(Card, title="Event"):
    name: Name
    art: OptionalArt = None
    terms: Annotated[EventRule, Field(discriminator="rule", title="What it does")]
    wording: Wording = None


class Mission(Card, title="Mission"):
    name: Name
    art: OptionalArt = None
    terms: Annotated[MissionRule, Field(discriminator="rule", title="What it asks")]
    wording: Wording = None


Objective: TypeAlias = GameEvent | Mission


def objective_words(card: Objective, name: Namer) -> tuple[str, str]:
    return worded(card.terms.text(name), card.wording)


def cities_in(terms: Rule) -> tuple[str, ...]:
    if isinstance(terms, SpareTheArmy):
        return terms.cities
    return (terms.city,) if isinstance(terms, Trap | Getaway | LightHits) else ()
