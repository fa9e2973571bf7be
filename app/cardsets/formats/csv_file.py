"""Rows as CSV."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from app.cardsets.formats.grid import Row
from app.cardsets.formats.layout import Value
from app.cardsets.formats.limits import UnreadableError
from app.cardsets.formats.notation import NOT_TEXT

SEPARATORS = ",;\t|"
ROWS_ABOVE_HEADER = 100


def write_csv(rows: Iterable[Sequence[Value]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_escaped, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Excel reads UTF-8 only after the mark.


def separator_of(text: str, is_header: Callable[[Sequence[str]], bool]) -> str | None:
    """The separator is the one with which a header appears."""
    for separator in SEPARATORS:
        with suppress(csv.Error):
            rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
            if any(is_header(row[:1000]) for row in islice(rows, ROWS_ABOVE_HEADER)):
                return separator
    return None


def read_csv(text: str, separator: str) -> Iterator[Row]:
    lines = io.StringIO(text.removesuffix("\x1a"), newline="")  # DOS marks the end of a file.
    # Strict, or a quotation mark that is never closed would swallow the rows below it.
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(rows, 1):
            if "".join(cells).strip():
                numbered = enumerate(cells, 1)
                yield Row("", number, {at: c for at, c in numbered if c.strip()})
    except csv.Error as error:
        hint = "look for a stray or missing quotation mark"
        raise UnreadableError(f"row {number + 1}: is not CSV: {error}; {hint}") from None


def _escaped(value: Value) -> Value:
    if isinstance(value, bool):
        return str(value).upper()
    return f"'{value}" if isinstance(value, str) and NOT_TEXT.fullmatch(value) else value
