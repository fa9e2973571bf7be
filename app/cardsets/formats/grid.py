"""A spreadsheet's cells as they were found, whether in CSV, XLSX or ODS."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from app.cardsets.formats.limits import (
    MAX_CELL_LENGTH,
    MAX_COLUMNS,
    MAX_FILE_BYTES,
    MAX_ROWS,
    TOO_MUCH_TEXT,
    UnreadableError,
)


@dataclass(frozen=True)
class BadCell:
    """A cell whose text is lost, such as a date. That only matters if a card needs it."""

    problem: str


Cell: TypeAlias = str | BadCell

AS_TEXT = "format the cell as text, and type it again"
DATE = BadCell(f"has been turned into a date or time; {AS_TEXT}")
PERCENTAGE = BadCell(f"has been turned into a percentage; {AS_TEXT}")
NO_RESULT = BadCell("is a formula with no saved result; type its value, or an apostrophe before it")


def error_cell(error: str) -> BadCell:
    return BadCell(f"shows the error {error}; {AS_TEXT}")


@dataclass(frozen=True)
class Row:
    sheet: str
    """Empty if there is only one."""
    number: int
    cells: Mapping[int, Cell]
    """Those that aren't blank, by column, counted from 1."""

    def place(self, column: int | None = None) -> str:
        sheet = f"sheet {self.sheet}, " if self.sheet else ""
        letter = f", column {_column_letters(column)}" if column else ""
        return f"{sheet}row {self.number}{letter}"


def _column_letters(column: int) -> str:
    """1 is A and 27 is AA. openpyxl has this too, but is loaded only for a workbook."""
    rest, last = divmod(column - 1, 26)
    return (_column_letters(rest) if rest else "") + chr(ord("A") + last)


def within_limits(rows: Iterable[Row]) -> Iterator[Row]:
    """Drop the blank rows, and stop at the first that passes a limit."""
    characters = 0
    for row in rows:
        if not row.cells:
            continue
        if row.number > MAX_ROWS:
            raise UnreadableError(f"{row.place()}: is past the limit of {MAX_ROWS:,} rows")
        if max(row.cells) > MAX_COLUMNS:
            raise UnreadableError(f"{row.place()}: has more than {MAX_COLUMNS} columns")
        for at, cell in row.cells.items():
            if isinstance(cell, str) and len(cell) > MAX_CELL_LENGTH:
                raise UnreadableError(f"{row.place(at)}: has over {MAX_CELL_LENGTH:,} characters")
            # A workbook stores a text once, however many cells show it.
            characters += len(cell) if isinstance(cell, str) else 1
        if characters > MAX_FILE_BYTES:
            raise UnreadableError(TOO_MUCH_TEXT)
        yield row
