"""Steps that come later: triggers, and the operation that puts any rule in force."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field, StrictInt

from app.engine.card_fields import Model, labelled
from app.engine.space.cards.glyphs import Glyph
from app.engine.space.cards.idioms import DURATION_IDIOMS
from app.engine.space.cards.operations.base import Operation, clauses, glyphs_of
from app.engine.space.cards.rules import (
    Cant,
    Deals,
    Guards,
    HealLimit,
    Rerolls,
    Rolls,
    Slots,
    StandingRule,
    Takes,
)
from app.engine.space.cards.terms import (
    CONDITIONS,
    DURATIONS,
    NOUNS,
    Condition,
    Duration,
    Noun,
)
from app.engine.words import listed

if TYPE_CHECKING:
    from app.engine.space.cards.operations import Effect, Steps


Happening = Literal[
    "takes_damage",
    "transforms",
    "plays_overdrive",
    "deals_with_skill",
    "plays_skill",
    "heals",
    "rolls_die",
    "deals_damage",
    "is_stunned",
    "melts_down",
]
Moment = Literal[
    "kaiju_turn_begins",
    "kaiju_turn_ends",
    "human_turn_ends",
    "token_earned",
    "champion_destroyed",
    "boss_arrives",
]

HAPPENINGS: dict[Happening, str] = {
    "takes_damage": "take {}damage",
    "transforms": "reach a higher form",
    "plays_overdrive": "play a skill in overdrive",
    "deals_with_skill": "deal {}damage with one skill",
    "plays_skill": "play a skill",
    "heals": "heal {}damage",
    "rolls_die": "roll a die",
    "deals_damage": "deal {}damage in one hit",
    "is_stunned": "are stunned",
    "melts_down": "have a meltdown",
}
NUMBERED = {event for event, words in HAPPENINGS.items() if "{}" in words} | {"rolls_die"}
"""These have an amount, which is the number for the steps that follow."""
_PLAINLY = {event: words.format("") for event, words in HAPPENINGS.items()}
MOMENTS: dict[Moment, str] = {
    "kaiju_turn_begins": "as a kaiju turn begins",
    "kaiju_turn_ends": "as a kaiju turn ends",
    "human_turn_ends": "as a human turn ends",
    "token_earned": "whenever the team earns a token",
    "champion_destroyed": "whenever a champion is destroyed",
    "boss_arrives": "as the boss arrives",
}


class When(StandingRule, title="Whenever someone…"):
    """Steps that follow when something happens. The kaiju it happens to is “the chosen player”."""

    reads = "whenever {target} {event}[, at least {at_least}][, only if {only_if}]"
    also = "when time"
    counts_as = ("roll", "pick")

    rule: Literal["when"]
    event: Happening = labelled(
        _PLAINLY,
        {"x-after-one": {event: Noun("").does(words).strip() for event, words in _PLAINLY.items()}},
        title="Whenever they",
    )
    at_least: StrictInt = Field(
        default=1, ge=1, le=20, title="At least", description="Less does not set it off."
    )
    only_if: Condition | None = labelled(CONDITIONS, default=None, title="Only if")
    then: "Steps"

    def clause(self, who: Noun, yours: bool = True) -> str:
        event = HAPPENINGS[self.event].format(f"{self.at_least}+ " if self.at_least > 1 else "")
        if self.event == "rolls_die" and self.at_least > 1:
            event = f"roll {self.at_least}+"
        proviso = f" and {CONDITIONS[self.only_if]}" if self.only_if else ""
        if self.only_if == "kaiju_turn":
            proviso = " in a kaiju turn"
        return f"whenever {who.any.does(event)}{proviso}, {clauses(self.then, yours)}"

    def glyphs(self) -> tuple[Glyph, ...]:
        inside = glyphs_of(self.then)
        if self.only_if:
            inside = (
                Glyph(
                    "if", detail=self.only_if, inside=(Glyph("then", inside=inside), Glyph("else"))
                ),
            )
        return (Glyph(self.rule, self.target, self.at_least, detail=self.event, inside=inside),)


class At(Model, title="At a moment in the game"):
    """Steps that follow when something happens to the whole table."""

    reads = "{event}"
    also = "when at start end"

    rule: Literal["at"]
    event: Moment = labelled(MOMENTS, title="When")
    then: "Steps"

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.rule, detail=self.event, inside=glyphs_of(self.then)),)


Rule = Annotated[
    Deals | Takes | Cant | Slots | Rolls | Rerolls | HealLimit | Guards | When | At,
    Field(discriminator="rule", json_schema_extra={"x-hint": "the city takes 1 more"}),
]


def rule_clause(rule: Rule, yours: bool, who: Noun | None = None) -> str:
    """Say what a rule does, to `who` or else to its printed target."""
    match rule:
        case At(event="kaiju_turn_begins", then=[Lasting(duration="next_skill") as first]):
            return f"for the first skill of each kaiju turn, {_rule_clauses(first.rules, yours)}"
        case At():
            return f"{MOMENTS[rule.event]}, {clauses(rule.then, yours)}"
    who = who or NOUNS[rule.target]
    return rule.clause(who, yours) if isinstance(rule, When) else rule.clause(who)


def lasting_clause(
    duration: Duration, rules: Sequence[Rule], yours: bool, who: Noun | None = None
) -> str:
    match duration, rules:
        case "during_next_turn", [At(event="kaiju_turn_begins") as delayed]:
            return f"as the next kaiju turn begins, {clauses(delayed.then, yours)}"
        case "next_skill", _ if not yours:  # It may be the humans' turn.
            return f"for the kaijus' next skill, {_rule_clauses(rules, yours, who)}"
    return f"{DURATIONS[duration]}, {_rule_clauses(rules, yours, who)}"


def opening_clause(steps: "Effect") -> str:
    match steps:
        case [Lasting(duration="this_turn") as first]:
            return f"in the first kaiju turn, {_rule_clauses(first.rules, False)}"
    return f"as the game begins, {clauses(steps, False)}"


def _rule_clauses(rules: Sequence[Rule], yours: bool, who: Noun | None = None) -> str:
    parts = [rule_clause(rule, yours, who) for rule in rules]
    # Brackets show where a trigger's steps end and the next rule begins.
    for at, rule in enumerate(rules[:-1]):
        if isinstance(rule, When | At):
            parts[at] = f"({parts[at]})"
    return listed(parts)


class Lasting(Operation, title="Start a lasting effect"):
    """Put rules in force for a while. Their targets are fixed now."""

    reads = "{duration}"
    also = "lasting"
    idioms = DURATION_IDIOMS

    op: Literal["lasting"]
    duration: Duration = labelled(DURATIONS, title="How long", examples=["until_next_turn"])
    rules: tuple[Rule, ...] = Field(min_length=1, max_length=4)

    def clause(self, yours: bool) -> str:
        return lasting_clause(self.duration, self.rules, yours)

    @property
    def holds_steps(self) -> bool:
        return any(isinstance(rule, When | At) for rule in self.rules)

    def glyphs(self) -> tuple[Glyph, ...]:
        rules = tuple(glyph for rule in self.rules for glyph in rule.glyphs())
        if self.duration == "next_skill":
            return (Glyph("at", detail=self.duration, inside=rules),)
        is_delayed = self.duration == "during_next_turn"
        if is_delayed and any(glyph.detail != "kaiju_turn_begins" for glyph in rules):
            return (Glyph("at", detail="kaiju_turn_begins", inside=rules),)
        return rules
