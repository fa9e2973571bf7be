"""Which column of a sheet holds what, and which are the author's own."""

import re
from difflib import get_close_matches

from app.cardsets.formats.grid import Row
from app.cardsets.formats.layout import GAME, ID, KIND, TEXT, Layout, simplified

NOTES = re.compile(r"\b(notes?|comments?|status|date|old)\b", re.IGNORECASE)
"""Words that make a heading the author's own, however like a field it looks."""
ALIKE = 0.75  # One letter in four may be wrong.


class Header:
    def __init__(self, layout: Layout, row: Row) -> None:
        self.row = row
        self.columns: dict[str, int] = {}
        self.notes: dict[int, str] = {}
        """The headings of the columns that are ignored."""
        self.faults: list[str] = []
        unknown = {}
        for at, cell in row.cells.items():
            heading = cell.strip() if isinstance(cell, str) else ""
            column = layout.column_named.get(simplified(heading))
            if column is None:
                unknown[at] = heading[:40]
            elif self.columns.setdefault(column, at) != at:
                self.faults.append(f"{row.place(at)}: the column `{column}` is given twice")
        missing = [column for column in (KIND, ID) if column not in self.columns]
        for at, heading in unknown.items():
            if meant := self._meant(layout, heading):
                hint = f"did you mean `{meant}`? If it is your own, add the word “notes” to it"
                self.faults.append(f"{row.place(at)}: `{heading}` is no known column; {hint}")
                missing = [column for column in missing if column != meant]
            else:
                self.notes[at] = heading
        self.faults += [f"{row.place()}: the column `{column}` is missing" for column in missing]
        self.is_for_cards = not missing or GAME in self.columns
        """A sheet of ideas may well have names and dares, but it doesn't say what cards are."""

    def _meant(self, layout: Layout, heading: str) -> str | None:
        """Return the column that a heading misspells. `name 2` beside `name` misspells none."""
        if NOTES.search(heading):
            return None
        typed, words = simplified(heading), heading.casefold().split()
        candidates = {
            name: column
            for name, column in layout.column_named.items()
            if column != TEXT and not (column in self.columns and name in typed)
        }
        alike = get_close_matches(typed, candidates, 1, ALIKE) or [
            name
            for name, column in candidates.items()
            if column not in self.columns
            and (sorted(name) == sorted(typed) or typed in column.split() or column in words)
        ]
        return candidates[alike[0]] if alike else None
