"""Which game a card set is for. No file says, so this goes by its kinds of card."""

from contextlib import suppress
from pathlib import Path

from app.cardsets.formats import LARGEST_FILE, ZIP
from app.cardsets.formats.csv_file import read_csv, separator_of
from app.cardsets.formats.encoding import decoded
from app.cardsets.formats.grid import within_limits
from app.cardsets.formats.json_file import parse_json
from app.cardsets.formats.layout import KIND, simplified
from app.cardsets.formats.limits import UnreadableError
from app.cardsets.formats.xlsx_reader import read_xlsx
from app.engine.game import Title
from app.engine.registry import TITLES


def recognise(path: Path) -> Title:
    """Return the closest match. With nothing to go by it is the first game, to name the faults."""
    names: set[str] = set()
    with suppress(OSError, UnreadableError):
        names = {simplified(name) for name in _names_in(path)}

    def matches(title: Title) -> int:
        own = (name for kind in title.cards.kinds for name in (kind.id, kind.name, kind.field))
        return len(names.intersection(map(simplified, own)))

    return max(TITLES.values(), key=matches)


def _names_in(path: Path) -> list[str]:
    """A folder's files, a document's lists, or a spreadsheet's column of kinds."""
    if path.is_dir():
        return [file.stem for file in path.glob("*.json")]
    # A pipe can be read only once.
    if not path.is_file() or path.stat().st_size > LARGEST_FILE:
        return []
    data = path.read_bytes()
    if data.startswith(ZIP):
        rows = read_xlsx(data)
    elif separator := separator_of(text := decoded(data), lambda row: any(map(_is_heading, row))):
        rows = read_csv(text, separator)
    else:
        document = parse_json(data)
        return list(document) if isinstance(document, dict) else []
    kinds, column = [], 0
    for row in within_limits(rows):
        column = next((at for at, cell in row.cells.items() if _is_heading(cell)), column)
        kinds.append(row.cells.get(column))
    return [kind for kind in kinds if isinstance(kind, str)]


def _is_heading(cell: object) -> bool:
    return isinstance(cell, str) and simplified(cell) == simplified(KIND)
