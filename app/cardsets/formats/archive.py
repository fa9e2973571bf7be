"""A workbook is a ZIP of XML parts, which are measured before a library spends time on them."""

import io
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from app.cardsets.formats.grid import Row
from app.cardsets.formats.limits import (
    MAX_DEPTH,
    MAX_FILE_BYTES,
    MAX_UNPACKED_BYTES,
    TOO_DEEP,
    TOO_MUCH_TEXT,
    UnreadableError,
)

MAX_PARTS = 500
MAX_SHEETS = 20
MAX_ELEMENTS = {"cells": 500_000, "styles": 30_000}
"""The first fits the largest set. The second kind is far slower to load."""


def read_workbook(data: bytes) -> Iterator[Row]:
    """The readers are imported on demand: their libraries take 20 MB that most servers can save."""
    try:
        with ZipFile(io.BytesIO(data)) as packed:
            if "[Content_Types].xml" in packed.namelist():
                from app.cardsets.formats.xlsx_reader import xlsx_rows

                yield from xlsx_rows(_unpacked(packed))
            elif "content.xml" in packed.namelist():
                from app.cardsets.formats.ods_reader import ods_rows

                yield from ods_rows(_unpacked(packed))
            else:
                raise UnreadableError("is not an XLSX or ODS workbook; save it as one, or as CSV")
    except UnreadableError:
        raise
    except Exception as error:  # The libraries raise nearly anything for a damaged file.
        problem = "is a damaged workbook, or has a password; save it again as plain XLSX"
        raise UnreadableError(problem) from error


def _unpacked(packed: ZipFile) -> bytes:
    """Repack without compression, so that a part that understates its size can't grow later."""
    plain, xml_limits = io.BytesIO(), _XmlLimits()
    with ZipFile(plain, "w") as copy:
        parts = {part.filename: part for part in packed.infolist()}
        if len(parts) > MAX_PARTS:
            raise UnreadableError(f"has more than {MAX_PARTS} parts")
        if sum(part.file_size for part in parts.values()) > MAX_UNPACKED_BYTES:
            raise UnreadableError(f"unpacks to more than {MAX_UNPACKED_BYTES // 1_000_000} MB")
        for name, part in parts.items():
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise UnreadableError("is packed in an unusual way; save it again as XLSX")
            with packed.open(part) as file:
                content = file.read(part.file_size)
            xml_limits.check(content)
            copy.writestr(name, content)
    return plain.getvalue()


class _XmlLimits:
    """Counts elements across all parts. Neither openpyxl nor odfdo has a limit of its own."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._depth = 0
        self._group = ""

    def check(self, content: bytes) -> None:
        self._depth = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.StartDoctypeDeclHandler = self._doctype
        with suppress(expat.ExpatError):  # A picture, or damage that the library will meet too.
            parser.Parse(content, True)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        if not self._depth:
            is_content = tag in ("worksheet", "sst", "calcChain", "document-content")
            self._group = "cells" if is_content else "styles"
        self._depth += 1
        self._counts[self._group] += 1
        self._counts["sheets"] += tag == "sheet" or name == "table:table"
        if tag == "s":  # In ODS, a run of spaces is a count.
            self._counts["spaces"] += sum(abs(int(count)) for count in attributes.values())
        if self._counts["spaces"] > MAX_FILE_BYTES:
            raise UnreadableError(TOO_MUCH_TEXT)
        if self._depth > MAX_DEPTH:
            raise UnreadableError(TOO_DEEP)
        if self._counts["sheets"] > MAX_SHEETS:
            raise UnreadableError(f"has more than {MAX_SHEETS} sheets")
        if self._counts[self._group] > MAX_ELEMENTS[self._group]:
            raise UnreadableError(f"has too many {self._group}; copy the cards to a new workbook")

    def _end(self, _name: str) -> None:
        self._depth -= 1

    def _doctype(self, *_declaration: object) -> None:
        raise UnreadableError("has an XML document type, which no workbook needs")
