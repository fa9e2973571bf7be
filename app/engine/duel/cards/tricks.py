"""Tricks: operations that are played in a combat, once the dice are down, by either side."""

from typing import Annotated, Literal, TypeAlias

from app.engine.card_fields import labelled
from app.engine.duel.cards.terms import Amount, Operation, Sized


class Trick(Sized, Operation):
    pass


class Surge(Trick, title="In combat: add damage"):
    reads = "in combat, deal +{amount}"

    op: Literal["surge"]
    amount: Amount

    def text(self) -> str:
        return f"Your {self.kaiju} deals +{self.amount}."


class ExtraDie(Trick, title="In combat: roll another die"):
    reads = "in combat, roll one more die"

    op: Literal["extra_die"]

    def text(self) -> str:
        return f"Your {self.kaiju} rolls one more die and adds it."


class Reroll(Trick, title="In combat: roll again"):
    reads = "in combat, roll {whose} dice again"

    op: Literal["reroll"]
    whose: Annotated[
        Literal["own", "rival"], labelled({"own": "your", "rival": "the rival's"}, title="Dice")
    ]

    def text(self) -> str:
        if self.whose == "own":
            return f"Your {self.kaiju} rolls all its dice again."
        return f"Your {self.kaiju} makes its rival roll all its dice again."


class Flip(Trick, title="In combat: turn a die over"):
    reads = "in combat, turn your lowest die over"

    op: Literal["flip"]

    def text(self) -> str:
        return f"Turn your {self.kaiju}'s lowest die over: a 1 becomes 6, a 2 becomes 5, and so on."


class Parry(Trick, title="In combat: spoil the rival's best die"):
    reads = "in combat, turn the rival's highest die to 1"

    op: Literal["parry"]

    def text(self) -> str:
        return f"Your {self.kaiju} turns its rival's highest die to 1."


class Escape(Trick, title="In combat: get away"):
    reads = "in combat, get away"

    op: Literal["escape"]

    def text(self) -> str:
        return f"Your {self.kaiju} slips away: the combat ends and nobody falls."


class Spite(Trick, title="In combat: both fall"):
    reads = "in combat, fall, and take the rival along"

    op: Literal["spite"]

    def text(self) -> str:
        return f"Your {self.kaiju} falls and takes its rival with it. It can't be your last kaiju."


AnyTrick: TypeAlias = Surge | ExtraDie | Reroll | Flip | Parry | Escape | Spite
