"""Each kind of card, and a whole set."""

from typing import Annotated, ClassVar, Literal, TypeAlias

from pydantic import Field, StrictInt

from app.engine.card_fields import MINOR, Art, Card, Line, Model, Name, Wording
from app.engine.duel.cards.deeds import AnyDeed
from app.engine.duel.cards.terms import Deck
from app.engine.duel.cards.traits import AnyTrait
from app.engine.duel.cards.tricks import AnyTrick

Start: TypeAlias = Literal[
    "B1R1", "B2R1", "B3R1", "B4R1", "B5R1", "B6R1",
    "B1R2", "B2R2", "B3R2", "B4R2", "B5R2", "B6R2",
]  # fmt: skip
Artifacts = Annotated[StrictInt, Field(ge=0, le=20, examples=[5])]


class Sheet(Card, title="Game sheet"):
    """The numbers that hold for the whole game."""

    id: Literal["sheet"]
    movement_points: StrictInt = Field(ge=1, le=4, examples=[2], title="Movement points a turn")
    hand_limit: StrictInt = Field(ge=1, le=6, examples=[3], title="Hand limit")
    passive_artifacts: Artifacts = Field(title="Passive artifacts in the pouch")
    immediate_artifacts: Artifacts = Field(title="Immediate artifacts in the pouch")
    crumble_turns: StrictInt = Field(
        ge=2, le=20, examples=[10], title="Turns until the edge crumbles"
    )


class Pictured(Card):
    name: Name
    art: Art
    flavour: Annotated[Line | None, Field(json_schema_extra=MINOR)] = None


class Kaiju(Pictured, title="Kaiju"):
    dice: StrictInt = Field(ge=1, le=3, examples=[1], title="Dice in combat")
    starts: tuple[Annotated[Start, Field(title="Space")], ...] = Field(
        min_length=1,
        max_length=8,
        title="Starts on",
        description="Each player has one on each space. Half teams use the first half of the list.",
    )


class DeckCard(Pictured):
    deck: ClassVar[Deck]

    copies: StrictInt = Field(default=1, ge=1, le=4, title="Copies in the deck")


class Passive(DeckCard, title="Passive"):
    deck = "passive"
    effect: Annotated[
        AnyTrait | AnyDeed | AnyTrick, Field(discriminator="op", title="What it does")
    ]
    wording: Wording = None


class Immediate(DeckCard, title="Immediate"):
    deck = "immediate"
    effect: Annotated[AnyDeed | AnyTrick, Field(discriminator="op", title="What it does")]
    wording: Wording = None


ArtifactCard: TypeAlias = Passive | Immediate


class CardSet(Model, title="Relic Rumble card set"):
    """Saved games keep their sets, so this may only ever accept more. Demands go in `check.py`."""

    format: Literal[1] = 1
    passives: tuple[Passive, ...]
    immediates: tuple[Immediate, ...]
    kaijus: tuple[Kaiju, ...]
    sheets: tuple[Sheet, ...]
