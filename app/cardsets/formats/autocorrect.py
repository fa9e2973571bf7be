"""Undoes what autocorrect does to the punctuation of YAML, and leaves a card's own text alone."""

import json
import re

# The alternatives without a name step over text, so that the others meet only a value's start.
PIECE = re.compile(
    r"""
      ^ (?P<bullets> (?: [^\S\n] | [-\N{EN DASH}—•] (?=\s) )*+ )
        (?P<plain> (?: \w+ [^\S\n]? : [ ]+ )?+ [^\W\d] .* )?        # It runs to the line's end.
    | " (?: [^"\\] | \\. )*+ "
    | ' (?: [^'] | '' )*+ '
    | (?: [“”„"] (?P<double> (?: [^“”„"\n] | [“„] [^“”„\n]*+ [”“] )*? ) [”“"]
        | [\u2018\u201a] (?P<single> [^\u2018\u201a\n]*? ) [\u2019\u2018']
        | « (?P<angled> [^«»\n]*+ ) »
      ) (?= [ ]* (?: [,:\]}] | $ ) )
    | [\N{EN DASH}\N{MINUS SIGN}] (?P<negative> \d+ ) (?= [ ]* (?: [,\]}] | $ ) )
    | [^\s,:\[\]{}] [^,:\[\]{}\n]*+
    """,
    re.VERBOSE | re.MULTILINE,
)
GUARD = re.compile(r"\A['\u2018\u2019](?=[-\N{EN DASH}—]\s)")
"""The apostrophe that keeps a list from being a formula, once it or its dash has been changed."""


def straightened(text: str) -> str:
    return PIECE.sub(_straightened, GUARD.sub("", text))


def _straightened(piece: re.Match[str]) -> str:
    if (bullets := piece["bullets"]) is not None:
        return re.sub(r"\S", "-", bullets).replace("\xa0", " ") + (piece["plain"] or "")
    if piece.lastgroup == "negative":
        return f"-{piece['negative']}"
    if piece.lastgroup:
        return json.dumps(piece[piece.lastgroup].strip(), ensure_ascii=False)
    return piece[0]
