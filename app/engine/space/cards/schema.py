"""The schema of every kind of card, and of a whole set."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, StrictInt, StringConstraints, model_validator

from app.engine.card_fields import (
    MINOR,
    Art,
    Id,
    Line,
    Model,
    Name,
    OptionalArt,
    Wording,
    labelled,
    pattern_in_words,
)
from app.engine.space.cards.operations import Effect, Rule, Steps
from app.engine.space.cards.terms import NOUNS, Humans
from app.engine.space.dials import AVAILABLE, FORMS, HUMAN_POSITIONS, LOCKED, OVERDRIVE, Form

Origin = Literal["rulebook", "name-only", "original"]
ORIGINS: dict[Origin, str] = {
    "rulebook": "as printed in the rulebook",
    "name-only": "only its name is in the rulebook",
    "original": "made up",
}
AnyOrigin = Annotated[Origin, labelled(ORIGINS), Field(json_schema_extra=MINOR)]
Symbol = Literal["all1", "roll1", "roll2", "plot"]
SYMBOLS: dict[Symbol, str] = {
    "all1": "1 damage to each kaiju",
    "roll1": "a roll for 1 damage",
    "roll2": "a roll for 2 damage",
    "plot": "a plot device",
}
Sector = Annotated[tuple[Annotated[Symbol, labelled(SYMBOLS)], ...], Field(max_length=4)]
Tagline = Annotated[
    Line, Field(description="A joke or a motto. It changes no rule.", examples=["Look out!"])
]
Rules = Annotated[tuple[Rule, ...], Field(max_length=4)]

Sectors = Annotated[
    tuple[Sector, ...],
    Field(
        min_length=HUMAN_POSITIONS,
        max_length=HUMAN_POSITIONS,
        description="What these humans do in their turn, by the damage on their dial.",
        json_schema_extra={"x-count-from": 0},
    ),
]
Box = Literal["first", "second"]
BOXES: dict[Box, str] = {"first": "the first box", "second": "the second box"}
Skyline = Literal[
    "metropolis", "seaside", "motorway", "spa", "casino", "fortress", "factory", "power", "capital"
]
Landmark = Literal[
    "helter-skelter",
    "flyover",
    "teapot",
    "dice-tower",
    "keep",
    "giant-cog",
    "lightning-coil",
    "palace",
]

NO_YOU = {"target": "everyone", "among": "everyone", "duration": "through_next_turn"}
"""What steps start with on a card that belongs to no kaiju."""

MOST_ALERTS = 10
MOST_LOCKED = 4
ROLLED = "The humans hit this kaiju when they roll this number."


class Card(Model):
    id: Id
    origin: AnyOrigin = "original"


class Boxed(Card):
    box: Box = labelled(
        BOXES, MINOR, default="first", description="The printed game uses only the first."
    )


DealtFirst = Annotated[
    bool,
    Field(
        title="Dealt first",
        description="It comes before the other cards of its kind, so tonight's game has it.",
        examples=[True],
    ),
]


class Back(Card, title="Back"):
    """The skill on the back of a stack."""

    name: Name
    art: OptionalArt = None
    dare: Line | None = Field(
        default=None, description="Something silly to do on playing it. It changes no rule."
    )
    effects: Steps = Field(title="What it does")
    wording: Wording = None


class Skill(Back, title="Skill"):
    """A skill on the front of a stack."""

    overdrive: Steps = Field(
        title="In overdrive",
        description="The whole of its stronger version, not only the extras.",
        json_schema_extra={"x-variant-of": "effects"},
    )
    overdrive_wording: Wording = Field(default=None, title="Your wording in overdrive")


class StackLabel(Boxed, title="Stack"):
    """Three skills on the front, and one on the back."""

    name: Name
    art: Art
    dealt_first: DealtFirst = False


class Stack(StackLabel, title="Stack"):
    skills: tuple[Skill, ...] = Field(min_length=3, max_length=3)
    back: Back


class Sheet(Boxed, title="Kaiju sheet"):
    """A kaiju. Its passive is rules that hold by themselves, an effect to activate, or both."""

    name: Name
    tagline: Tagline
    art: Art = Field(examples=["kit-alien-squat-tail-paw-none-plum"])
    kaiju_class: StrictInt = Field(alias="class", ge=1, le=6, title="Class", description=ROLLED)
    threat: StrictInt = Field(ge=1, le=6, description=ROLLED)
    passive_name: Name = Field(title="Name of its passive", examples=["Thick Hide"])
    passive: Rules = Field(default=(), title="Always", description="Unless the kaiju can't act.")
    activated: Effect = Field(
        default=(), title="Once a turn", description="The player may do this beside their play."
    )
    wording: Wording = None
    dealt_first: DealtFirst = False


class Foe(Card):
    assumes = NO_YOU

    name: Name
    tagline: Tagline
    art: Art = Field(examples=["kit-robot-robot-none-drill-none-granite"])
    entry: Effect = Field(default=(), title="On entry")
    passive: Rules = Field(default=(), title="While in play")
    wording: Wording = None


class Champion(Foe, Boxed, title="Champion"):
    dealt_first: DealtFirst = False


class Boss(Foe, title="Boss"):
    """It comes for the last third of the tokens. While it stands, the last one only hurts it."""

    health: StrictInt = Field(default=0, ge=-1, le=20, description="On top of 1 for each kaiju.")
    weakness: Rules = Field(min_length=1, description="How to hurt it. Nothing can destroy it.")


class CityLabel(Card, title="City"):
    """A tour starts in a set's first city and ends in its last. Those between come in pairs."""

    assumes = NO_YOU

    name: Name
    art: OptionalArt = Field(default=None, description="It stands in for the landmark.")
    complaint: Line = Field(description="What its people grumble about.", examples=["Too noisy!"])
    orders: Line = Field(description="What the Empress makes of that.", examples=["Quieten it."])
    skyline: Skyline = labelled({name: name for name in get_args(Skyline)}, default="metropolis")
    landmark: Landmark = labelled({name: name.replace("-", " ") for name in get_args(Landmark)})
    rule_name: Name = Field(title="Name of its rule", examples=["Local Custom"])
    passive: Rules = Field(default=(), title="Its rule")
    wording: Wording = None
    city_dial: Sectors = Field(title="The city's dial")
    defenders_dial: Sectors = Field(title="The defenders' dial")
    extra_tokens: tuple[Annotated[StrictInt, Field(ge=-2, le=9)], ...] = Field(
        default=(0, 0, 0, 0),
        min_length=4,
        max_length=4,
        examples=[[0, 0, 0, 0]],
        title="Extra tokens to win",
        description="By the number of kaijus.",
        json_schema_extra={"x-count-from": 2},
    )


class City(CityLabel, title="City"):
    boss: Boss


class Trait(Card):
    """Rules that hold for a whole game, and belong to no one kaiju."""

    assumes = NO_YOU

    name: Name
    tagline: Tagline
    art: Art
    opening: Effect = Field(default=(), title="As the game begins")
    passive: Rules = Field(default=(), title="Always")
    wording: Wording = None


class Mutation(Trait, title="Mutation"):
    """A crew picks one after a win, and keeps it for the tour."""


class Scar(Trait, title="Scar"):
    """A crew draws one after a loss, and keeps it for the tour."""


class Alert(Trait, title="Alert level"):
    """They are numbered in the set's order. Each level has all those before it too."""


class PlotText(Model, title="Side of a plot card"):
    assumes = NO_YOU

    name: Name
    art: OptionalArt = None
    effects: Steps = Field(title="What it does")
    wording: Wording = None


class PlotCard(Boxed, title="Plot card"):
    """A device and a hole, or else a twist."""

    twist: bool = Field(
        default=False,
        title="Plot twist",
        description="A twist has no sides: another card is drawn, and its other side is followed.",
    )
    device: PlotText | None = Field(
        default=None, title="Plot device", description="Bad news for the kaijus."
    )
    hole: PlotText | None = Field(
        default=None, title="Plot hole", description="Good news for the kaijus."
    )

    @model_validator(mode="after")
    def has_both_sides_or_is_a_twist(self) -> Self:
        if self.twist and (self.device or self.hole):
            raise ValueError("a twist has no `device` and no `hole`")
        if not self.twist and not (self.device and self.hole):
            raise ValueError("needs both sides, a device and a hole, unless it is a `twist`")
        return self


class Dial(Card, title="Damage dial"):
    """Six sectors, clockwise from the top right: L locked, A available, O overdrive."""

    form: Form = labelled({form: form for form in FORMS})
    sectors: Annotated[
        str,
        StringConstraints(pattern=r"^[LAO]{6}$"),
        pattern_in_words("should be six letters, each L (locked), A (available) or O (overdrive)"),
    ] = Field(
        description="Clockwise from the top right.",
        examples=["ALALAL"],
        json_schema_extra={
            "x-letters": {LOCKED: "Locked", AVAILABLE: "Available", OVERDRIVE: "Overdrive"}
        },
    )

    @model_validator(mode="after")
    def sectors_suit_the_form(self) -> Self:
        if self.form == "base" and OVERDRIVE in self.sectors:
            raise ValueError("the `sectors` of a base dial have no overdrive (O)")
        if self.form == "unstable" and AVAILABLE in self.sectors:
            raise ValueError("the `sectors` of an unstable dial have no available (A)")
        if self.sectors.count(LOCKED) > MOST_LOCKED:
            raise ValueError(f"a dial's `sectors` have at most {MOST_LOCKED} locked (L)")
        return self


class HumanDial(Model, title="Human dial"):
    """What the city or the defenders do at each position, from 0."""

    id: Humans = labelled(
        {side: NOUNS[side].subject for side in get_args(Humans)}, title="Whose dial"
    )
    origin: AnyOrigin = "original"
    sectors: Sectors = Field(title="Positions")


AnyCard = StackLabel | Back | PlotCard | Foe | Sheet | Dial | HumanDial | CityLabel | Trait


class CardSet(Model, title="Card set"):
    """The whole box. Each list is one file of a card set's folder.

    Saved games keep their card sets for good, so this schema may only ever accept more. A new
    demand on cards belongs in `flaws.py`, which stops no stored card from being played.
    """

    format: Literal[1] = 1
    skills: tuple[Stack, ...]
    plot_cards: tuple[PlotCard, ...] = Field(title="Plot cards")
    champions: tuple[Champion, ...]
    sheets: tuple[Sheet, ...]
    dials: tuple[Dial, ...]
    human_dials: tuple[HumanDial, ...] = Field(title="Human dials")
    cities: tuple[City, ...] = ()
    mutations: tuple[Mutation, ...] = ()
    scars: tuple[Scar, ...] = ()
    alerts: tuple[Alert, ...] = Field(default=(), title="Alert levels")
