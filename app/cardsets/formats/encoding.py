"""Finding out how a text file is encoded."""

import json
import re

from charset_normalizer import from_bytes

from app.cardsets.formats.limits import UnreadableError

# What Excel writes as plain "CSV" in Europe and the Americas, the likeliest first.
CODE_PAGES = ["cp1252", "mac_roman", "cp1250", "cp1251"]
SAMPLED_WORDS = 500
CLEARLY_WORSE = 0.1


def decoded(data: bytes) -> str:
    unicode = json.detect_encoding(data)  # UTF-8, -16 or -32, with a byte-order mark or without.
    try:
        return data.decode(unicode)
    except UnicodeDecodeError as error:
        is_partly_utf8 = not data[: error.start].isascii() or _has_utf8_words(data)
        if unicode == "utf-8" and not is_partly_utf8 and (text := _in_a_code_page(data)):
            return text
        line = data.count(b"\n", 0, error.start) + 1
        raise UnreadableError(f"line {line}: is not UTF-8 text; save it as CSV UTF-8") from None


def _foreign_words(data: bytes) -> list[bytes]:
    words = dict.fromkeys(re.findall(rb"[A-Za-z\x80-\xff]+", data))
    return [word[:100] for word in words if not word.isascii()][:SAMPLED_WORDS]


def _has_utf8_words(data: bytes) -> bool:
    """A word in a code page is seldom valid UTF-8 by chance."""
    words = _foreign_words(data)
    return 10 * sum("\ufffd" not in word.decode(errors="replace") for word in words) > len(words)


def _in_a_code_page(data: bytes) -> str | None:
    """Judge by the words that differ, which the mass of ASCII would drown."""
    sample, chaos = b" ".join(_foreign_words(data)), {}
    for page in CODE_PAGES:
        match = from_bytes(sample, cp_isolation=[page], threshold=10, enable_fallback=False).best()
        if match:
            chaos[page] = match.chaos
    best = next((page for page in chaos if chaos[page] < min(chaos.values()) + CLEARLY_WORSE), None)
    try:
        return data.decode(best) if best else None
    except UnicodeDecodeError:
        return None
