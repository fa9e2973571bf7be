"""Operations with no steps inside them."""

from typing import Literal, Self

from pydantic import Field, StrictInt, model_validator

from app.engine.card_fields import Paragraph, labelled
from app.engine.space.cards.glyphs import Glyph, counting
from app.engine.space.cards.operations.base import Operation
from app.engine.space.cards.terms import (
    NOUNS,
    QUANTITIES,
    TARGETS,
    AnyTarget,
    KaijuTarget,
    PlotSide,
    Quantity,
)
from app.engine.words import counted


class Measured(Operation):
    """A step with an amount: a printed number, something counted at the table, or their sum."""

    target: AnyTarget
    amount: StrictInt = Field(default=0, ge=0, le=20, examples=[1])
    plus: Quantity | None = labelled(
        QUANTITIES | {"number": "the number that was rolled or answered"},
        default=None,
        description="Something counted at the table, and added to the amount.",
    )

    @model_validator(mode="after")
    def has_an_amount(self) -> Self:
        if not self.amount and not self.plus:
            raise ValueError("give it an `amount`, or something to count in `plus`")
        return self

    def damage(self, recipient: str = "") -> str:
        if self.plus is None:
            return f"{self.amount} damage{recipient}"
        extra = f", plus {self.amount}" if self.amount else ""
        return f"damage{recipient} equal to {QUANTITIES[self.plus]}{extra}"


class Damage(Measured, title="Deal damage"):
    """One hit on the humans, or on kaijus."""

    reads = "deal {amount} damage to {target}[, plus {plus}][, dealt by {by}]"
    also = "hit hurt attack smash take lose"

    op: Literal["damage"]
    target: AnyTarget = Field(examples=["city", "defenders", "you", "everyone"])
    by: Literal["chosen"] | None = labelled(
        {"chosen": TARGETS["chosen"]},
        default=None,
        title="Dealt by",
        description="If left empty, the kaiju whose card it is.",
    )

    def clause(self, yours: bool) -> str:
        target = NOUNS[self.target]
        if self.by:
            return f"they deal {self.damage(f' to {target.object}')}"
        if not yours:
            return target.does(f"take {self.damage()}")
        return (
            f"deal {self.damage(' to ' + ('yourself' if self.target == 'you' else target.object))}"
        )

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.op, self.target, self.amount, self.amount, self.by or "", self.plus),)


class Heal(Measured, title="Heal"):
    """Turn dials back, no further than their start."""

    reads = "{target} heal(s|) {amount}[, plus {plus}]"
    also = "recover repair"

    op: Literal["heal"]

    def clause(self, yours: bool) -> str:
        return NOUNS[self.target].does(f"heal {self.damage()}")

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.op, self.target, self.amount, self.amount, plus=self.plus),)


class TurnDial(Operation, title="Turn a dial"):
    """Turn a dial either way within its form. It is neither damage nor healing."""

    reads = "for {target}, turn the dial up to {up_to} step(|s) either way"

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


class ExtraPlay(Operation, title="Gain extra plays"):
    """More plays in this turn."""

    reads = "{target} gain(s|) {count} extra play(|s)"
    also = "again another get"

    op: Literal["extra_play"]
    target: KaijuTarget
    count: StrictInt = Field(default=1, ge=1, le=4)

    def clause(self, yours: bool) -> str:
        return NOUNS[self.target].does(f"gain {counted(self.count, 'extra play')} this turn")

    def glyphs(self) -> tuple[Glyph, ...]:
        return (counting(self.op, self.count, self.target),)


class ExtraTurn(Operation, title="Gain an extra turn"):
    """Another kaiju turn before the humans get theirs."""

    reads = "the kaijus get an extra turn"
    also = "another"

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
