"""The small types that the cards are made of."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StrictInt

from app.engine.card_fields import Model, clause, labelled

Deck: TypeAlias = Literal["passive", "immediate"]
"""Also the type of the artifacts that draw from it."""
DECKS: tuple[Deck, ...] = ("passive", "immediate")

Size: TypeAlias = Literal["any", "small", "big"]
SIZES: dict[Size, str] = {
    "any": "any kaiju",
    "small": "small kaijus, with one die",
    "big": "big kaijus, with more dice",
}

Amount = Annotated[StrictInt, Field(ge=1, le=6, examples=[2])]
Few = Annotated[StrictInt, Field(ge=1, le=3, examples=[1])]
Reach = Annotated[StrictInt, Field(ge=2, le=5, examples=[2], title="Reach, in spaces")]


class Operation(Model):
    """What a card does. Each kind is a class, which is its schema and its text."""

    def text(self) -> str:
        raise NotImplementedError


class Sized(Model):
    """For an operation that may be kept to one size of its player's kaijus."""

    size: Annotated[Size, labelled(SIZES, clause("only for {size}"), title="Works for")] = "any"

    def suits(self, dice: int) -> bool:
        return self.size == "any" or (self.size == "small") == (dice == 1)

    @property
    def kaiju(self) -> str:
        return "kaiju" if self.size == "any" else f"{self.size} kaiju"
