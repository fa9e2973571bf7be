"""A card set as the bytes of a JSON, CSV, XLSX, ODS or ZIP file, as in docs/card-files.md."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from app.cardsets.cards import Card
from app.cardsets.formats.archive import read_workbook
from app.cardsets.formats.bundle import is_bundle, read_bundle, write_bundle
from app.cardsets.formats.csv_file import read_csv, separator_of, write_csv
from app.cardsets.formats.encoding import decoded
from app.cardsets.formats.json_file import cards_in, json_schema, parse_json, write_json
from app.cardsets.formats.layout import layout_of
from app.cardsets.formats.limits import (
    MAX_FILE_BYTES,
    TOO_LARGE,
    CardFileError,
    OtherGameError,
    UnreadableError,
    fault_line,
)
from app.cardsets.formats.table import NO_HEADER, Table
from app.engine.card_kinds import Fault
from app.engine.game import BadCardsError
from app.engine.title import Title

__all__ = [
    "FORMATS",
    "MAX_FILE_BYTES",
    "CardFile",
    "CardFileError",
    "default_title",
    "json_schema",
    "read_file",
    "write_cards",
]

FORMATS = {
    "json": "application/json",
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "zip": "application/zip",
}

ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
MARKS_AND_SPACES = b"\xef\xbb\xbf\xfe\xff\x00 \t\r\n"


class CardFile(NamedTuple):
    title: Title
    cards: list[Card]
    refusal: Callable[[Sequence[Fault]], CardFileError]
    """Says where in the file some faults lie that were found later."""
    ignored: Sequence[str] = ()
    """A line for each column and sheet that was not read."""
    pictures: Mapping[str, bytes] = {}
    """The uploads that came with it, by name."""


def write_cards(
    title: Title, cards: Sequence[Card], ending: str, pictures: Mapping[str, bytes] = {}
) -> bytes:
    """Raise `BadCardsError` if JSON can't nest the cards, or a field overflows a cell."""
    if ending == "json":
        return write_json(title, cards)
    if ending == "zip":
        return write_bundle(write_json(title, cards), pictures)
    rows = layout_of(title.cards).rows(title.id, cards)
    if ending == "csv":
        return write_csv(rows)
    from app.cardsets.formats.xlsx_writer import write_xlsx  # On demand, as in `read_workbook`.

    return write_xlsx(rows)


def default_title(titles: Mapping[str, Title]) -> Title:
    return next(iter(titles.values()))


def read_file(
    titles: Mapping[str, Title],
    asked: Title | None,
    data: bytes,
    filename: str,
    encoding: str | None = None,
) -> CardFile:
    """Return the cards in the order of `cards_of`, or raise `CardFileError`.

    With no game asked for, it is the one that the file names, or else the default.
    """
    title = asked or default_title(titles)
    try:
        if data.startswith(ZIP) and is_bundle(data):
            cards_json, pictures = read_bundle(data)
            return _json(title, cards_json, filename, encoding)._replace(pictures=pictures)
        if len(data) > MAX_FILE_BYTES:
            raise UnreadableError(TOO_LARGE)
        if table := _table(title, data, filename, encoding):
            return CardFile(title, table.cards, table.refusal, table.ignored)
        return _json(title, data, filename, encoding)
    except UnreadableError as error:
        raise CardFileError([f"{filename}: {error}"], error.readings) from None
    except OtherGameError as other:
        if asked is None and other.game in titles:
            return read_file(titles, titles[other.game], data, filename, encoding)
        problem = _mismatch(titles, other.game, asked)
        raise CardFileError([fault_line(filename, other.place, problem)]) from None


def _mismatch(titles: Mapping[str, Title], game: str, asked: Title | None) -> str:
    named = _called(titles[game]) if game in titles else f"an unknown game, `{game:.40}`"
    if asked:
        return f"is for {named}, not for {_called(asked)}"
    return f"is for {named}; the games are {', '.join(titles)}"


def _called(title: Title) -> str:
    return f"“{title.name}” ({title.id})"


def _table(title: Title, data: bytes, filename: str, encoding: str | None) -> Table | None:
    """Go by the content, as an ending may be wrong. None means that it is meant to be JSON."""
    layout, start = layout_of(title.cards), data.lstrip(MARKS_AND_SPACES)[:1]
    if not start:
        raise UnreadableError("is empty")
    if data.startswith(OLD_OFFICE):
        raise UnreadableError("is an old XLS file, or has a password; save it as plain XLSX")
    if data.startswith(ZIP):
        return Table(layout, title.id, read_workbook(data), filename)
    if start == b"{":
        return None
    text = decoded(data, encoding)
    if separator := separator_of(text, layout.is_header):
        return Table(layout, title.id, read_csv(text, separator), filename)
    if start == b"[" or filename.lower().endswith(".json"):
        return None
    raise UnreadableError(NO_HEADER)


def _json(title: Title, data: bytes, filename: str, encoding: str | None) -> CardFile:
    def refusal(faults: Sequence[Fault]) -> CardFileError:
        return CardFileError(
            fault_line(filename, f.part, f.card, f.field, f.problem) for f in faults
        )

    try:
        return CardFile(title, cards_in(title, parse_json(data, encoding)), refusal)
    except BadCardsError as error:
        raise refusal(error.faults) from None
