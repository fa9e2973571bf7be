"""The steps that a card is built from. Each class is at once a step's schema and its text.

`app.engine.clash.effects` turns each into the frame that carries it out.
"""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal, Self, TypeAlias

from pydantic import Field, StrictBool, model_validator

from app.engine.card_fields import Model, clause, labelled
from app.engine.clash.cards.terms import Amount, Small
from app.engine.words import counted

Wanted: TypeAlias = Literal["any", "attack", "enhancement"]
WANTED: dict[Wanted, str] = {
    "any": "a card",
    "attack": "an attack card",
    "enhancement": "an enhancement",
}
Trophies = Annotated[
    Small,
    Field(title="Most trophies", json_schema_extra=clause("and take up to {trophies} trophies")),
]


class Operation(Model):
    op: str

    needs_target: ClassVar[bool] = False
    """Whether it acts on the monster that an earlier step attacked or threw."""
    picks_target: ClassVar[bool] = False

    @abstractmethod
    def text(self) -> str: ...


class Move(Operation, title="Move"):
    reads = "move up to {spaces} space(|s)[ in a straight line{straight}]"

    op: Literal["move"]
    spaces: Small
    straight: StrictBool = Field(default=False, title="Only in a straight line")

    def text(self) -> str:
        return f"Move up to {counted(self.spaces, 'space')}{' in a straight line' * self.straight}."


class Attack(Operation, title="Attack"):
    reads = "attack {value}[, range {range}][, after joining a monster within {leap}]"
    also = "deal hit damage monster rival enemy"

    op: Literal["attack"]
    value: Small = Field(title="Attack value")
    range: Amount = Field(default=0, description="With 0, it can damage or throw in your space.")
    leap: Amount = Field(default=0, title="First join a monster within")
    trophies: Trophies = 1

    picks_target = True

    @model_validator(mode="after")
    def _check_reach(self) -> Self:
        if self.range and self.leap:
            raise ValueError("can have a range or join a monster first, but not both")
        return self

    def text(self) -> str:
        attack = f"Attack {self.value}{f', range {self.range}' if self.range else ''}."
        if self.leap:
            near = counted(self.leap, "space")
            attack = f"Place yourself in the space of a monster within {near}. {attack}"
        return attack + _spoils(self.trophies)


class Throw(Operation, title="Throw a monster"):
    reads = "throw a monster up to {spaces} space(|s)"

    op: Literal["throw"]
    spaces: Small

    picks_target = True

    def text(self) -> str:
        return f"Throw a monster up to {counted(self.spaces, 'space')}."


class Strike(Operation, title="Damage the target again"):
    reads = "deal {value} more damage to the target"

    op: Literal["strike"]
    value: Small = Field(title="Damage")
    trophies: Trophies = 1

    needs_target = True

    def text(self) -> str:
        return f"Deal {self.value} more damage to the target.{_spoils(self.trophies)}"


class Push(Operation, title="Move the target"):
    reads = "move the target up to {spaces} space(|s)"

    op: Literal["push"]
    spaces: Small

    needs_target = True

    def text(self) -> str:
        return f"Move the target up to {counted(self.spaces, 'space')}."


class Drain(Operation, title="The target loses energy"):
    reads = "the target loses {amount} energy"

    op: Literal["drain"]
    amount: Small

    needs_target = True

    def text(self) -> str:
        return f"The target loses {self.amount} energy."


class DestroyBetween(Operation, title="Destroy a building on the way"):
    reads = "destroy one building between you and the target"

    op: Literal["destroy_between"]

    needs_target = True

    def text(self) -> str:
        return "Destroy one building that stands between you and the target."


class Gain(Operation, title="Gain energy"):
    reads = "gain {amount} energy"

    op: Literal["gain"]
    amount: Small

    def text(self) -> str:
        return f"Gain {self.amount} energy."


class Absorb(Operation, title="Gain energy for damage taken"):
    reads = "gain {amount} energy for each point of damage that gets through"

    op: Literal["absorb"]
    amount: Small

    def text(self) -> str:
        return f"Gain {self.amount} energy for each point of damage that gets through."


class Draw(Operation, title="Draw"):
    reads = "draw {count} card(|s)"

    op: Literal["draw"]
    count: Small

    def text(self) -> str:
        return f"Draw {counted(self.count, 'card')}."


class Charge(Operation, title="Charge the meter"):
    reads = "charge {amount}"

    op: Literal["charge"]
    amount: Small

    def text(self) -> str:
        return f"Charge {self.amount}."


class Fetch(Operation, title="Take back a discard"):
    reads = "take {wanted} from your discards"

    op: Literal["fetch"]
    wanted: Annotated[Wanted, labelled(WANTED, title="Which")] = "any"

    def text(self) -> str:
        return f"Take {WANTED[self.wanted]} from your discards into your hand."


class Sift(Operation, title="Sift the deck"):
    reads = "keep one of your top {count} card(|s)[, and 1 more for each charge{per_charge}]"

    op: Literal["sift"]
    count: Small
    per_charge: StrictBool = Field(default=False, title="One more for each charge")

    def text(self) -> str:
        more = ", and 1 more for each charge" * self.per_charge
        cards = counted(self.count, "card")
        return f"Look at {cards} from your deck{more}. Keep one and discard the rest."


_Anytime: TypeAlias = Move | Gain | Draw | Charge | Fetch | Sift
Step = Annotated[
    Attack | Throw | Strike | Push | Drain | DestroyBetween | _Anytime, Field(discriminator="op")
]
ReplyStep = Annotated[Absorb | _Anytime, Field(discriminator="op")]
"""A defence deals no damage, so that no defence can call for another."""
Steps = Annotated[tuple[Step, ...], Field(max_length=4)]
Reply = Annotated[tuple[ReplyStep, ...], Field(max_length=4)]


def rules_text(steps: Iterable[Operation]) -> str:
    sentences, has_struck = [], False
    for step in steps:
        is_stoppable = has_struck and (step.needs_target or step.picks_target)
        sentences.append(unless_blocked(step.text()) if is_stoppable else step.text())
        has_struck |= step.picks_target
    return " ".join(sentences)


def unless_blocked(text: str) -> str:
    return f"Unless blocked, {text[0].lower()}{text[1:]}"


def _spoils(trophies: int) -> str:
    return f" Take up to {trophies} trophies." if trophies > 1 else ""
