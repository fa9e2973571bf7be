"""What an effect does, as a few pictures and numbers. The screens choose the words."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace


class Glyph(Struct, frozen=True, cache_hash=True):
    """A step or a rule as it is printed, or as `glance.py` finds that it would work now."""

    kind: str
    target: str = ""
    least: int = 0
    most: int = 0
    detail: str = ""
    """Which change, ban, condition or event it is about. For damage, who deals it, if not you."""
    plus: str | None = None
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
