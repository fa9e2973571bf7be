"""What every operation has, and how a list of them is put into words and glyphs."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar

from app.engine.card_fields import Model
from app.engine.space.cards.glyphs import Glyph
from app.engine.space.cards.terms import Binding
from app.engine.words import sentence

if TYPE_CHECKING:
    from app.engine.space.cards.operations import Effect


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

    @abstractmethod
    def glyphs(self) -> tuple[Glyph, ...]:
        """Show what the step does."""

    def branches(self) -> Iterator[tuple[str, "Effect"]]:
        """Yield the effects inside this step, each with its path from here."""
        for field in ("then", "otherwise"):
            if field in type(self).model_fields:
                yield field, getattr(self, field)

    @property
    def holds_steps(self) -> bool:
        """If so, a reader can't tell where its clause ends."""
        return any(self.branches())


def clauses(effect: "Effect", yours: bool, *, bracket_last: bool = False) -> str:
    """Join an effect's steps into one clause; brackets show where a step with steps inside ends."""

    def closed(step: Operation) -> str:
        return f"({step.clause(yours)})" if step.holds_steps else step.clause(yours)

    *most, last = effect
    return ", then ".join(
        [*map(closed, most), closed(last) if bracket_last else last.clause(yours)]
    )


def rules_text(effect: "Effect", yours: bool) -> str:
    return " ".join(sentence(step.clause(yours)) for step in effect)


def glyphs_of(effect: "Effect") -> tuple[Glyph, ...]:
    return tuple(glyph for step in effect for glyph in step.glyphs())
