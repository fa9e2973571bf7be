"""A workbook is a ZIP of XML parts, which are measured before a library spends time on them."""

import io
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from app.cardsets.formats.grid import Row
from app.cardsets.formats.limits import (
    DEEPEST,
    LARGEST_FILE,
    LARGEST_UNPACKED,
    TOO_DEEP,
    TOO_MUCH_TEXT,
    UnreadableError,
)
from app.cardsets.formats.xlsx_reader import xlsx_rows

MOST_PARTS = 500
MOST_SHEETS = 20
MOST_ELEMENTS = {"cells": 500_000, "styles": 30_000}
"""The first fits the largest set. The second kind is far slower to load."""


def read_workbook(data: bytes) -> Iterator[Row]:
    try:
        with ZipFile(io.BytesIO(data)) as packed:
            if "[Content_Types].xml" in packed.namelist():
                yield from xlsx_rows(_unpacked(packed))
            elif "content.xml" in packed.namelist():
                # Importing odfdo takes a fifth of a second, which most starts can do without.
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
    """Repack without compression, so that a part which lies about its size can't swell later."""
    plain, census = io.BytesIO(), _Census()
    with ZipFile(plain, "w") as copy:
        parts = {part.filename: part for part in packed.infolist()}
        if len(parts) > MOST_PARTS:
            raise UnreadableError(f"has more than {MOST_PARTS} parts")
        if sum(part.file_size for part in parts.values()) > LARGEST_UNPACKED:
            raise UnreadableError(f"unpacks to more than {LARGEST_UNPACKED // 1_000_000} MB")
        for name, part in parts.items():
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise UnreadableError("is packed in an unusual way; save it again as XLSX")
            with packed.open(part) as file:
                content = file.read(part.file_size)
            census.take(content)
            copy.writestr(name, content)
    return plain.getvalue()


class _Census:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._depth = 0
        self._group = ""

    def take(self, content: bytes) -> None:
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
        if self._counts["spaces"] > LARGEST_FILE:
            raise UnreadableError(TOO_MUCH_TEXT)
        if self._depth > DEEPEST:
            raise UnreadableError(TOO_DEEP)
        if self._counts["sheets"] > MOST_SHEETS:
            raise UnreadableError(f"has more than {MOST_SHEETS} sheets")
        if self._counts[self._group] > MOST_ELEMENTS[self._group]:
            raise UnreadableError(f"has too many {self._group}; copy the cards to a new workbook")

    def _end(self, _name: str) -> None:
        self._depth -= 1

    def _doctype(self, *_declaration: object) -> None:
        raise UnreadableError("has an XML document type, which no workbook needs")
