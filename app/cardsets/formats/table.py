"""From a spreadsheet's rows to cards, and from a card's faults back to its cells."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import groupby
from typing import Any

from app.cardsets.cards import Card, in_document_order, misplaced, sound_card
from app.cardsets.formats.grid import Row, Spoilt, within_limits
from app.cardsets.formats.layout import GAME, ID, KIND, PARENT, TEXT, Layout, simplified
from app.cardsets.formats.limits import (
    MOST_CARDS,
    MOST_LINES,
    TOO_MANY_CARDS,
    CardFileError,
    OtherGameError,
    UnreadableError,
    fault_line,
)
from app.cardsets.formats.notation import read_yaml, text_of
from app.engine.card_kinds import CardKind, Fault
from app.engine.game import BadCardsError

NO_HEADER = f"has no header row with the columns `{KIND}` and `{ID}`; export a set to see one"


@dataclass(frozen=True)
class _CardRow:
    row: Row
    header: dict[str, int]

    def text(self, column: str) -> str:
        cell = self.row.cells.get(self.header.get(column, 0), "")
        return text_of(cell) if isinstance(cell, str) else ""

    def line(self, field: str, problem: str) -> str:
        """A field such as ``effects.0.op`` lies in the column that its path begins with."""
        columns = (at for name, at in self.header.items() if f"{field}.".startswith(f"{name}."))
        place = self.row.place(next(columns, None))
        return fault_line(place, self.text(ID)[:60], field, problem)


class Table:
    """The cards in a spreadsheet. Making one raises `CardFileError` unless all are sound."""

    def __init__(self, layout: Layout, game: str, rows: Iterable[Row], filename: str) -> None:
        self._layout, self._filename = layout, filename
        self._lines: list[str] = []
        self._homes: dict[tuple[str, str], _CardRow] = {}
        card_rows = self._card_rows(rows)
        # This comes first, since another game's columns would all be faults.
        for card_row in card_rows:
            if (named := card_row.text(GAME).lower()) not in ("", game):
                raise OtherGameError(named, card_row.row.place(card_row.header[GAME]))
        self._refuse_if_faulty()
        cards = []
        for card_row in card_rows:
            if card := self._card(card_row):
                cards.append(card)
            if len(self._lines) > MOST_LINES:
                break
        self._refuse_if_faulty()
        if faults := list(misplaced(layout.rules, cards)):
            raise self.refusal(faults)
        self.cards = in_document_order(layout.rules, cards)

    def refusal(self, faults: Sequence[Fault]) -> CardFileError:
        return CardFileError(f"{self._filename}: {self._line(fault)}" for fault in faults)

    def _line(self, fault: Fault) -> str:
        if home := self._homes.get((fault.part, fault.card)):
            return home.line(PARENT if fault.field == "parent" else fault.field, fault.problem)
        return fault_line(fault.part, fault.card, fault.field, fault.problem)

    def _refuse_if_faulty(self) -> None:
        if self._lines:
            raise CardFileError(f"{self._filename}: {line}" for line in self._lines)

    def _card_rows(self, rows: Iterable[Row]) -> list[_CardRow]:
        """Pass over titles, sheets of notes, and the header where it is repeated."""
        found, header = [], None
        for _, sheet in groupby(within_limits(rows), lambda row: row.sheet):
            above: list[Row] = []
            for top in sheet:
                if self._layout.is_header(list(top.cells.values())):
                    break
                above.append(top)
            else:
                continue
            header = self._header(top)
            for stray in (_CardRow(row, header) for row in above):
                if self._kind(stray) and stray.text(ID):
                    self._lines.append(stray.line("", "is above the header; move it below"))
            for row in sheet:  # noqa: B031 (it goes on from below the header)
                if row.cells != top.cells:
                    found.append(_CardRow(row, header))
                if len(found) > MOST_CARDS:
                    raise UnreadableError(TOO_MANY_CARDS)
        if header is None:
            raise UnreadableError(NO_HEADER)
        return found

    def _header(self, row: Row) -> dict[str, int]:
        header: dict[str, int] = {}
        for at, cell in row.cells.items():
            name = cell.strip() if isinstance(cell, str) else ""
            column = self._layout.column_named.get(simplified(name))
            if column is None:
                guess = get_close_matches(name.lower()[:40], self._layout.columns, n=1)
                hint = f"did you mean `{guess[0]}`?" if guess else "rename or delete it"
                self._lines.append(f"{row.place(at)}: `{name:.40}` is no known column; {hint}")
            elif header.setdefault(column, at) != at:
                self._lines.append(f"{row.place(at)}: the column `{column}` is given twice")
        missing = (column for column in (KIND, ID) if column not in header)
        self._lines += [f"{row.place()}: the column `{column}` is missing" for column in missing]
        return header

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
            card = sound_card(rules, kind, typed, card_row.text(PARENT) or None)
        except BadCardsError as error:
            self._lines += [card_row.line(fault.field, fault.problem) for fault in error.faults]
            return None
        # A fault may name the card's own list, or the one that its parent lies in.
        holder: CardKind | None = kind
        while holder:
            self._homes[holder.field, card.id] = card_row
            holder = rules.kind(holder.parent or "")
        return card

    def _fill(self, fields: dict[str, Any], card_row: _CardRow, kind: CardKind) -> Iterator[str]:
        """Put the row's cells in `fields`, and yield a line for each that can't be read."""
        names = {at: name for name, at in card_row.header.items()}
        columns = self._layout.shapes[kind.id].columns
        for at, cell in card_row.row.cells.items():
            column = names.get(at)
            if column is None:
                yield f"{card_row.row.place(at)}: has no heading; move or delete what is in it"
            elif isinstance(cell, Spoilt):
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
            elif column not in (KIND, PARENT, GAME, TEXT):
                yield card_row.line(column, f"should be empty for a {kind.name}")
