"""Deeds: operations that are played in their player's own action phase."""

from typing import Annotated, ClassVar, Literal, TypeAlias

from pydantic import Field, StrictBool, StrictInt

from app.engine.card_fields import clause, labelled
from app.engine.duel.cards.terms import Few, Operation, Reach, Sized
from app.engine.words import counted


class Deed(Operation):
    needs: ClassVar[str] = ""
    """What must be on the table for it to be played, if anything."""

    cost: StrictInt = Field(
        default=0,
        ge=0,
        le=4,
        title="Cost in movement points",
        json_schema_extra=clause("at a cost of {cost} movement point(|s)"),
    )


class Leap(Sized, Deed, title="Leap to a free space"):
    reads = "leap to a free space up to {reach} away"

    needs = "a kaiju that can leap, and a free space within reach"
    op: Literal["leap"]
    reach: Reach

    def text(self) -> str:
        return (
            f"One of your {self.kaiju}s leaps to a free space up to {self.reach} away, "
            "over anything in between."
        )


class Charge(Sized, Deed, title="Charge in a straight line"):
    reads = "charge in a straight line, and deal +{bonus}"

    needs = "a kaiju that can charge, and two or more free spaces in a straight line"
    op: Literal["charge"]
    bonus: StrictInt = Field(ge=0, le=6, examples=[1], title="Extra damage")

    def text(self) -> str:
        run = f"One of your {self.kaiju}s runs 2 or more free spaces in a straight line."
        return f"{run} Its attacks deal +{self.bonus} this turn." if self.bonus else run


class Swap(Sized, Deed, title="Swap two kaijus"):
    reads = "change places with {partner}"

    needs = "two kaijus that can change places"
    op: Literal["swap"]
    partner: Annotated[
        Literal["friend", "rival"],
        labelled({"friend": "another of yours", "rival": "a rival"}, title="With"),
    ]

    def text(self) -> str:
        partner = "another of yours" if self.partner == "friend" else "any rival"
        return f"One of your {self.kaiju}s changes places with {partner}."


class Shove(Sized, Deed, title="Shove a rival away"):
    reads = "shove a rival {spaces} space(|s) back[, even over the edge{over_the_edge}]"

    needs = "a rival next to your kaiju, with room to be shoved"
    op: Literal["shove"]
    spaces: Few
    over_the_edge: StrictBool = Field(default=False, title="Can push it off the arena")

    def text(self) -> str:
        far = counted(self.spaces, "space")
        shove = f"One of your {self.kaiju}s shoves a rival next to it {far} straight back"
        if self.over_the_edge:
            return f"{shove}. If that is over the edge, the rival falls."
        return f"{shove}, or as far as the edge."


class Pull(Sized, Deed, title="Pull a rival close"):
    reads = "pull a rival close from up to {reach} away"

    needs = "a rival within reach in a straight line, with only free spaces in between"
    op: Literal["pull"]
    reach: Reach

    def text(self) -> str:
        return (
            f"One of your {self.kaiju}s drags a rival next to it, from up to {self.reach} spaces "
            "away in a clear straight line."
        )


class Blast(Sized, Deed, title="Attack from afar"):
    reads = "attack from up to {reach} away"

    needs = "your combat for this turn, and a rival within reach in a clear straight line"
    op: Literal["blast"]
    reach: Reach

    def text(self) -> str:
        return (
            f"As your combat, one of your {self.kaiju}s attacks from up to {self.reach} spaces "
            "away in a clear straight line. It doesn't fall if it loses."
        )


class Snare(Deed, title="Snare a rival"):
    reads = "snare a rival"

    needs = "a rival that can be snared"
    op: Literal["snare"]

    def text(self) -> str:
        return "Choose a rival kaiju. It can't move or attack in its next turn."


class Grow(Deed, title="Make a small kaiju big"):
    reads = "grow a small kaiju big"

    needs = "a small kaiju of yours"
    op: Literal["grow"]

    def text(self) -> str:
        return "One of your small kaijus grows big: it rolls 2 dice from now on."


class Hatch(Deed, title="Bring back a small kaiju"):
    reads = "bring back a fallen small kaiju"

    needs = "a fallen small kaiju that hasn't returned before, and a free space in your back row"
    op: Literal["hatch"]

    def text(self) -> str:
        return "A fallen small kaiju of yours returns to your back row. Each can return only once."


class Hurry(Deed, title="Gain movement points"):
    reads = "gain {points} movement point(|s)"

    op: Literal["hurry"]
    points: Few

    def text(self) -> str:
        return f"Gain {counted(self.points, 'movement point')}, to be spent in this turn."


class Frenzy(Deed, title="Gain a combat"):
    reads = "start one more combat"

    op: Literal["frenzy"]

    def text(self) -> str:
        return "You may start one more combat in this turn."


class Snatch(Deed, title="Pick up artifacts from afar"):
    reads = "pick up artifacts from up to {reach} away"

    needs = "an artifact within reach of one of your kaijus"
    op: Literal["snatch"]
    reach: Reach

    def text(self) -> str:
        return f"Pick up the artifacts on a space up to {self.reach} away from one of your kaijus."


class Shower(Deed, title="Drop more artifacts"):
    reads = "drop {count} more artifact(|s)"

    needs = "an artifact in the pouch"
    op: Literal["shower"]
    count: Few

    def text(self) -> str:
        return f"Roll the dice to place {counted(self.count, 'more artifact')}."


class Steal(Deed, title="Steal a card"):
    reads = "steal a card from your rival's hand"

    needs = "a card in your rival's hand"
    op: Literal["steal"]

    def text(self) -> str:
        return "Take a card at random from your rival's hand."


class Shatter(Deed, title="Destroy a passive"):
    reads = "destroy one of your rival's passives"

    needs = "a passive that your rival has equipped"
    op: Literal["shatter"]

    def text(self) -> str:
        return "Discard a passive that your rival has equipped."


AnyDeed: TypeAlias = (
    Leap | Charge | Swap | Shove | Pull | Blast | Snare | Grow | Hatch
    | Hurry | Frenzy | Snatch | Shower | Steal | Shatter
)  # fmt: skip
