"""What an effect does, as a few pictures and numbers. The screens choose the words."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from app.engine.space.cards.terms import Kaijus, Quantity


class Sum(Struct, frozen=True):
    """An amount that is worked out at the table. Its fields are those of a `damage` step."""

    amount: int
    plus: Quantity | None = None
    of: Kaijus = "you"
    per: Quantity | None = None
    every: int = 1
    at_most: int | None = None


class Glyph(Struct, frozen=True, cache_hash=True):
    """A step or a rule as it is printed, or as `glance.py` finds that it would work now."""

    kind: str
    target: str = ""
    least: int = 0
    most: int = 0
    detail: str = ""
    """Which change, ban, condition or event it is about. For damage, who deals it, if not you."""
    sum: Sum | None = None
    """Its amount, if that is more than a printed number, or what a comparison is with."""
    quantity: Quantity | None = None
    """What a comparison counts."""
    against: str = "anyone"
    forms: str = "any"
    inside: tuple["Glyph", ...] = ()
    """What follows from a roll, an answer or a trigger."""
    trend: int = 0
    """1 if cards in play make it stronger than printed, and -1 if weaker."""
    void: str = ""
    """Why it would come to nothing, if it would."""
    is_extra: bool = False
    """The overdrive adds or changes it."""
    is_open: bool = False
    """It may be any amount above `least`."""


def counting(kind: str, number: int, target: str = "", detail: str = "") -> Glyph:
    return Glyph(kind, target, number, number, detail)


def flattened(glyphs: tuple[Glyph, ...]) -> Iterator[Glyph]:
    for glyph in glyphs:
        yield replace(glyph, inside=())
        yield from flattened(glyph.inside)


def with_extras_marked(
    overdrive: tuple[Glyph, ...], normal: tuple[Glyph, ...]
) -> tuple[Glyph, ...]:
    unmatched = Counter(flattened(normal))

    def marked(glyph: Glyph) -> Glyph:
        own = replace(glyph, inside=())
        unmatched[own] -= 1
        return replace(own, is_extra=unmatched[own] < 0, inside=tuple(map(marked, glyph.inside)))

    return tuple(map(marked, overdrive))
