"""The schema of every kind of card, and of a whole set."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, StrictInt, StringConstraints, model_validator

from app.engine.space.cards.operations import Effect, Rule, Steps
from app.engine.space.cards.terms import Humans, Id, Line, Model, Name
from app.engine.space.dials import AVAILABLE, HUMAN_POSITIONS, LOCKED, OVERDRIVE, Form

Origin = Literal["rulebook", "name-only", "original"]
Symbol = Literal["all1", "roll1", "roll2", "plot"]
Rules = Annotated[tuple[Rule, ...], Field(max_length=4)]

MOST_LOCKED = 4


class Card(Model):
    id: Id
    origin: Origin = "original"


class Back(Card):
    """The skill on the back of a stack."""

    name: Name
    dare: Line | None = None
    effects: Steps


class Skill(Back):
    """A skill on the front of a stack. `overdrive` is the whole of its stronger version."""

    overdrive: Steps


class StackLabel(Card):
    """Three skills on the front, and one on the back."""

    name: Name
    art: Id


class Stack(StackLabel):
    skills: tuple[Skill, ...] = Field(min_length=3, max_length=3)
    back: Back


class Sheet(Card):
    """A kaiju. Its passive is rules that hold by themselves, an effect to activate, or both."""

    name: Name
    tagline: Line
    art: Id
    kaiju_class: StrictInt = Field(alias="class", ge=1, le=6)
    threat: StrictInt = Field(ge=1, le=6)
    passive_name: Name
    passive: Rules = ()
    activated: Effect = ()


class Champion(Card):
    name: Name
    tagline: Line
    art: Id
    entry: Effect = ()
    passive: Rules = ()


class PlotText(Model):
    name: Name
    effects: Steps


class PlotCard(Card):
    """A device and a hole, or else a twist."""

    twist: bool = False
    device: PlotText | None = None
    hole: PlotText | None = None

    @model_validator(mode="after")
    def has_both_sides_or_is_a_twist(self) -> Self:
        if self.twist and (self.device or self.hole):
            raise ValueError("a twist has no `device` and no `hole`")
        if not self.twist and not (self.device and self.hole):
            raise ValueError("give it both a `device` and a `hole`, or make it a `twist`")
        return self


class Dial(Card):
    """Six sectors, clockwise from the top right: L locked, A available, O overdrive."""

    form: Form
    sectors: Annotated[str, StringConstraints(pattern=r"^[LAO]{6}$")]

    @model_validator(mode="after")
    def sectors_suit_the_form(self) -> Self:
        if self.form == "base" and OVERDRIVE in self.sectors:
            raise ValueError("the `sectors` of a base dial have no O")
        if self.form == "unstable" and AVAILABLE in self.sectors:
            raise ValueError("the `sectors` of an unstable dial have no A")
        if self.sectors.count(LOCKED) > MOST_LOCKED:
            raise ValueError(f"a dial's `sectors` have at most {MOST_LOCKED} L")
        return self


class HumanDial(Model):
    """What the city or the defenders do at each position, from 0."""

    id: Humans
    origin: Origin = "original"
    sectors: tuple[Annotated[tuple[Symbol, ...], Field(max_length=4)], ...] = Field(
        min_length=HUMAN_POSITIONS, max_length=HUMAN_POSITIONS
    )


AnyCard = StackLabel | Back | PlotCard | Champion | Sheet | Dial | HumanDial


class CardSet(Model):
    """The whole box. Each list is one file of a card set's folder.

    Saved games keep their card sets for good, so this schema may only ever accept more. A new
    demand on cards belongs in `check.py`.
    """

    format: Literal[1] = 1
    skills: tuple[Stack, ...]
    plot_cards: tuple[PlotCard, ...]
    champions: tuple[Champion, ...]
    sheets: tuple[Sheet, ...]
    dials: tuple[Dial, ...]
    human_dials: tuple[HumanDial, ...]

    def every_card(self) -> Iterator[AnyCard]:
        for stack in self.skills:
            yield stack
            yield from stack.skills
            yield stack.back
        for part in (self.sheets, self.champions, self.plot_cards, self.dials, self.human_dials):
            yield from part
