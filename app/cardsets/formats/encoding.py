"""A file's bytes as text. An encoding is never guessed: whoever knows the words chooses it."""

import json
import re
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from app.cardsets.formats.limits import Reading, UnreadableError

# What spreadsheets write as plain "CSV", by the language of the computer.
ENCODINGS = {
    "windows-1252": "Western European",
    "windows-1250": "Central European",
    "mac-roman": "Western European, Mac",
    "cp850": "Western European, DOS",
    "iso-8859-2": "Central European, ISO",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1257": "Baltic",
    "windows-1255": "Hebrew",
    "windows-1256": "Arabic",
    "cp874": "Thai",
    "cp932": "Japanese",
    "gbk": "Simplified Chinese",
    "cp950": "Traditional Chinese",
    "cp949": "Korean",
}
MANGLED_MARKS = tuple(
    mark for name in ENCODINGS if len(mark := BOM_UTF8.decode(name, "ignore")) == len(BOM_UTF8)
)
"""How UTF-8's byte-order mark looks in a program that took the file for another encoding."""

# A word with more than ASCII in it, and its plain neighbours.
PHRASE = re.compile(
    r"(?<![A-Za-z])(?:[A-Za-z]++ )?"
    r"[A-Za-z]*+[^\0-\x7f](?:[A-Za-z]|[^\0-\x7f])*+"
    r"(?: [A-Za-z]++(?![^\0-\x7f]))?"
)
CONTROL = re.compile(r"[\x80-\x9f]")
MAX_SCANNED, MAX_SHOWN, MAX_SHOWN_LENGTH = 10_000, 4, 30


def decoded(data: bytes, chosen: str | None = None) -> str:
    """Read UTF-8 or else the chosen encoding, unless a byte-order mark says otherwise."""
    unicode = json.detect_encoding(data)
    is_unmarked = unicode == "utf-8"
    try:
        return data.decode(chosen if chosen and is_unmarked else unicode)
    except UnicodeDecodeError as error:
        line = len(error.object[: error.start + 1].splitlines())
        if not is_unmarked or b"\0" in data:
            raise UnreadableError(f"line {line}: is damaged, or is not text") from None
        problem = f"line {line}: is not {chosen or 'UTF-8'} text, and the file names no encoding"
        raise UnreadableError(problem, _readings(data)) from None


def _readings(data: bytes) -> list[Reading]:
    """List each different way to read the file, with the words that most set it apart."""
    spellings: dict[tuple[str, ...], str] = {}
    for name in ENCODINGS:
        with suppress(UnicodeDecodeError):
            if not CONTROL.search(text := data.decode(name)):
                spellings.setdefault(tuple(_phrases(text)), name)
    shared = Counter(phrase for phrases in spellings for phrase in phrases)
    return [
        Reading(name, ENCODINGS[name], sorted(phrases, key=shared.__getitem__)[:MAX_SHOWN])
        for phrases, name in spellings.items()
    ]


def _phrases(text: str) -> Iterator[str]:
    """Yield those that show a character for the first time."""
    seen = set(map(chr, range(128)))
    for found in islice(PHRASE.finditer(text), MAX_SCANNED):
        if not seen.issuperset(phrase := found[0][:MAX_SHOWN_LENGTH]):
            seen.update(phrase)
            yield phrase
