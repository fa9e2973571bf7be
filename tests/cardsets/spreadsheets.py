"""A small set, and ways to save it as other programs would."""

import csv
import io
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from odfdo import Document, Table
from openpyxl import Workbook

from app.cardsets.cards import Card
from app.cardsets.formats import CardFileError, read_file
from app.engine.space.game import SPACE
from app.games import TITLES

RULES = SPACE.cards
NAME = 'Café Größe, "big"; très'
HEADER = "card kind,id,name,tagline,art,class,threat,passive_name,activated,twist".split(",")  # noqa: SIM905
STEPS = "- {op: damage, target: city, amount: 2}\n- {op: extra_turn}"
ROWS = [
    HEADER,
    ["plot", "twist-1", "", "", "", "", "", "", "", "TRUE"],
    ["sheet", "rex", NAME, "Two\nlines", "egg", "2", "4", "Roar", STEPS, ""],
]
REX = {"id": "rex", "name": NAME, "tagline": "Two\nlines", "art": "egg", "class": 2, "threat": 4}
ROAR = [{"op": "damage", "target": "city", "amount": 2}, {"op": "extra_turn"}]
CARDS = [
    Card("plot", {"id": "twist-1", "twist": True}),
    Card("sheet", REX | {"passive_name": "Roar", "activated": ROAR}),
]
SHEET = "xl/worksheets/sheet1.xml"


def rex_with(**cells):
    """The rows, with some of the third one's cells changed."""
    return [*ROWS[:2], list((dict(zip(HEADER, ROWS[2], strict=True)) | cells).values())]


def as_csv(rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(*sheets):
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Tab{number}")
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def as_ods(*sheets):
    book, file = Document("spreadsheet"), io.BytesIO()
    book.body.clear()
    for number, rows in enumerate(sheets, 1):
        sheet = Table(f"Tab{number}")
        sheet.set_values([[None if cell == "" else cell for cell in row] for row in rows])
        book.body.append(sheet)
    book.save(file)
    return file.getvalue()


def patched(workbook, old, new, part=SHEET):
    file = io.BytesIO()
    with ZipFile(io.BytesIO(workbook)) as source, ZipFile(file, "w", ZIP_DEFLATED) as copy:
        assert old in source.read(part)
        for name in source.namelist():
            content = source.read(name)
            copy.writestr(name, content.replace(old, new, 1) if name == part else content)
    return file.getvalue()


def read(data, filename="set"):
    return read_file(TITLES, SPACE, data, filename).cards


def refusal(data, filename="set"):
    with pytest.raises(CardFileError) as caught:
        read(data, filename)
    assert all(line.startswith(f"{filename}: ") for line in caught.value.lines)
    return [line.removeprefix(f"{filename}: ") for line in caught.value.lines]
