"""The player's kaijus, and the guardians and hunters that they fight."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StrictInt

from app.engine.card_fields import Art, Card, Name, Wording, labelled
from app.engine.kday.cards.terms import SIX_FACES, Pips, Points

Skill: TypeAlias = Literal["none", "swimmer", "ambusher", "acid", "thick_hide"]
SKILLS: dict[Skill, str] = {
    "none": "no skill",
    "swimmer": "the first step each day into an ocean is free",
    "ambusher": "the first step each day from an ocean into a city is free",
    "acid": "an attack that destroys army units destroys one more",
    "thick_hide": "it has one extra dodge in a battle's first turn of the day",
}
Blow: TypeAlias = Literal["miss", "dodge", "attack", "double", "pierce"]
BLOWS: dict[Blow, str] = {
    "miss": "miss",
    "dodge": "dodge",
    "attack": "attack",
    "double": "two attacks",
    "pierce": "an attack that can't be dodged",
}
Gait: TypeAlias = Literal["walk", "burrow", "glide"]
GAITS: dict[Gait, str] = {
    "walk": "it moves as the die says",
    "burrow": "it moves 1 space towards you without a roll, and never heals",
    "glide": "it moves 1 space further than the die says",
}
Power: TypeAlias = Literal["none", "pounce", "barrage", "stride", "volley", "armour", "jammer"]
POWERS: dict[Power, str] = {
    "none": "no power",
    "pounce": "if you are next to it on its track, it leaps at you and starts a battle",
    "barrage": "if you end a day next to it on its track, you lose 1 health",
    "stride": "whenever it moves, it moves 1 space further",
    "volley": "you lose 1 health as a battle with it begins",
    "armour": "it has one extra dodge in every battle turn",
    "jammer": "you have only one re-roll in each battle turn",
}


class Kaiju(Card, title="Kaiju"):
    name: Name
    art: Art
    skill: Annotated[Skill, labelled(SKILLS)] = "none"
    wording: Wording = None


class Foe(Card):
    name: Name
    art: Art
    points: Points = Field(title="Points for each defeat")
    health: StrictInt = Field(ge=1, le=12, examples=[4], title="Health until it retreats")
    last_health: StrictInt = Field(ge=1, le=12, examples=[3], title="Health when it returns")
    die: Annotated[tuple[Annotated[Blow, labelled(BLOWS)], ...], SIX_FACES] = Field(
        title="Its battle die", examples=[["miss", "miss", "dodge", "dodge", "attack", "attack"]]
    )


class Guardian(Foe, title="Guardian"):
    emerges_on: tuple[Pips, ...] = Field(
        min_length=1,
        max_length=6,
        title="Emerges on a roll of",
        description="Guardians may share a roll. Each roll listed is one chance in the draw.",
    )
    gait: Annotated[Gait, labelled(GAITS)] = Field(default="walk", title="Movement")
    wording: Wording = None


class Hunter(Foe, title="Hunter"):
    power: Annotated[Power, labelled(POWERS)] = "none"
    wording: Wording = None
