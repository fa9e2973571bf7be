"""Standing rules: what a passive or a lasting effect changes for as long as it holds."""

from abc import abstractmethod
from typing import Annotated, Literal, get_args

from pydantic import Field, StrictInt

from app.engine.card_fields import Model, labelled
from app.engine.space.cards.glyphs import Glyph, counting
from app.engine.space.cards.idioms import BAN_IDIOMS, DEALS_IDIOMS, GUARD_IDIOMS
from app.engine.space.cards.terms import AnyTarget, KaijuTarget, Noun

Change = Literal["+1", "+2", "+3", "-1", "-2", "-3", "double"]
Forms = Literal["any", "base", "charged_or_unstable", "charged", "unstable"]

WHILE: dict[Forms, str] = {
    "any": "",
    "base": " while in base form",
    "charged_or_unstable": " while charged or unstable",
    "charged": " while charged",
    "unstable": " while unstable",
}


class StandingRule(Model):
    """A rule about its `target`."""

    rule: str
    target: AnyTarget

    @abstractmethod
    def clause(self, who: Noun) -> str:
        """Say what the rule does to `who`."""

    @abstractmethod
    def glyphs(self) -> tuple[Glyph, ...]:
        """Show what the rule does."""


def changed_damage(change: Change) -> str:
    if change == "double":
        return "double damage"
    return f"{change[1]} {'more' if change[0] == '+' else 'less'} damage"


AnyChange = Annotated[Change, labelled({c: changed_damage(c) for c in get_args(Change)})]
InForms = Annotated[
    Forms,
    labelled(
        {forms: words.removeprefix(" while ") or "in any form" for forms, words in WHILE.items()},
        title="When",
    ),
]


class Deals(StandingRule, title="Change damage dealt"):
    """Changes each hit that a kaiju deals."""

    reads = "{target} deal(s|) {change}[ to {against}][ while {forms}]"
    idioms = DEALS_IDIOMS

    rule: Literal["deals"]
    target: KaijuTarget
    change: AnyChange
    against: Literal["anyone", "humans", "city", "defenders"] = labelled(
        {
            "anyone": "anyone",
            "humans": "the humans",
            "city": "the city",
            "defenders": "the defenders",
        },
        default="anyone",
    )
    forms: InForms = "any"

    def clause(self, who: Noun) -> str:
        against = "" if self.against == "anyone" else f" to the {self.against}"
        return who.does(f"deal {changed_damage(self.change)}{against}{WHILE[self.forms]}")

    def glyphs(self) -> tuple[Glyph, ...]:
        change, against = self.change, self.against
        return (Glyph(self.rule, self.target, detail=change, against=against, forms=self.forms),)


class Takes(StandingRule, title="Change damage taken"):
    """Changes each hit that its target takes."""

    reads = "{target} take(s|) {change} from each hit[ while {forms}]"

    rule: Literal["takes"]
    change: AnyChange
    forms: InForms = "any"

    def clause(self, who: Noun) -> str:
        return who.does(f"take {changed_damage(self.change)} from each hit{WHILE[self.forms]}")

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.rule, self.target, detail=self.change, forms=self.forms),)


Ban = Literal["act", "unleash", "heal", "be_damaged", "be_stunned"]


class Cant(StandingRule, title="Forbid something"):
    """Forbids something. It beats every other effect."""

    reads = "{target} can't {what}"
    also = "cannot no immune never"
    idioms = BAN_IDIOMS

    rule: Literal["cant"]
    what: Ban = labelled({ban: ban.replace("_", " ") for ban in get_args(Ban)}, title="Can't")

    def clause(self, who: Noun) -> str:
        if self.what == "be_stunned":
            return who.does("are immune to stun")
        return who.does(f"can't {self.what.replace('_', ' ')}")

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.rule, self.target, detail=self.what),)


SlotChange = Literal["all_overdrive", "no_overdrive", "unlock", "lock_top"]

SLOT_CHANGES: dict[SlotChange, str] = {
    "all_overdrive": "six slots are all in overdrive, even locked ones",
    "no_overdrive": "skills lose their overdrive but stay playable",
    "unlock": "locked skills are available",
    "lock_top": "two top slots are locked",
}


class Slots(StandingRule, title="Change skill slots"):
    """Changes what a kaiju's dial shows. A newer one overrides an older one where they differ."""

    reads = "on the dial of {target}, {change}"

    rule: Literal["slots"]
    target: KaijuTarget
    change: SlotChange = labelled(
        {change: f"its {words}" for change, words in SLOT_CHANGES.items()}
    )

    def clause(self, who: Noun) -> str:
        return f"{who.own} {SLOT_CHANGES[self.change]}"

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.rule, self.target, detail=self.change),)


class Rolls(StandingRule, title="Change die rolls"):
    """Adds to the dice that a kaiju rolls, within 1 to 6."""

    reads = "the die rolls of {target} get {add}"
    also = "dice add"

    rule: Literal["rolls"]
    target: KaijuTarget
    add: StrictInt = Field(ge=-3, le=3, title="Added to each roll")

    def clause(self, who: Noun) -> str:
        return f"{who.own} die rolls get {self.add:+}"

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.rule, self.target, detail=f"{self.add:+}"),)


class Rerolls(StandingRule, title="Reroll a low die"):
    """A low die is rolled once more, and the new roll counts."""

    reads = "{target} reroll(s|) a die that shows {up_to} or less"

    rule: Literal["rerolls"]
    target: KaijuTarget
    up_to: StrictInt = Field(ge=1, le=5, title="Highest face")

    def clause(self, who: Noun) -> str:
        return who.does(f"reroll any {self.up_to}{' or less' * (self.up_to > 1)}, once")

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.rule, self.target, 1, self.up_to),)


class HealLimit(StandingRule, title="Limit healing"):
    """Caps each heal that its target gets."""

    reads = "{target} can't heal more than {most} at a time"

    rule: Literal["heal_limit"]
    most: StrictInt = Field(ge=1, le=9, title="At most")

    def clause(self, who: Noun) -> str:
        return who.does(f"can't heal more than {self.most} at a time")

    def glyphs(self) -> tuple[Glyph, ...]:
        return (counting(self.rule, self.most, self.target),)


class Guards(StandingRule, title="Take hits for someone"):
    """Hits on its target land on you instead, as if they had been aimed at you."""

    reads = "you take the hits meant for {target}"
    also = "i protect cover"
    idioms = GUARD_IDIOMS

    rule: Literal["guards"]
    target: KaijuTarget = Field(examples=["others"])

    def clause(self, who: Noun) -> str:
        return f"you take the hits meant for {who.object}"

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.rule, self.target),)
