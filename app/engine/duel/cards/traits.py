"""Traits: operations that are never played, but hold while their passive is equipped."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StrictInt

from app.engine.card_fields import labelled
from app.engine.duel.cards.terms import Amount, Deck, Few, Operation, Sized
from app.engine.words import counted

Occasion: TypeAlias = Literal[
    "always", "attacking", "defending", "underdog", "outnumbered", "centre", "edge", "pack"
]
OCCASIONS: dict[Occasion, str] = {
    "always": "in every combat",
    "attacking": "when they attack",
    "defending": "when they are attacked",
    "underdog": "against a rival with more dice",
    "outnumbered": "while you have fewer kaijus than your rival",
    "centre": "from the four centre spaces",
    "edge": "from the edge of the arena",
    "pack": "for each other kaiju of yours next to their rival",
}


class Trait(Operation):
    pass


class Might(Sized, Trait, title="While equipped: more damage"):
    reads = "while equipped, deal +{amount} {when}"

    op: Literal["might"]
    amount: Amount
    when: Annotated[Occasion, labelled(OCCASIONS)]

    def text(self) -> str:
        return f"Your {self.kaiju}s deal +{self.amount} {OCCASIONS[self.when]}."


class Steady(Trait, title="While equipped: no low dice"):
    reads = "while equipped, each die counts at least {least}"

    op: Literal["steady"]
    least: StrictInt = Field(ge=2, le=5, examples=[3], title="A die counts at least")

    def text(self) -> str:
        return f"Each of your combat dice counts as at least {self.least}."


class WinTies(Trait, title="While equipped: win ties"):
    reads = "while equipped, win ties"

    op: Literal["win_ties"]

    def text(self) -> str:
        return "You win tied combats, unless your rival does too."


class Stride(Trait, title="While equipped: more movement points"):
    reads = "while equipped, have {points} more movement point(|s)"

    op: Literal["stride"]
    points: Few

    def text(self) -> str:
        return f"You have {counted(self.points, 'more movement point')} to spend in each turn."


class Pockets(Trait, title="While equipped: a larger hand"):
    reads = "while equipped, hold {count} more card(|s)"

    op: Literal["pockets"]
    count: Few

    def text(self) -> str:
        return f"You may hold {counted(self.count, 'more card')}."


class Greed(Trait, title="While equipped: keep both cards"):
    reads = "while equipped, keep both cards of a draw"

    op: Literal["greed"]

    def text(self) -> str:
        return "When you draw two cards, you may keep both."


class Trophy(Trait, title="While equipped: draw after a win"):
    reads = "while equipped, draw {deck} cards after a win"

    op: Literal["trophy"]
    deck: Annotated[Deck, labelled({"passive": "passive", "immediate": "immediate"})]

    def text(self) -> str:
        return f"When your attack wins, draw {self.deck} cards as if for an artifact."


class Rooted(Trait, title="While equipped: stand firm"):
    reads = "while equipped, your kaijus can't be moved or snared"

    op: Literal["rooted"]

    def text(self) -> str:
        return "Your rival's cards can't move or snare your kaijus."


AnyTrait: TypeAlias = Might | Steady | WinTies | Stride | Pockets | Greed | Trophy | Rooted
