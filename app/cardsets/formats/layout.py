"""The columns of a game's spreadsheet, and a card as one row of them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, TypeAlias

from app.cardsets.cards import Card, face_of, names_in
from app.cardsets.formats.limits import MAX_CELL_LENGTH
from app.cardsets.formats.notation import cell_of, write_yaml
from app.cardsets.formats.shapes import Shape
from app.engine.card_kinds import CardRules, Fault
from app.engine.game import BadCardsError

Value: TypeAlias = str | int | float | bool | None

# With a space in them, these can't be the name of any game's field.
KIND = "card kind"
PARENT = "parent id"
PLACE = "card place"
GAME = "game id"
TEXT = "generated text"
ID = "id"

MAX_TEXT_LENGTH = 2_000


def simplified(name: str) -> str:
    """`Device Name` is as good as `device.name`."""
    return re.sub(r"[\W_]+", "", name.casefold())


class Layout:
    def __init__(self, rules: CardRules) -> None:
        self.rules = rules
        self.shapes = {kind.id: Shape(kind.model) for kind in rules.kinds}
        fields = (column for shape in self.shapes.values() for column in shape.columns)
        parent = [PARENT] if any(kind.parent for kind in rules.kinds) else []
        self.columns = list(dict.fromkeys([KIND, ID, *parent, PLACE, *fields, GAME, TEXT]))
        self.column_named = {simplified(column): column for column in self.columns}
        self.kind_named = {
            simplified(name): kind for kind in rules.kinds for name in (kind.name, kind.id)
        }

    def is_header(self, cells: Sequence[object]) -> bool:
        named = {self.column_named.get(simplified(c)) for c in cells if isinstance(c, str)} - {None}
        return {KIND, ID} <= named or len(named) > 2

    def rows(self, game: str, cards: Sequence[Card]) -> Iterator[Sequence[Value]]:
        """The header, then a row for each card."""
        yield self.columns
        names = names_in(cards)
        places: Counter[tuple[str, str | None]] = Counter()
        for card in cards:
            places[card.kind, card.parent] += 1
            text = self._text(card, names) or None
            values: dict[str, Value] = {
                KIND: card.kind,
                PARENT: card.parent,
                GAME: game,
                TEXT: text,
            }
            values[PLACE] = places[card.kind, card.parent]
            values |= self._fields(card)
            row = [cell_of(v) if isinstance(v, str) else v for v in map(values.get, self.columns)]
            for column, cell in zip(self.columns, row, strict=True):
                if isinstance(cell, str) and len(cell) > MAX_CELL_LENGTH:
                    problem = (
                        f"needs more than the {MAX_CELL_LENGTH:,} characters of a cell; use JSON"
                    )
                    raise BadCardsError([Fault("", card.id, column, problem)])
            yield row

    def _fields(self, card: Card) -> Iterator[tuple[str, Any]]:
        for column, is_plain in self.shapes[card.kind].columns.items():
            *outer, name = column.split(".")
            holder = card.fields
            for key in outer:
                holder = holder.get(key) or {}
            if name in holder:
                yield column, holder[name] if is_plain else write_yaml(holder[name])

    def _text(self, card: Card, names: dict[str, str]) -> str:
        lines = face_of(self.rules, card, names).lines
        text = "\n".join(f"{label}: {line}" if label else line for label, line in lines)
        return text if len(text) <= MAX_TEXT_LENGTH else f"{text[:MAX_TEXT_LENGTH]}…"


layout_of = cache(Layout)
