"""The rows of an Excel workbook."""

import io
from collections.abc import Iterator
from functools import cache
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.utils.escape import unescape

from app.cardsets.formats.grid import DATE, NO_RESULT, PERCENTAGE, BadCell, Cell, Row, error_cell
from app.cardsets.formats.limits import MAX_FILE_BYTES, TOO_MUCH_TEXT, UnreadableError

MAX_SPANNED = 3_000_000
"""Rows and cells, with the gaps between them. One far cell makes a tiny file span billions."""


def xlsx_rows(data: bytes) -> Iterator[Row]:
    # openpyxl shows either formulas or their results, and a missing result looks like a blank.
    @cache
    def results() -> dict[tuple[str, int, int], Any]:
        rows = _cells(data, results=True)
        return {(sheet, at, cell.column): cell for sheet, at, cells in rows for cell in cells}

    for sheet, number, cells in _cells(data, results=False):
        found = {}
        for cell in cells:
            if cell.data_type == "f":
                shown = _result(results()[sheet, number, cell.column])
            else:
                shown = _shown(cell)
            if isinstance(shown, BadCell) or shown.strip():
                found[cell.column] = shown
        yield Row(sheet, number, found)


def _cells(data: bytes, results: bool) -> Iterator[tuple[str, int, list[Any]]]:
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)
    sheets: list[Any] = book.worksheets
    spanned = characters = 0
    for sheet in sheets:
        sheet.reset_dimensions()  # What a sheet says of its own size may be wrong either way.
        for number, row in enumerate(sheet.iter_rows(), 1):
            spanned += len(row) or 2
            if spanned > MAX_SPANNED:
                raise UnreadableError("spans too many cells; copy the cards to a new workbook")
            if row:
                cells = [cell for cell in row if cell is not EMPTY_CELL]
                # Counted here too, as all of the formulas' results are read ahead.
                characters += sum(len(c.value) for c in cells if isinstance(c.value, str))
                if characters > MAX_FILE_BYTES:
                    raise UnreadableError(TOO_MUCH_TEXT)
                yield sheet.title if len(sheets) > 1 else "", number, cells


def _result(cell: Any) -> Cell:
    return NO_RESULT if cell.value is None and cell.data_type != "str" else _shown(cell)


def _shown(cell: Any) -> Cell:
    match cell.value:
        case None:
            return ""
        case error if cell.data_type == "e":
            return error_cell(error)
        case str(text):
            return unescape(text)
        case bool(truth):
            return str(truth).upper()
        case int() | float() if "%" in cell.number_format:
            return PERCENTAGE
        case int(number) | float(number):
            return str(number).removesuffix(".0")
    return DATE
