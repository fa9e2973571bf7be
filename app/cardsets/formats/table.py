"""From a spreadsheet's rows to cards, and from a card's faults back to its cells."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from app.cardsets.cards import Card, in_document_order, in_their_places, misplaced, valid_card
from app.cardsets.formats.encoding import MANGLED_MARKS
from app.cardsets.formats.grid import BadCell, Row, within_limits
from app.cardsets.formats.header import Header
from app.cardsets.formats.layout import GAME, ID, KIND, PARENT, PLACE, TEXT, Layout, simplified
from app.cardsets.formats.limits import (
    MAX_CARDS,
    MAX_LINES,
    TOO_MANY_CARDS,
    CardFileError,
    OtherGameError,
    UnreadableError,
    fault_line,
)
from app.cardsets.formats.notation import read_yaml, text_of
from app.cardsets.formats.shapes import whole_number
from app.engine.card_kinds import CardKind, Fault
from app.engine.game import BadCardsError
from app.printable import printable

NO_HEADER = f"has no header row with the columns `{KIND}` and `{ID}`; export a set to see one"
MANGLED = (
    "begins with `{}`, so a UTF-8 file was opened in another encoding, which garbles its accents; "
    "open the original as UTF-8, or start from an XLSX export"
)


@dataclass(frozen=True)
class _CardRow:
    row: Row
    header: Header

    def text(self, column: str) -> str:
        cell = self.row.cells.get(self.header.columns.get(column, 0), "")
        return text_of(cell) if isinstance(cell, str) else ""

    def line(self, field: str, problem: str) -> str:
        """A field such as ``effects.0.op`` lies in the column that its path begins with."""
        columns = self.header.columns.items()
        holding = (at for name, at in columns if f"{field}.".startswith(f"{name}."))
        place = self.row.place(next(holding, None))
        return fault_line(place, self.text(ID)[:60], field, problem)


class Table:
    """The cards in a spreadsheet. Making one raises `CardFileError` unless all are valid."""

    def __init__(self, layout: Layout, game: str, rows: Iterable[Row], filename: str) -> None:
        self._layout, self._filename = layout, filename
        self._lines: list[str] = []
        self.ignored: list[str] = []
        self._row_of: dict[tuple[str, str], _CardRow] = {}
        card_rows = self._card_rows(rows)
        # This comes first, since another game's columns would all be faults.
        for card_row in card_rows:
            if (named := card_row.text(GAME).lower()) not in ("", game):
                raise OtherGameError(named, card_row.row.place(card_row.header.columns[GAME]))
        self._refuse_if_faulty()
        placed = []
        for card_row in card_rows:
            if card := self._card(card_row):
                placed.append((card, self._place(card_row)))
            if len(self._lines) > MAX_LINES:
                break
        self._refuse_if_faulty()
        cards = in_their_places(placed)
        if faults := list(misplaced(layout.rules, cards)):
            raise self.refusal(faults)
        self.cards = in_document_order(layout.rules, cards)

    def refusal(self, faults: Sequence[Fault]) -> CardFileError:
        return CardFileError(f"{self._filename}: {self._line(fault)}" for fault in faults)

    def _line(self, fault: Fault) -> str:
        if card_row := self._row_of.get((fault.part, fault.card)):
            return card_row.line(PARENT if fault.field == "parent" else fault.field, fault.problem)
        return fault_line(fault.part, fault.card, fault.field, fault.problem)

    def _refuse_if_faulty(self) -> None:
        if self._lines:
            # A column that was ignored may be where a missing value is.
            faults = [f"{self._filename}: {line}" for line in self._lines]
            raise CardFileError([*faults, *self.ignored])

    def _ignore(self, place: str, reason: str) -> None:
        self.ignored.append(printable(f"{self._filename}: {place}: is passed over, as {reason}"))

    def _card_rows(self, rows: Iterable[Row]) -> list[_CardRow]:
        """Skip titles, the author's own sheets and columns, and a repeated header."""
        found, headers = [], []
        for name, sheet in groupby(within_limits(rows), lambda row: row.sheet):
            header, above = self._header(sheet)
            headers += [header] if header else []
            if not header or not header.is_for_cards:
                self._ignore(f"sheet {name}", f"it lacks the column `{KIND}` or `{ID}`")
                continue
            self._lines += header.faults
            for at, heading in header.notes.items():
                self._ignore(header.row.place(at), f"no card has a field `{heading}`")
            for stray in (_CardRow(row, header) for row in above):
                if self._kind(stray) and stray.text(ID):
                    self._lines.append(stray.line("", "is above the header; move it below"))
            for row in sheet:  # noqa: B031 (it goes on from below the header)
                if row.cells != header.row.cells and row.cells.keys() - header.notes.keys():
                    found.append(_CardRow(row, header))
                if len(found) > MAX_CARDS:
                    raise UnreadableError(TOO_MANY_CARDS)
        if not headers:
            raise UnreadableError(NO_HEADER)
        if not any(header.is_for_cards for header in headers):
            raise CardFileError(f"{self._filename}: {line}" for line in headers[0].faults)
        return found

    def _header(self, sheet: Iterable[Row]) -> tuple[Header | None, list[Row]]:
        """Read down to the header, and return it with the rows above it."""
        above: list[Row] = []
        for row in sheet:
            if isinstance(first := row.cells.get(1), str) and first.startswith(MANGLED_MARKS):
                raise UnreadableError(f"{row.place(1)}: {MANGLED.format(first[:3])}")
            if self._layout.is_header(list(row.cells.values())):
                return Header(self._layout, row), above
            above.append(row)
        return None, above

    def _place(self, card_row: _CardRow) -> int | None:
        typed = card_row.text(PLACE)
        place = whole_number(typed)
        if typed and place is None:
            problem = f"should be a whole number or empty, not {typed!r:.40}"
            self._lines.append(card_row.line(PLACE, problem))
        return place

    def _kind(self, card_row: _CardRow) -> CardKind | None:
        return self._layout.kind_named.get(simplified(card_row.text(KIND)))

    def _card(self, card_row: _CardRow) -> Card | None:
        """Read a row, or note its faults."""
        rules, kind = self._layout.rules, self._kind(card_row)
        if kind is None:
            kinds, given = ", ".join(self._layout.shapes), card_row.text(KIND)
            problem = f"should be one of {kinds}, not {given!r:.40}"
            self._lines.append(card_row.line(KIND, problem))
            return None
        fields: dict[str, Any] = {}
        if lines := list(self._fill(fields, card_row, kind)):
            self._lines += lines
            return None
        typed = self._layout.shapes[kind.id].typed(fields)
        try:
            card = valid_card(rules, kind, typed, card_row.text(PARENT) or None)
        except BadCardsError as error:
            self._lines += [card_row.line(fault.field, fault.problem) for fault in error.faults]
            return None
        # A fault may name the card's own list, or the one that its parent lies in.
        holder: CardKind | None = kind
        while holder:
            self._row_of[holder.field, card.id] = card_row
            holder = rules.kind(holder.parent or "")
        return card

    def _fill(self, fields: dict[str, Any], card_row: _CardRow, kind: CardKind) -> Iterator[str]:
        """Put the row's cells in `fields`, and yield a line for each that can't be read."""
        names = {at: name for name, at in card_row.header.columns.items()}
        columns = self._layout.shapes[kind.id].columns
        for at, cell in card_row.row.cells.items():
            if at in card_row.header.notes:
                continue
            column = names.get(at)
            if column is None:
                yield f"{card_row.row.place(at)}: has no heading; move or delete what is in it"
            elif isinstance(cell, BadCell):
                if column != TEXT:
                    yield card_row.line(column, cell.problem)
            elif column in columns:
                *outer, name = column.split(".")
                holder = fields
                for key in outer:
                    holder = holder.setdefault(key, {})
                try:
                    holder[name] = text_of(cell) if columns[column] else read_yaml(text_of(cell))
                except UnreadableError as error:
                    yield card_row.line(column, str(error))
            elif column not in (KIND, PARENT, PLACE, GAME, TEXT):
                yield card_row.line(column, f"should be empty for a {kind.name}")
