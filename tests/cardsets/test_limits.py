"""A file past a limit is refused, and says which."""

import json

import pytest

from app.cardsets.formats import MAX_FILE_BYTES
from tests.cardsets.spreadsheets import (
    CARDS,
    HEADER,
    ROWS,
    as_csv,
    as_xlsx,
    patched,
    read,
    refusal,
    rex_with,
)

BOOK = as_xlsx(ROWS)


def with_rows(xml):
    return patched(BOOK, b"</sheetData>", xml + b"</sheetData>")


def far_cells(rows):
    return b"".join(b'<row r="%d"><c r="XFD%d"/></row>' % (row, row) for row in rows)


REFUSED = {
    "is empty": lambda: b"\xef\xbb\xbf\n",
    "is larger than 5 MB": lambda: b" " * (MAX_FILE_BYTES + 1),
    "is an old XLS file": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1",
    "is a damaged workbook": lambda: BOOK[:-100],
    "is not a whole set": lambda: b"[]",
    "is nested too deeply": lambda: b'{"dials":' + b"[" * 100_000,
    "has more than 5,000 cards": lambda: as_csv([HEADER, *[ROWS[1]] * 5_001]),
    "has more than 5,000 c": lambda: json.dumps({"skills": [{"skills": [0] * 5_000}]}).encode(),
    "has more than 200,000 values": lambda: json.dumps({"dials": [[0] * 200_000]}).encode(),
    "row 20004: is past the limit of 20,000 rows": lambda: as_csv([*ROWS, *[[]] * 20_000, ["a"]]),
    "row 4: has more than 200 columns": lambda: as_csv([*ROWS, [""] * 200 + ["a"]]),
    "row 3, column C: has over 32,767": lambda: as_csv(rex_with(name="a" * 32_768)),
    "unpacks to more than 20 MB": lambda: with_rows(b" " * 20_000_000),
    "has more than 5,000,000 characters": lambda: as_xlsx([["a" * 30_000] * 170]),
    "has too many cells": lambda: with_rows(b"<row/>" * 500_000),
    "has too many styles": lambda: patched(
        BOOK, b"</cellXfs>", b"<xf/>" * 30_000 + b"</cellXfs>", "xl/styles.xml"
    ),
    "has more than 20 sheets": lambda: as_xlsx(*[[]] * 21),
    "is nested too deeply: more": lambda: with_rows(b"<a>" * 60),
    "spans too many cells": lambda: with_rows(far_cells(range(9, 900))),
    "spans too many cells; copy": lambda: with_rows(far_cells([10**12])),
    "has an XML document type": lambda: patched(BOOK, b"<worksheet", b"<!DOCTYPE a><worksheet"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_limit(cause):
    (line,) = refusal(REFUSED[cause]())

    assert line.startswith(cause)


@pytest.mark.parametrize("claim", [b"A1:A1", b"A1:XFD1048576"])
def test_what_a_sheet_claims_of_its_size_is_ignored(claim):
    assert read(patched(BOOK, b"A1:J3", claim)) == CARDS


def test_formatting_in_excels_last_cell_does_no_harm():
    assert read(with_rows(far_cells([1_048_576]))) == CARDS


def test_a_refusal_has_few_and_short_lines():
    rows = refusal(as_csv([HEADER, *[["cat"]] * 1_000]))
    (key,) = refusal(b'{"%s": 1, "%s": 1}' % (b"a" * 9_000, b"a" * 9_000))

    assert rows[50:] == ["has more faults than these"]
    assert len(key) < 700
    assert key.endswith("is given twice")
