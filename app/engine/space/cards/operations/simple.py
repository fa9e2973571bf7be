"""Operations with no steps inside them."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, StrictInt, model_validator

from app.engine.card_fields import Paragraph, labelled
from app.engine.space.cards.glyphs import Glyph, Sum, counting
from app.engine.space.cards.idioms import DAMAGE_IDIOMS, DESTROY_IDIOMS, HUMANS_IDIOMS
from app.engine.space.cards.operations.base import Operation
from app.engine.space.cards.terms import (
    ATTACK_CHANGES,
    COUNTED,
    COUNTED_IN_UNITS,
    NOUNS,
    ONE_OF,
    TARGETS,
    AnyTarget,
    AttackChange,
    Humans,
    KaijuTarget,
    OneKaiju,
    PlotSide,
    Quantity,
    Side,
    quantity_words,
    unit_words,
)
from app.engine.words import counted

ABOUT_YOU = {"target": "you"}
WHOSE = "Whose dial, class or the like is counted. Those of several kaijus are added up."
_COUNTING = (
    "[ per {per}][, in lots of {every}][, plus {plus}][, counted on {of}]"
    "[, to a maximum of {at_most}]"
)


class Measured(Operation):
    """A step with an amount: a printed number, which things at the table multiply or add to."""

    target: AnyTarget
    amount: StrictInt = Field(default=0, ge=0, le=20, examples=[1])
    per: Annotated[Quantity | None, COUNTED_IN_UNITS] = Field(
        default=None, title="For each", description="It multiplies the amount."
    )
    every: StrictInt = Field(
        default=1, ge=1, le=10, title="In lots of", description="So many count as one."
    )
    plus: Annotated[Quantity | None, COUNTED] = Field(
        default=None, description="Something counted at the table, and added to the amount."
    )
    of: KaijuTarget = Field(default="you", title="Counted on", description=WHOSE)
    at_most: Annotated[StrictInt, Field(ge=1, le=20)] | None = Field(
        default=None, title="Maximum", examples=[6]
    )

    @model_validator(mode="after")
    def has_an_amount(self) -> Self:
        if not self.amount and not self.plus:
            raise ValueError("give it an `amount`, or something to count in `plus`")
        if self.per and not self.amount:
            raise ValueError("give it an `amount` for `per` to multiply")
        if self.every > 1 and not self.per:
            raise ValueError("`every` needs something to count in `per`")
        if self.at_most and not (self.per or self.plus):
            raise ValueError("`at_most` needs something to count in `per` or `plus`")
        return self

    @property
    def sum(self) -> Sum | None:
        if self.plus or self.per:
            return Sum(self.amount, self.plus, self.of, self.per, self.every, self.at_most)
        return None

    def damage(self, recipient: str = "") -> str:
        words = f"{self.amount} damage{recipient}"
        plus = self.plus and quantity_words(self.plus, self.of)
        if self.per:
            each = "each" if self.every == 1 else f"every {self.every}"
            words += f" for {each} {unit_words(self.per, self.of, self.every)}"
            words += f", plus {plus}" if plus else ""
        elif plus:
            words = f"damage{recipient} equal to {plus}"
            words += f", plus {self.amount}" if self.amount else ""
        return f"{words}, at most {self.at_most}" if self.at_most else words


class Damage(Measured, title="Deal damage"):
    """One hit on the humans, or on kaijus."""

    reads = "deal {amount} damage to {target}" + _COUNTING + "[, dealt by {by}]"
    also = "hit hurt attack smash take lose"
    idioms = DAMAGE_IDIOMS
    implies = dict.fromkeys(("take", "lose"), ABOUT_YOU)

    op: Literal["damage"]
    target: AnyTarget = Field(examples=["city", "defenders", "you", "everyone"])
    by: Literal["chosen", "nobody"] | None = labelled(
        {"chosen": TARGETS["chosen"], "nobody": "nobody"},
        default=None,
        title="Dealt by",
        description="If left empty, the kaiju whose card it is.",
    )

    def clause(self, yours: bool) -> str:
        target = NOUNS[self.target]
        if self.by == "chosen":
            return f"they deal {self.damage(f' to {target.object}')}"
        if self.by or not yours:
            return target.does(f"take {self.damage()}")
        return (
            f"deal {self.damage(' to ' + ('yourself' if self.target == 'you' else target.object))}"
        )

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.op, self.target, self.amount, self.amount, self.by or "", self.sum),)


class Heal(Measured, title="Heal"):
    """Turn dials back, no further than their start."""

    reads = "{target} heal(s|) {amount}" + _COUNTING
    also = "recover repair"

    op: Literal["heal"]

    def clause(self, yours: bool) -> str:
        return NOUNS[self.target].does(f"heal {self.damage()}")

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.op, self.target, self.amount, self.amount, sum=self.sum),)


class TurnDial(Operation, title="Turn a dial"):
    """Turn a dial either way within its form. It is neither damage nor healing."""

    reads = "turn the dial of {target} up to {up_to} step(|s) either way"

    op: Literal["turn_dial"]
    target: KaijuTarget
    up_to: StrictInt = Field(ge=1, le=5, title="Steps at most")

    def clause(self, yours: bool) -> str:
        dial = f"{NOUNS[self.target].own} dial up to {counted(self.up_to, 'step')} either way"
        return f"{'you' if yours else 'the team'} may turn {dial}"

    def glyphs(self) -> tuple[Glyph, ...]:
        return (counting(self.op, self.up_to, self.target),)


class Stun(Operation, title="Stun"):
    """No skills and no passive until the next kaiju turn ends."""

    reads = "{target} (is|are) stunned"
    also = "freeze"

    op: Literal["stun"]
    target: KaijuTarget

    def clause(self, yours: bool) -> str:
        return NOUNS[self.target].does("are stunned")

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.op, self.target),)


class Wake(Operation, title="End a stun"):
    """A stunned kaiju can act again at once."""

    reads = "{target} shake(s|) off any stun"
    also = "cure unstun up"

    op: Literal["wake"]
    target: KaijuTarget

    def clause(self, yours: bool) -> str:
        return NOUNS[self.target].does("shake off any stun")

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.op, self.target),)


class Unleash(Operation, title="Unleash"):
    """The kaiju sees the backs of its stacks, and may flip some over."""

    reads = "{target} may unleash {count}"
    also = "flip"

    op: Literal["unleash"]
    target: KaijuTarget
    count: StrictInt = Field(default=1, ge=1, le=2)

    def clause(self, yours: bool) -> str:
        return NOUNS[self.target].does(f"may unleash {self.count}")

    def glyphs(self) -> tuple[Glyph, ...]:
        return (counting(self.op, self.count, self.target),)


class Destroy(Operation, title="Destroy champions"):
    """Destroy champions of the player's choice, or the team's."""

    reads = "destroy {count} champion(|s)[, or decline to{optional}]"
    also = "kill"
    idioms = DESTROY_IDIOMS

    op: Literal["destroy"]
    count: StrictInt = Field(default=1, ge=1, le=5)
    optional: bool = False

    def clause(self, yours: bool) -> str:
        most = "up to " if self.optional else ""
        champions = "a champion" if self.count == 1 else f"{most}{self.count} champions"
        may = f"{'you' if yours else 'the team'} may " if self.optional else ""
        return f"{may}destroy {champions}"

    def glyphs(self) -> tuple[Glyph, ...]:
        return (counting(self.op, self.count),)


class Summon(Operation, title="Bring in a champion"):
    """The next champion enters, with no token."""

    reads = "a champion enters"

    op: Literal["summon"]

    def clause(self, yours: bool) -> str:
        return "a champion enters"

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.op),)


class BossHealth(Operation, title="Change the boss's health"):
    """It does nothing unless a boss is in play."""

    reads = "change the boss's health by {change}"
    also = "gain"

    op: Literal["boss_health"]
    change: StrictInt = Field(ge=-9, le=9, examples=[-1], description="Below 0, it hurts the boss.")

    def clause(self, yours: bool) -> str:
        return f"the boss {'loses' if self.change < 0 else 'gains'} {abs(self.change)} health"

    def glyphs(self) -> tuple[Glyph, ...]:
        return (
            counting(self.op, abs(self.change), detail="loses" if self.change < 0 else "gains"),
        )


class SwapSheet(Operation, title="Swap kaiju sheet"):
    """Trade a kaiju sheet for a random spare."""

    reads = "{target} swap(s|) kaiju sheet for a random spare"

    op: Literal["swap_sheet"]
    target: KaijuTarget

    def clause(self, yours: bool) -> str:
        return NOUNS[self.target].does("swap kaiju sheet for a random spare")

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.op, self.target),)


class ReplaceStack(Operation, title="Trade a stack"):
    """The kaiju picks one of its stacks to trade for the top of the skill deck."""

    reads = "{target} trade(s|) one stack for a new one"

    op: Literal["replace_stack"]
    target: KaijuTarget

    def clause(self, yours: bool) -> str:
        return NOUNS[self.target].does("trade one stack for a new one")

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.op, self.target),)


class SwapStack(Operation, title="Swap stacks"):
    """You pick one of your stacks and one of theirs. A flipped stack stays flipped."""

    reads = "swap a stack with {target}"
    also = "exchange"

    op: Literal["swap_stack"]
    target: OneKaiju = Field(examples=["others"])
    needs_you = True

    def clause(self, yours: bool) -> str:
        return f"swap a stack with {ONE_OF[self.target]}"

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.op, self.target),)


class PassStacks(Operation, title="Pass stacks round"):
    """Everyone hands a stack to a neighbour, all at once."""

    reads = "everyone passes their {stack} stack to the player on their {to}"

    op: Literal["pass_stacks"]
    stack: Side = labelled({side: side for side in get_args(Side)})
    to: Side = labelled({side: side for side in get_args(Side)})

    def clause(self, yours: bool) -> str:
        return f"everyone passes their {self.stack} stack to the player on their {self.to}"

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.op, self.to, detail=self.stack),)


class ExtraPlay(Operation, title="Gain extra plays"):
    """More plays in this turn."""

    reads = "{target} gain(s|) {count} extra play(|s)"
    also = "again another get give action"

    op: Literal["extra_play"]
    target: KaijuTarget
    count: StrictInt = Field(default=1, ge=1, le=4)

    def clause(self, yours: bool) -> str:
        return NOUNS[self.target].does(f"gain {counted(self.count, 'extra play')} this turn")

    def glyphs(self) -> tuple[Glyph, ...]:
        return (counting(self.op, self.count, self.target),)


class LosePlay(Operation, title="Lose a play"):
    """One play less in this kaiju turn or, between turns, in the next."""

    reads = "{target} give(s|) up a play"

    op: Literal["lose_play"]
    target: KaijuTarget

    def clause(self, yours: bool) -> str:
        return NOUNS[self.target].does("give up a play")

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.op, self.target),)


class NextAttack(Operation, title="Change the humans' next attack"):
    """The next time that side would act, it doesn't, or it acts twice. A skip beats that."""

    reads = "{target} will {change}"
    idioms = HUMANS_IDIOMS

    op: Literal["next_attack"]
    target: Humans = labelled({side: TARGETS[side] for side in get_args(Humans)})
    change: AttackChange = labelled(
        ATTACK_CHANGES, {"x-also": {"skip": "miss their its turn", "twice": "act again"}}
    )

    def clause(self, yours: bool) -> str:
        return NOUNS[self.target].does(ATTACK_CHANGES[self.change])

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.op, self.target, detail=self.change),)


class ExtraTurn(Operation, title="Gain an extra turn"):
    """Another kaiju turn before the humans get theirs."""

    reads = "the kaijus get an extra turn"
    also = "another take we"

    op: Literal["extra_turn"]

    def clause(self, yours: bool) -> str:
        return "the kaijus get an extra turn"

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.op),)


class Draw(Operation, title="Draw plot cards"):
    """Draw plot cards and follow one side of each."""

    reads = "draw {count} plot {side}"
    also = "card"

    op: Literal["draw"]
    side: PlotSide = labelled(
        {"device": "devices (bad news)", "hole": "holes (good news)"},
        {"x-after-one": {"device": "device (bad news)", "hole": "hole (good news)"}},
    )
    count: StrictInt = Field(default=1, ge=1, le=3)

    def clause(self, yours: bool) -> str:
        return f"draw {counted(self.count, f'plot {self.side}')}"

    def glyphs(self) -> tuple[Glyph, ...]:
        return (counting(self.op, self.count, detail=self.side),)


class Peek(Operation, title="Look at the plot deck"):
    """Only you see the cards, and you put them back in any order."""

    reads = "look at the top {count} plot cards and reorder them"
    also = "see rearrange"

    op: Literal["peek"]
    count: StrictInt = Field(ge=2, le=4, examples=[3])
    needs_you = True

    def clause(self, yours: bool) -> str:
        return f"look at the top {self.count} plot cards and put them back in any order"

    def glyphs(self) -> tuple[Glyph, ...]:
        return (counting(self.op, self.count),)


class Copy(Operation, title="Copy the last skill"):
    """Do what the last front skill of this turn did. Skills that copy are skipped over."""

    reads = "copy the last front skill played this turn[, in overdrive{overdrive}]"
    also = "repeat"

    op: Literal["copy"]
    overdrive: bool = Field(default=False, title="In overdrive")
    needs_you = True

    def clause(self, yours: bool) -> str:
        version = "in" if self.overdrive else "without"
        return f"copy the last front skill played this turn, {version} its overdrive"

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.op, detail="overdrive" if self.overdrive else "effects"),)


class ByHand(Operation, title="Do what the text says"):
    """For what no other step can do. The players apply it by hand, and bots never choose it."""

    reads = "by hand: {text}"

    op: Literal["by_hand"]
    text: Paragraph = Field(description="As it is printed on the card.")

    def clause(self, yours: bool) -> str:
        return f"by hand: “{self.text}”"

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.op),)
