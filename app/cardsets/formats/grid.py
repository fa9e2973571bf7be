"""A spreadsheet's cells as they were found, whether in CSV or in XLSX."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from openpyxl.utils import get_column_letter

from app.cardsets.formats.limits import LONGEST_CELL, MOST_COLUMNS, MOST_ROWS, UnreadableError


@dataclass(frozen=True)
class Spoilt:
    """A cell whose text is lost, such as a date. That only matters if a card needs it."""

    problem: str


Cell: TypeAlias = str | Spoilt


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
        yield row
