"""How much a card file may hold, and how one is refused."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from app.printable import printable

MAX_FILE_BYTES = 5_000_000
MAX_BUNDLE_BYTES = 25_000_000
MAX_UNPACKED_BYTES = 20_000_000
MAX_CELL_LENGTH = 32_767  # Excel's own limit.
MAX_CARDS = 5_000
MAX_ROWS = 20_000
MAX_COLUMNS = 200
MAX_VALUES = 200_000
MAX_DEPTH = 50
"""Lists and objects within one another."""

MAX_LINES = 50
MAX_LINE_LENGTH = 600

TOO_LARGE = f"is larger than {MAX_FILE_BYTES // 1_000_000} MB"
TOO_MUCH_TEXT = f"has more than {MAX_FILE_BYTES:,} characters of text"
TOO_MANY_CARDS = f"has more than {MAX_CARDS:,} cards"
TOO_DEEP = f"is nested too deeply: more than {MAX_DEPTH} levels"


class Reading(NamedTuple):
    """Some of a file's words, as one encoding spells them."""

    encoding: str
    language: str
    phrases: list[str]


class UnreadableError(Exception):
    """Says what is wrong with a file or a cell. Whoever catches it knows which."""

    def __init__(self, problem: str, readings: Sequence[Reading] = ()) -> None:
        super().__init__(problem)
        self.readings = readings


class OtherGameError(Exception):
    """A file names a game other than the one that it is being read for."""

    def __init__(self, game: str, place: str = "") -> None:
        super().__init__(game, place)
        self.game, self.place = game, place


class CardFileError(Exception):
    """A card set can't be read or played. Each line names a file, and the card and field."""

    def __init__(self, lines: Iterable[str], readings: Sequence[Reading] = ()) -> None:
        self.readings = readings
        """If the file's encoding is unknown, those to choose from."""
        self.lines = [printable(_shortened(line)) for line in islice(lines, MAX_LINES + 1)]
        if len(self.lines) > MAX_LINES:
            self.lines[-1] = f"{self.lines[-1].partition(': ')[0]}: has more faults than these"
        super().__init__("\n".join(self.lines))


def fault_line(*pieces: str) -> str:
    """From the widest place to the problem itself, without what is unknown."""
    return ": ".join(filter(None, pieces))


def _shortened(line: str) -> str:
    if len(line) > MAX_LINE_LENGTH:
        return f"{line[: MAX_LINE_LENGTH // 2]} … {line[-MAX_LINE_LENGTH // 2 :]}"
    return line
