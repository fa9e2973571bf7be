"""The rows of an OpenDocument spreadsheet, which is what LibreOffice saves."""

import io
from collections.abc import Iterator

from odfdo import Document, Element

from app.cardsets.formats.grid import DATE, NO_RESULT, PERCENTAGE, Cell, Row, error_cell
from app.cardsets.formats.limits import MAX_COLUMNS


def ods_rows(data: bytes) -> Iterator[Row]:
    """Equal neighbours are stored once with a count, and a million blank rows are usual."""
    sheets = Document(io.BytesIO(data)).body.get_elements("table:table")
    for sheet in sheets:
        name = sheet.get_attribute_string("table:name") if len(sheets) > 1 else ""
        number = 1
        for row in sheet.get_elements("descendant::table:table-row"):
            count = _count(row, "table:number-rows-repeated")
            if cells := dict(_cells(row)):
                yield from (Row(name or "", number + n, cells) for n in range(count))
            number += count


def _cells(row: Element) -> Iterator[tuple[int, Cell]]:
    column = 1
    for cell in row.children:
        count, shown = _count(cell, "table:number-columns-repeated"), _shown(cell)
        if not isinstance(shown, str) or shown.strip():
            yield from ((column + n, shown) for n in range(min(count, MAX_COLUMNS + 1)))
            if column + count > MAX_COLUMNS + 1:
                return  # That is enough for the row to be refused.
        column += count


def _count(element: Element, attribute: str) -> int:
    return max(element.get_attribute_integer(attribute) or 1, 1)


def _shown(cell: Element) -> Cell:
    facts = cell.attributes
    text = "\n".join(map(_text, cell.get_elements("text:p")))
    if facts.get("calcext:value-type") == "error":
        return error_cell(text)
    match facts.get("office:value-type"):
        case "float" | "currency":
            return facts["office:value"]
        case "boolean":
            return facts["office:boolean-value"].upper()
        case "percentage":
            return PERCENTAGE
        case "date" | "time":
            return DATE
        case None if "table:formula" in facts and not cell.children:
            return NO_RESULT
    return text


def _text(paragraph: Element) -> str:
    for link in paragraph.get_elements("descendant::text:a"):
        link.tag = "text:span"  # Or odfdo would spell it in Markdown.
    return paragraph.inner_text
