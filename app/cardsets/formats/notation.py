"""What stands in one cell: text, or lists and objects in YAML."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from textwrap import dedent
from typing import Any

import yaml

from app.cardsets.formats.autocorrect import straightened
from app.cardsets.formats.limits import MAX_DEPTH, TOO_DEEP, UnreadableError

# What spreadsheets drop or change: control characters, outer spaces, and XLSX's own `_x000D_`.
FRAGILE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]|\A\s|\s\Z|(?<=x[0-9a-fA-F]{4})_"
)
MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
# What a spreadsheet would take for a formula, a truth value, a number or a date. CSV has no types,
# so there it comes after an apostrophe, which is still there if the file is then saved as XLSX.
NOT_TEXT = re.compile(
    rf"[=+\-@].*|true|false|({MONTH}[ -])?[$(.]?\d[\d .,:/%)e+-]*({MONTH}|[ap]m)?",
    re.IGNORECASE | re.DOTALL,
)
COMMENT = re.compile(r"[ \t]+#")
PARSER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader


class Bare(str):
    """A word without quotes. Only the schema can say whether `no` or `2.0` is text."""


def cell_of(text: str) -> str:
    """Text stands as it is, unless it is fragile. Then it is a JSON string with escapes."""
    if text and not FRAGILE.search(text) and text_of(text) == text:
        return text
    inside = re.sub("^'", r"\\u0027", json.dumps(text, ensure_ascii=False)[1:-1])
    return '"' + FRAGILE.sub(lambda found: f"\\u{ord(found[0]):04x}", inside) + '"'


def text_of(cell: str) -> str:
    text = dedent(re.sub(r"\r\n?", "\n", cell)).strip()
    if text.startswith("'") and NOT_TEXT.fullmatch(text, 1):
        return text[1:]
    # Without an escape in them, quotation marks are a person's own.
    if text == '""' or (text.startswith('"') and "\\" in text):
        with suppress(ValueError):
            return str(json.loads(text))
    return text


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """Indent a list under its key, so that the eye can follow the nesting."""
        super().increase_indent(flow, indentless=False)

    def represent_text(self, text: str) -> yaml.ScalarNode:
        is_plain = text.isprintable() and text[:1].isalpha()
        return self.represent_scalar("tag:yaml.org,2002:str", text, None if is_plain else '"')


_Dumper.add_representer(str, _Dumper.represent_text)


def write_yaml(value: object) -> str:
    """Each innermost list or object takes one line."""
    text = yaml.dump(
        value,
        Dumper=_Dumper,
        default_flow_style=None,
        sort_keys=False,
        allow_unicode=True,
        width=sys.maxsize,
    )
    return text.removesuffix("\n...\n").removesuffix("\n")


def read_yaml(text: str) -> Any:
    """Build from the parser's events, as its loaders allow repeated keys, aliases and any depth."""
    text = straightened(text)
    try:
        events = yaml.parse(text, PARSER)
        values = [
            _value(next(events), events, text, MAX_DEPTH)
            for event in events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
    except yaml.MarkedYAMLError as error:
        line = min(error.problem_mark.line, text.count("\n")) + 1 if error.problem_mark else 1
        hint = "check its brackets and indents, and put text with punctuation in quotes"
        raise UnreadableError(f"line {line} of the cell: {error.problem}; {hint}") from None
    except (yaml.YAMLError, ValueError):
        raise UnreadableError("has a control character; delete it") from None
    if len(values) != 1:
        raise UnreadableError("should be one list, with no `---` line and no `#` comment")
    return values[0]


def _value(event: Any, events: Iterator[Any], text: str, room: int) -> Any:
    def refusal(problem: str) -> UnreadableError:
        return UnreadableError(f"line {event.start_mark.line + 1} of the cell: {problem}")

    if event.anchor or event.tag:
        raise refusal("put text that starts with &, * or ! in quotes")
    if isinstance(event, yaml.ScalarEvent):
        if event.style:
            return event.value
        if event.end_mark and COMMENT.match(text, event.end_mark.index):
            raise refusal("put text that has a # in quotes")
        return None if event.value == "null" else Bare(event.value.strip())
    if not room:
        raise UnreadableError(TOO_DEEP)
    inside = []
    while not isinstance(inner := next(events), yaml.CollectionEndEvent):
        inside.append(_value(inner, events, text, room - 1))
    if isinstance(event, yaml.SequenceStartEvent):
        return inside
    fields = {}
    for key, value in zip(inside[::2], inside[1::2], strict=True):
        if not isinstance(key, str):
            raise refusal("a field's name should be a word")
        if key in fields:
            raise refusal(f"`{key:.40}` is given twice")
        fields[str(key)] = value
    return fields
