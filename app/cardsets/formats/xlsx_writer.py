"""Rows as an Excel workbook that is pleasant to edit."""

import io
from collections.abc import Iterable, Sequence
from math import ceil

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
from openpyxl.utils import get_column_letter

from app.cardsets.formats.layout import TEXT, Value

MAX_WIDTH = 58  # In characters.
LINE_HEIGHT, MAX_HEIGHT = 15, 409  # In points.


def write_xlsx(rows: Iterable[Sequence[Value]]) -> bytes:
    header, *body = rows
    book = Workbook(write_only=True)
    for style in _styles():
        book.add_named_style(style)
    sheet = book.create_sheet("Cards")
    sheet.freeze_panes = "C2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(header))}{len(body) + 1}"
    widths = [_width(column) for column in zip(header, *body, strict=True)]
    for at, width in enumerate(widths, 1):
        column = sheet.column_dimensions[get_column_letter(at)]
        column.width, column.number_format = width, "@"  # What is typed in later stays text.

    def cell(value: Value, style: str) -> Cell:
        made = WriteOnlyCell(sheet, value)
        is_text = value is None or isinstance(value, str)
        made.style = style if is_text else "Card number"
        if isinstance(value, str):
            made.data_type = "s"  # Or openpyxl would make a formula of "=1" and an error of "#N/A".
            made.quotePrefix = value.startswith(("=", "+", "-", "@", "'"))
        return made

    sheet.append([cell(name, "Card heading") for name in header])
    styles = ["Card generated" if name == TEXT else "Card text" for name in header]
    for number, row in enumerate(body, 2):
        sheet.row_dimensions[number].height = _height(row, widths)
        sheet.append(list(map(cell, row, styles)))
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _styles() -> list[NamedStyle]:
    def style(name: str, font: Font, number_format: str = "@", fill: str = "") -> NamedStyle:
        return NamedStyle(
            name,
            font=font,
            fill=PatternFill("solid", fgColor=fill) if fill else PatternFill(),
            border=Border(bottom=Side("thin", color="D0D0D0")),
            alignment=Alignment(horizontal="left", vertical="top", wrap_text=True),
            number_format=number_format,
        )

    return [
        style("Card heading", Font("Calibri", 11, bold=True, color="FFFFFF"), fill="2B2350"),
        style("Card text", Font("Calibri", 11)),
        style("Card number", Font("Calibri", 11), "General"),
        style("Card generated", Font("Calibri", 11, italic=True, color="555555"), fill="F2F2F2"),
    ]


def _lines(value: Value) -> list[str]:
    return str(value).split("\n") if value is not None else [""]


def _width(column: Sequence[Value]) -> int:
    longest = max(len(line) for value in column for line in _lines(value))
    return min(longest + 4, MAX_WIDTH)  # The margin holds the filter's button.


def _height(row: Sequence[Value], widths: Sequence[int]) -> int:
    """Not every program fits a row to its wrapped text as it opens a file."""
    cells = zip(map(_lines, row), widths, strict=True)
    most = max(sum(ceil(len(line) / width) or 1 for line in lines) for lines, width in cells)
    return min(most * LINE_HEIGHT + 3, MAX_HEIGHT)
