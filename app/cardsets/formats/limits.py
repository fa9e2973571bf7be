"""How much a card file may hold, and how one is refused."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from app.printable import printable

LARGEST_FILE = 5_000_000
LARGEST_UNPACKED = 20_000_000
LONGEST_CELL = 32_767  # Excel's own limit.
MOST_CARDS = 5_000
MOST_ROWS = 20_000
MOST_COLUMNS = 200
MOST_VALUES = 200_000
DEEPEST = 50
"""Lists and objects within one another."""

MOST_LINES = 50
LONGEST_LINE = 600

TOO_LARGE = f"is larger than {LARGEST_FILE // 1_000_000} MB"
TOO_MUCH_TEXT = f"has more than {LARGEST_FILE:,} characters of text"
TOO_MANY_CARDS = f"has more than {MOST_CARDS:,} cards"
TOO_DEEP = f"is nested too deeply: more than {DEEPEST} levels"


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
        self.lines = [printable(_shortened(line)) for line in islice(lines, MOST_LINES + 1)]
        if len(self.lines) > MOST_LINES:
            self.lines[-1] = f"{self.lines[-1].partition(': ')[0]}: has more faults than these"
        super().__init__("\n".join(self.lines))


def fault_line(*pieces: str) -> str:
    """From the widest place to the problem itself, without what is unknown."""
    return ": ".join(filter(None, pieces))


def _shortened(line: str) -> str:
    if len(line) > LONGEST_LINE:
        return f"{line[: LONGEST_LINE // 2]} … {line[-LONGEST_LINE // 2 :]}"
    return line
