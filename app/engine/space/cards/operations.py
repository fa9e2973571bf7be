"""The operations that a card's effect is built from.

Each class is at once the schema of a step and its rules text, so a card says what it does.
`app.engine.space.effects` holds the handler for each.
"""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, StrictInt, model_validator

from app.engine.space.cards.rules import Cant, Deals, Rolls, Slots, StandingRule, Takes
from app.engine.space.cards.terms import (
    CONDITIONS,
    DURATIONS,
    NOUNS,
    QUANTITIES,
    Anyone,
    Binding,
    Condition,
    Duration,
    Id,
    Kaijus,
    Line,
    Model,
    Noun,
    PlotSide,
    Quantity,
    counted,
    listed,
    sentence,
)


class Operation(Model):
    """One step of an effect."""

    op: str

    needs_you: ClassVar[bool] = False
    """Whether it makes sense only on a card that some kaiju is resolving."""
    gives: ClassVar[tuple[Binding, ...]] = ()
    """What the steps inside it can refer to."""

    @abstractmethod
    def clause(self, yours: bool) -> str:
        """Say what the step does. `yours` is false on the humans' cards, which have no "you"."""

    def branches(self) -> Iterator[tuple[str, "Effect"]]:
        """Yield the effects inside this step, each with its path from here."""
        for field in ("then", "otherwise"):
            if field in type(self).model_fields:
                yield field, getattr(self, field)


def clauses(effect: "Effect", yours: bool) -> str:
    """Join an effect's steps into one clause; brackets show where a branching step ends."""
    *most, last = effect
    parts = [f"({s.clause(yours)})" if any(s.branches()) else s.clause(yours) for s in most]
    return ", then ".join([*parts, last.clause(yours)])


def rules_text(effect: "Effect", yours: bool) -> str:
    return " ".join(sentence(step.clause(yours)) for step in effect)


def or_else(effect: "Effect", yours: bool) -> str:
    return f"; otherwise {clauses(effect, yours)}" if effect else ""


class Measured(Operation):
    """A step with an amount: a printed number, something counted at the table, or their sum."""

    target: Anyone
    amount: StrictInt = Field(default=0, ge=0, le=20)
    plus: Quantity | None = None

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


class Damage(Measured):
    """One hit. On a kaiju's card it is dealt by that kaiju, or by the chosen one."""

    op: Literal["damage"]
    by: Literal["chosen"] | None = None

    def clause(self, yours: bool) -> str:
        target = NOUNS[self.target]
        if self.by:
            return f"they deal {self.damage(f' to {target.object}')}"
        if not yours:
            return target.does(f"take {self.damage()}")
        return (
            f"deal {self.damage(' to ' + ('yourself' if self.target == 'you' else target.object))}"
        )


class Heal(Measured):
    """Turn dials back."""

    op: Literal["heal"]

    def clause(self, yours: bool) -> str:
        return NOUNS[self.target].does(f"heal {self.damage()}")


class TurnDial(Operation):
    """Turn a dial either way within its form. It is neither damage nor healing."""

    op: Literal["turn_dial"]
    target: Kaijus
    up_to: StrictInt = Field(ge=1, le=5)

    def clause(self, yours: bool) -> str:
        dial = f"{NOUNS[self.target].own} dial up to {counted(self.up_to, 'step')} either way"
        return f"{'you' if yours else 'the team'} may turn {dial}"


class Stun(Operation):
    """No skills and no passive until the next kaiju turn ends."""

    op: Literal["stun"]
    target: Kaijus

    def clause(self, yours: bool) -> str:
        return NOUNS[self.target].does("are stunned")


class Unleash(Operation):
    """See both backs and flip up to `count` stacks."""

    op: Literal["unleash"]
    target: Kaijus
    count: StrictInt = Field(default=1, ge=1, le=2)

    def clause(self, yours: bool) -> str:
        return NOUNS[self.target].does(f"may unleash {self.count}")


class Destroy(Operation):
    """Destroy champions of the player's choice, or the team's."""

    op: Literal["destroy"]
    count: StrictInt = Field(default=1, ge=1, le=5)
    optional: bool = False

    def clause(self, yours: bool) -> str:
        most = "up to " if self.optional else ""
        champions = "a champion" if self.count == 1 else f"{most}{self.count} champions"
        may = f"{'you' if yours else 'the team'} may " if self.optional else ""
        return f"{may}destroy {champions}"


class SwapSheet(Operation):
    """Trade a kaiju sheet for a random spare."""

    op: Literal["swap_sheet"]
    target: Kaijus

    def clause(self, yours: bool) -> str:
        return NOUNS[self.target].does("swap kaiju sheet for a random spare")


class ReplaceStack(Operation):
    """The kaiju picks one of its stacks to trade for the top of the skill deck."""

    op: Literal["replace_stack"]
    target: Kaijus

    def clause(self, yours: bool) -> str:
        return NOUNS[self.target].does("trade one stack for a new one")


class ExtraPlay(Operation):
    """More plays in this turn."""

    op: Literal["extra_play"]
    target: Kaijus
    count: StrictInt = Field(default=1, ge=1, le=4)

    def clause(self, yours: bool) -> str:
        return NOUNS[self.target].does(f"gain {counted(self.count, 'extra play')} this turn")


class ExtraTurn(Operation):
    """Another kaiju turn before the humans get theirs."""

    op: Literal["extra_turn"]

    def clause(self, yours: bool) -> str:
        return "the kaijus get an extra turn"


class Draw(Operation):
    """Draw plot cards and follow one side of each."""

    op: Literal["draw"]
    side: PlotSide
    count: StrictInt = Field(default=1, ge=1, le=3)

    def clause(self, yours: bool) -> str:
        return f"draw {counted(self.count, f'plot {self.side}')}"


class Copy(Operation):
    """Do what the last front skill of this turn did. Skills that copy are skipped over."""

    op: Literal["copy"]
    overdrive: bool = False
    needs_you = True

    def clause(self, yours: bool) -> str:
        version = "in" if self.overdrive else "without"
        return f"copy the last front skill played this turn, {version} its overdrive"


class Roll(Operation):
    """Roll a die. The result is the `number` for the steps inside."""

    op: Literal["roll"]
    at_least: StrictInt = Field(default=1, ge=1, le=6)
    then: "Steps"
    otherwise: "Effect" = ()
    gives = ("number",)

    def clause(self, yours: bool) -> str:
        if self.at_least == 1:
            return f"roll a die: {clauses(self.then, yours)}"
        needed = "6" if self.at_least == 6 else f"{self.at_least}+"
        hit = f"{needed}, {clauses(self.then, yours)}"
        if not self.otherwise:
            return f"roll a die: on {hit}"
        missed = "1" if self.at_least == 2 else f"1-{self.at_least - 1}"
        return f"roll a die: on {missed}, {clauses(self.otherwise, yours)}; on {hit}"


class Relay(Operation):
    """Players hand the die on, each needing one more than the last, until one misses."""

    op: Literal["relay"]
    at_least: StrictInt = Field(ge=1, le=6)
    then: "Steps"
    needs_you = True
    gives = ("you", "number")

    def clause(self, yours: bool) -> str:
        return (
            f"another player rolls a die. On {self.at_least}+ they do this: "
            f"“{rules_text(self.then, True)}” They hand the die to someone else, "
            "who needs 1 more, and so on until a miss or the 6+ roll"
        )


class If(Operation):
    """Do one thing or another, by the state of the table."""

    op: Literal["if"]
    condition: Condition
    then: "Steps"
    otherwise: "Effect" = ()

    def clause(self, yours: bool) -> str:
        met = clauses(self.then, yours)
        return f"if {CONDITIONS[self.condition]}, {met}{or_else(self.otherwise, yours)}"


def _is_an_order(step: Operation) -> bool:
    """Whether the step's clause opens with a verb, and so can follow "you may"."""
    match step:
        case Damage(by=None) | Destroy(optional=False) | Draw():
            return True
    return False


class Option(Model):
    """One of the things on offer in a `choose`."""

    id: Id
    then: "Steps"


class Choose(Operation):
    """The player, or else the team, picks one option."""

    op: Literal["choose"]
    options: tuple[Option, ...] = Field(min_length=1, max_length=4)
    optional: bool = False

    @model_validator(mode="after")
    def options_can_be_told_apart(self) -> Self:
        ids = [option.id for option in self.options]
        if len({*ids, "decline"}) <= len(ids):
            raise ValueError("each option needs an id of its own, and `decline` is taken")
        return self

    def branches(self) -> Iterator[tuple[str, "Effect"]]:
        for index, option in enumerate(self.options):
            yield f"options/{index}/then", option.then

    def clause(self, yours: bool) -> str:
        options = [clauses(option.then, yours) for option in self.options]
        steps = [step for option in self.options for step in option.then]
        if yours and all(map(_is_an_order, steps)):
            separator = "; or " if any("," in option for option in options) else " or "
            return f"{'you may' if self.optional else 'either'} {separator.join(options)}"
        who = NOUNS["you"] if yours else Noun("the team")
        return f"{who.does('may choose' if self.optional else 'choose')}: {'; or '.join(options)}"


class Pick(Operation):
    """The player, or else the team, picks a player: the `chosen` one for the steps inside."""

    op: Literal["pick"]
    among: Literal["others", "everyone"] = "others"
    then: "Steps"
    gives = ("chosen",)

    def clause(self, yours: bool) -> str:
        whom = "another player" if self.among == "others" else "a player"
        return f"{'pick' if yours else 'the team picks'} {whom}: {clauses(self.then, yours)}"


class Each(Operation):
    """Kaijus take turns, in seat order, at being the `you` of the steps inside."""

    op: Literal["each"]
    target: Kaijus
    then: "Steps"
    gives = ("you",)

    def clause(self, yours: bool) -> str:
        return NOUNS[self.target].does(f"do this: “{rules_text(self.then, True)}”")


class Vote(Operation):
    """The table votes for a player: the `chosen` one for the steps inside."""

    op: Literal["vote"]
    prompt: Line
    then: "Steps"
    gives = ("chosen",)

    def clause(self, yours: bool) -> str:
        return f"vote: “{self.prompt}” {sentence(clauses(self.then, yours)).removesuffix('.')}"


class AskNumber(Operation):
    """The player answers from real life. That is the `number` for the steps inside."""

    op: Literal["ask_number"]
    prompt: Line
    most: StrictInt = Field(ge=1, le=9)
    then: "Steps"
    needs_you = True
    gives = ("number",)

    def clause(self, yours: bool) -> str:
        return f"“{self.prompt}” Answer 0 to {self.most}: {clauses(self.then, yours)}"


class AskYesNo(Operation):
    """The player answers from real life."""

    op: Literal["ask_yes_no"]
    prompt: Line
    then: "Steps"
    otherwise: "Effect" = ()
    needs_you = True

    def clause(self, yours: bool) -> str:
        yes = clauses(self.then, yours)
        return f"“{self.prompt}” If so, {yes}{or_else(self.otherwise, yours)}"


Happening = Literal["takes_damage", "transforms", "plays_overdrive", "deals_with_skill"]
Moment = Literal["kaiju_turn_begins", "human_turn_ends", "token_earned", "champion_destroyed"]

HAPPENINGS: dict[Happening, str] = {
    "takes_damage": "take {}damage",
    "transforms": "reach a higher form",
    "plays_overdrive": "play a skill in overdrive",
    "deals_with_skill": "deal {}damage with one skill",
}
MOMENTS: dict[Moment, str] = {
    "kaiju_turn_begins": "as a kaiju turn begins",
    "human_turn_ends": "as a human turn ends",
    "token_earned": "whenever the team earns a token",
    "champion_destroyed": "whenever a champion is destroyed",
}


class When(StandingRule):
    """A trigger on something that happens to its target. A kaiju that sets it off is `chosen`."""

    rule: Literal["when"]
    event: Happening
    at_least: StrictInt = Field(default=1, ge=1, le=20)
    then: "Steps"

    def clause(self, who: Noun, yours: bool = True) -> str:
        who = Noun(f"any {who.group}") if who.group else who
        event = HAPPENINGS[self.event].format(f"{self.at_least}+ " if self.at_least > 1 else "")
        return f"whenever {who.does(event)}, {clauses(self.then, yours)}"


class At(Model):
    """A trigger on something that happens to the whole table."""

    rule: Literal["at"]
    event: Moment
    then: "Steps"


Rule = Annotated[Deals | Takes | Cant | Slots | Rolls | When | At, Field(discriminator="rule")]


def rule_clause(rule: Rule, yours: bool, who: Noun | None = None) -> str:
    """Say what a rule does, to `who` or else to its printed target."""
    if isinstance(rule, At):
        return f"{MOMENTS[rule.event]}, {clauses(rule.then, yours)}"
    who = who or NOUNS[rule.target]
    return rule.clause(who, yours) if isinstance(rule, When) else rule.clause(who)


class Lasting(Operation):
    """Put rules in force for a while. Their targets are fixed now."""

    op: Literal["lasting"]
    duration: Duration
    rules: tuple[Rule, ...] = Field(min_length=1, max_length=4)

    def clause(self, yours: bool) -> str:
        match self.duration, self.rules:
            case "during_next_turn", (At(event="kaiju_turn_begins") as delayed,):
                return f"as the next kaiju turn begins, {clauses(delayed.then, yours)}"
        return f"{DURATIONS[self.duration]}, {listed(rule_clause(r, yours) for r in self.rules)}"


Step = Annotated[
    Damage
    | Heal
    | TurnDial
    | Stun
    | Unleash
    | Destroy
    | SwapSheet
    | ReplaceStack
    | ExtraPlay
    | ExtraTurn
    | Draw
    | Copy
    | Roll
    | Relay
    | If
    | Choose
    | Pick
    | Each
    | Vote
    | AskNumber
    | AskYesNo
    | Lasting,
    Field(discriminator="op"),
]
Effect = Annotated[tuple[Step, ...], Field(max_length=8)]
"""Steps that resolve in the order written."""
Steps = Annotated[Effect, Field(min_length=1)]
