"""Operations with steps inside them: dice, conditions and questions."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import Field, StrictInt, model_validator

from app.engine.card_fields import Id, Line, Model, labelled
from app.engine.space.cards.glyphs import Glyph, Sum
from app.engine.space.cards.idioms import (
    ASK_GUESSES,
    PICK_IDIOMS,
    ROLL_IDIOMS,
    VOTE_GUESSES,
    VOTE_IDIOMS,
)
from app.engine.space.cards.operations.base import Operation, clauses, glyphs_of, rules_text
from app.engine.space.cards.operations.simple import WHOSE, Damage, Destroy, Draw
from app.engine.space.cards.terms import (
    CONDITIONS,
    COUNTED,
    KAIJU_CONDITIONS,
    MEASURES,
    NOUNS,
    ONE_OF,
    TARGETS,
    TESTS,
    Condition,
    KaijuTarget,
    Noun,
    OneKaiju,
    Quantity,
    Test,
    condition_words,
    quantity_words,
)
from app.engine.words import sentence

if TYPE_CHECKING:
    from app.engine.space.cards.operations import Effect, Steps

ABOUT_THE_CHOSEN = {"target": "chosen"}


def _branch(effect: "Effect", yours: bool) -> str:
    """Word one of a step's alternatives, so that no "otherwise" or "or" could have two owners."""
    last = effect[-1]
    is_plain = isinstance(last, Choose) and last.is_plain(yours)
    is_plain |= isinstance(last, Pick) and not any(step.holds_steps for step in last.then)
    return clauses(effect, yours, bracket_last=not is_plain)


def _or_else(effect: "Effect", yours: bool) -> str:
    return f"; otherwise {_branch(effect, yours)}" if effect else ""


def _sides(then: "Effect", otherwise: "Effect") -> tuple[Glyph, ...]:
    return Glyph("then", inside=glyphs_of(then)), Glyph("else", inside=glyphs_of(otherwise))


class Roll(Operation, title="Roll a die"):
    """The result is “the number” for the steps inside."""

    reads = "roll a die, needing {at_least} or more[, thrown by {by}][, as often as wanted{again}]"
    also = "dice gamble"
    idioms = ROLL_IDIOMS

    op: Literal["roll"]
    at_least: StrictInt = Field(
        default=1,
        ge=1,
        le=6,
        title="Roll needed",
        description="At 1, every roll succeeds. That is for steps that use the number.",
        examples=[4],
    )
    by: Literal["chosen"] | None = labelled(
        {"chosen": TARGETS["chosen"]}, default=None, title="Thrown by"
    )
    again: bool = Field(default=False, title="May roll again after a success")
    then: "Steps" = Field(title="On a success")
    otherwise: "Effect" = Field(default=(), title="On a miss")
    gives = ("number",)

    def clause(self, yours: bool) -> str:
        roll = f"{'they ' if self.by else ''}roll a die"
        if self.again:
            roll += f", as often as {'they' if self.by else 'you'} dare until a miss"
        if self.at_least == 1:
            return f"{roll}: {clauses(self.then, yours)}"
        needed = "6" if self.at_least == 6 else f"{self.at_least}+"
        hit = f"{needed}, {_branch(self.then, yours)}"
        if not self.otherwise:
            return f"{roll}: on {hit}"
        missed = "1" if self.at_least == 2 else f"1-{self.at_least - 1}"
        return f"{roll}: on {missed}, {_branch(self.otherwise, yours)}; on {hit}"

    def glyphs(self) -> tuple[Glyph, ...]:
        by, again = self.by or "", "again" * self.again
        hit = Glyph(self.op, by, self.at_least, 6, again, inside=glyphs_of(self.then))
        miss = Glyph(self.op, by, 1, self.at_least - 1, inside=glyphs_of(self.otherwise))
        return (hit, miss) if self.otherwise else (hit,)


class Relay(Operation, title="Pass a die round"):
    """Players hand the die on, each needing one more than the last, until one misses."""

    reads = "pass a die round, needing {at_least} and then 1 more each time; whoever succeeds"
    counts_as = ("roll",)

    op: Literal["relay"]
    at_least: StrictInt = Field(ge=1, le=6, title="First roll needed")
    then: "Steps" = Field(title="Each player who succeeds")
    needs_you = True
    gives = ("you", "number")

    def clause(self, yours: bool) -> str:
        return (
            f"another player rolls a die. On {self.at_least}+ they do this: "
            f"“{rules_text(self.then, True)}” They hand the die to someone else, "
            "who needs 1 more, and so on until a miss or the 6+ roll"
        )

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.op, "others", self.at_least, 6, inside=glyphs_of(self.then)),)


_TYPED_CONDITIONS: dict[str, Any] = {
    "x-also": {**dict.fromkeys(sorted(KAIJU_CONDITIONS), "i"), "odd": "roll", "even": "roll"},
    "x-inside": {"odd": "roll", "even": "roll"},
}


class If(Operation, title="Check a condition"):
    """Do one thing or another, by the state of the table."""

    reads = "if {condition}[, asked of {about}]"
    also = "am m odd even"

    op: Literal["if"]
    condition: Condition = labelled(CONDITIONS, _TYPED_CONDITIONS, title="If")
    about: KaijuTarget = Field(
        default="you", title="Asked of", description="It is enough if it holds for one of them."
    )
    then: "Steps"
    otherwise: "Effect" = ()

    def clause(self, yours: bool) -> str:
        condition, met = condition_words(self.condition, self.about), _branch(self.then, yours)
        return f"if {condition}, {met}{_or_else(self.otherwise, yours)}"

    def glyphs(self) -> tuple[Glyph, ...]:
        about = self.about if self.about != "you" and self.condition in KAIJU_CONDITIONS else ""
        sides = _sides(self.then, self.otherwise)
        return (Glyph(self.op, about, detail=self.condition, inside=sides),)


class Compare(Operation, title="Compare numbers"):
    """Do one thing or another, by something that is counted at the table."""

    reads = (
        "if {quantity}[, asked of {about},] is {test} {amount}[, plus {plus}][, counted on {of}]"
    )

    op: Literal["compare"]
    quantity: Annotated[Quantity, COUNTED] = Field(title="If", examples=["champions"])
    about: KaijuTarget = Field(default="you", title="Asked of", description=WHOSE)
    test: Test = labelled(TESTS, {"x-also": {"less_than": "fewer under", "more_than": "over"}})
    amount: StrictInt = Field(default=0, ge=0, le=20, examples=[1])
    plus: Annotated[Quantity | None, COUNTED] = None
    of: KaijuTarget = Field(default="you", title="Counted on", description=WHOSE)
    then: "Steps"
    otherwise: "Effect" = ()

    @property
    def sum(self) -> Sum:
        return Sum(self.amount, self.plus, self.of)

    def clause(self, yours: bool) -> str:
        parts = [quantity_words(self.plus, self.of)] if self.plus else []
        parts += [str(self.amount)] if self.amount or not parts else []
        counted = quantity_words(self.quantity, self.about)
        test = f"{'are' if self.quantity == 'tokens' else 'is'} {TESTS[self.test]}"
        outcomes = f"{_branch(self.then, yours)}{_or_else(self.otherwise, yours)}"
        return f"if {counted} {test} {' plus '.join(parts)}, {outcomes}"

    def glyphs(self) -> tuple[Glyph, ...]:
        about = self.about if self.quantity in MEASURES else ""
        sides = _sides(self.then, self.otherwise)
        return (Glyph(self.op, about, 0, 0, self.test, self.sum, self.quantity, inside=sides),)


def _is_an_order(step: Operation) -> bool:
    """Whether the step's clause opens with a verb, and so can follow "you may"."""
    match step:
        case Damage(by=None) | Destroy(optional=False) | Draw():
            return True
    return False


class Option(Model, title="Option"):
    """One of the things on offer."""

    id: Id
    then: "Steps"


class Choose(Operation, title="Offer a choice"):
    """The player, or else the team, picks one option."""

    reads = "choose one[, or none{optional}]"
    also = "either or"

    op: Literal["choose"]
    options: tuple[Option, ...] = Field(
        min_length=1,
        max_length=4,
        description="Two or more, or one that may be declined.",
        json_schema_extra={"x-fresh-length": 2},
    )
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

    @property
    def _gives_orders(self) -> bool:
        return all(_is_an_order(step) for option in self.options for step in option.then)

    def is_plain(self, yours: bool) -> bool:
        """Whether it reads "either this or that", with no comma in which to get lost."""
        texts = (clauses(option.then, yours) for option in self.options)
        return yours and self._gives_orders and not any("," in text for text in texts)

    def clause(self, yours: bool) -> str:
        options = [_branch(option.then, yours) for option in self.options]
        if yours and self._gives_orders:
            separator = " or " if self.is_plain(yours) else "; or "
            return f"{'you may' if self.optional else 'either'} {separator.join(options)}"
        who = NOUNS["you"] if yours else Noun("the team")
        return f"{who.does('may choose' if self.optional else 'choose')}: {'; or '.join(options)}"

    def glyphs(self) -> tuple[Glyph, ...]:
        options = (glyphs_of(option.then) for option in self.options)
        return tuple(glyph for option in options for glyph in (Glyph("or"), *option))[1:]


class Pick(Operation, title="Pick a player"):
    """The player, or else the team, picks “the chosen player” for the steps inside."""

    reads = "pick {among}[, at random{at_random}]"
    also = "choose friend someone another"
    idioms = PICK_IDIOMS
    assumes = ABOUT_THE_CHOSEN

    op: Literal["pick"]
    among: OneKaiju = "others"
    at_random: bool = False
    then: "Steps"
    gives = ("chosen",)

    def clause(self, yours: bool) -> str:
        picks = "chance picks" if self.at_random else "pick" if yours else "the team picks"
        return f"{picks} {ONE_OF[self.among]}: {clauses(self.then, yours)}"

    def glyphs(self) -> tuple[Glyph, ...]:
        how = "random" * self.at_random
        return (Glyph(self.op, self.among, detail=how, inside=glyphs_of(self.then)),)


class Each(Operation, title="Repeat for each kaiju"):
    """Kaijus take turns, in seat order, at being “you” for the steps inside."""

    reads = "{target} (does|do) this"
    also = "do does every"

    op: Literal["each"]
    target: KaijuTarget
    then: "Steps"
    gives = ("you",)

    def clause(self, yours: bool) -> str:
        return NOUNS[self.target].does(f"do this: “{rules_text(self.then, True)}”")

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.op, self.target, inside=glyphs_of(self.then)),)


class Vote(Operation, title="Hold a vote"):
    """The table elects “the chosen player” for the steps inside."""

    reads = "vote: {prompt}"
    also = "who whose"
    counts_as = ("pick",)
    idioms = VOTE_IDIOMS
    guesses = VOTE_GUESSES
    assumes = ABOUT_THE_CHOSEN

    op: Literal["vote"]
    prompt: Line = Field(json_schema_extra={"x-hint": "Who is the most…?"})
    then: "Steps"
    gives = ("chosen",)

    def clause(self, yours: bool) -> str:
        return f"vote: “{self.prompt}” {sentence(clauses(self.then, yours)).removesuffix('.')}"

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.op, "everyone", inside=glyphs_of(self.then)),)


class AskNumber(Operation, title="Ask for a number"):
    """The player answers from real life. That is “the number” for the steps inside."""

    reads = "ask {prompt} for a number up to {most}"
    also = "how many"
    counts_as = ("roll",)

    op: Literal["ask_number"]
    prompt: Line
    most: StrictInt = Field(ge=1, le=9, title="Highest answer", examples=[5])
    then: "Steps"
    needs_you = True
    gives = ("number",)

    def clause(self, yours: bool) -> str:
        return f"“{self.prompt}” Answer 0 to {self.most}: {clauses(self.then, yours)}"

    def glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(self.op, most=self.most, inside=glyphs_of(self.then)),)


class AskYesNo(Operation, title="Ask yes or no"):
    """The player answers from real life."""

    reads = "ask {prompt}"
    also = "question are do did can have is"
    guesses = ASK_GUESSES

    op: Literal["ask_yes_no"]
    prompt: Line
    then: "Steps" = Field(title="If yes")
    otherwise: "Effect" = Field(default=(), title="If no")
    needs_you = True

    def clause(self, yours: bool) -> str:
        yes = _branch(self.then, yours)
        return f"“{self.prompt}” If so, {yes}{_or_else(self.otherwise, yours)}"

    def glyphs(self) -> tuple[Glyph, ...]:
        yes = Glyph(self.op, detail="yes", inside=glyphs_of(self.then))
        no = Glyph(self.op, detail="no", inside=glyphs_of(self.otherwise))
        return (yes, no) if self.otherwise else (yes,)
