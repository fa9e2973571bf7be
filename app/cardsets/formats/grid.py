"""A spreadsheet's cells as they were found, whether in CSV, XLSX or ODS."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from openpyxl.utils import get_column_letter

from app.cardsets.formats.limits import (
    LARGEST_FILE,
    LONGEST_CELL,
    MOST_COLUMNS,
    MOST_ROWS,
    TOO_MUCH_TEXT,
    UnreadableError,
)


@dataclass(frozen=True)
class Spoilt:
    """A cell whose text is lost, such as a date. That only matters if a card needs it."""

    problem: str


Cell: TypeAlias = str | Spoilt

AS_TEXT = "format the cell as text, and type it again"
DATE = Spoilt(f"has been turned into a date or time; {AS_TEXT}")
PERCENTAGE = Spoilt(f"has been turned into a percentage; {AS_TEXT}")
UNWORKED = Spoilt("is a formula with no saved result; type its value, or an apostrophe before it")


def error_cell(error: str) -> Spoilt:
    return Spoilt(f"shows the error {error}; {AS_TEXT}")


@dataclass(frozen=True)
class Row:
    sheet: str
    """Empty if there is only one."""
    number: int
    cells: Mapping[int, Cell]
    """Those that aren't blank, by column, counted from 1."""

    def place(self, column: int | None = None) -> str:
        sheet = f"sheet {self.sheet}, " if self.sheet else ""
        letter = f", column {get_column_letter(column)}" if column else ""
        return f"{sheet}row {self.number}{letter}"


def within_limits(rows: Iterable[Row]) -> Iterator[Row]:
    """Drop the blank rows, and stop at the first that passes a limit."""
    characters = 0
    for row in rows:
        if not row.cells:
            continue
        if row.number > MOST_ROWS:
            raise UnreadableError(f"{row.place()}: is past the limit of {MOST_ROWS:,} rows")
        if max(row.cells) > MOST_COLUMNS:
            raise UnreadableError(f"{row.place()}: has more than {MOST_COLUMNS} columns")
        for at, cell in row.cells.items():
            if isinstance(cell, str) and len(cell) > LONGEST_CELL:
                raise UnreadableError(f"{row.place(at)}: has over {LONGEST_CELL:,} characters")
            # A workbook stores a text once, however many cells show it.
            characters += len(cell) if isinstance(cell, str) else 1
        if characters > LARGEST_FILE:
            raise UnreadableError(TOO_MUCH_TEXT)
        yield row
