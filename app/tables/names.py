"""What makes a usable name, and when two names look the same."""

import unicodedata
from functools import cache, lru_cache
from operator import eq

import regex
from confusable_homoglyphs.utils import load

from app.tables.errors import BadInputError

MAX_LENGTH = 24
"""In characters as people see them: a letter with its accents, or a whole emoji, is one."""
_MAX_CODE_POINTS = 12
"""In one such character. The longest emoji has ten."""

# Unicode files these as letters and symbols, but they draw nothing.
_BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0\U0001d159")
# Embeddings, overrides and isolates would reorder the text around the name.
_REORDERING = frozenset({"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"})


def clean_name(typed: str) -> str:
    """Return the name as it will be shown, or raise `BadInputError` with the reason."""
    too_long = BadInputError(f"That name is too long. Use up to {MAX_LENGTH} characters.")
    if len(typed.strip()) > MAX_LENGTH * _MAX_CODE_POINTS:
        raise too_long
    name = unicodedata.normalize("NFC", typed.strip())
    if any(_is_control(char) for char in name):
        raise BadInputError("A name can't have line breaks or other control characters.")
    name = " ".join(name.split())
    if is_blank(name):
        raise BadInputError("That name looks blank. Type one that your friends can see.")
    characters = regex.findall(r"\X", name)
    if len(characters) > MAX_LENGTH or max(map(len, characters)) > _MAX_CODE_POINTS:
        raise too_long
    return name


def look_alike(one: str, other: str) -> bool:
    """Whether two names differ only in case, spacing, invisible marks or look-alike letters."""
    return any(map(eq, _skeletons(one), _skeletons(other)))


def is_blank(text: str) -> bool:
    return not any(map(_is_visible, text))


# Each newcomer is compared with the whole audience.
@lru_cache(maxsize=1024)
def _skeletons(name: str) -> tuple[str, ...]:
    return tuple(_skeleton(fold(name)) for fold in (str, str.casefold, str.upper))


def _is_control(char: str) -> bool:
    return (
        unicodedata.category(char) in {"Cc", "Cs", "Zl", "Zp"}
        or unicodedata.bidirectional(char) in _REORDERING
    )


def _is_visible(char: str) -> bool:
    """Whether it draws something by itself."""
    return unicodedata.category(char) not in {"Cf", "Mn", "Me", "Zs"} and char not in _BLANKS


def _is_accent(char: str) -> bool:
    invisible = ("VARIATION SELECTOR", "GRAPHEME JOINER", "VOWEL INHERENT")
    name = unicodedata.name(char, "")
    return unicodedata.category(char) in {"Mn", "Me"} and not any(s in name for s in invisible)


def _skeleton(name: str) -> str:
    drawn = (c for c in unicodedata.normalize("NFKD", name) if _is_visible(c) or _is_accent(c))
    return "".join(c if c.isascii() else _ascii_twins().get(c, c) for c in drawn).casefold()


@cache
def _ascii_twins() -> dict[str, str]:
    """Map characters to the ASCII that they pass for. Unicode's whole list would hold 15 MB."""
    return {
        # The list files every upright stroke under "l", even the capital I of other alphabets.
        char: "I" if twin["c"] == "l" and char.isupper() else twin["c"]
        for char, twins in load("confusables.json").items()
        for twin in twins
        if twin["c"].isascii()
    }
