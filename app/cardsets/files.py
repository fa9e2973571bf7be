"""Reading a card set from a folder of JSON files, or from one file that holds them all."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from app.engine.game import BadCardsError, CardDocument, Game, Title
from app.engine.registry import DEFAULT_GAME
from app.resources import resource_dir

LARGEST_FILE = 5_000_000


class CardFileError(Exception):
    """A card set can't be read or played. Each line names a file, and the card and field."""

    def __init__(self, lines: Sequence[str]) -> None:
        self.lines = [_printable(line) for line in lines]
        super().__init__("\n".join(self.lines))


def _printable(line: str) -> str:
    """A line quotes the file, which could otherwise break it in two or steer the terminal."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in line)


def shipped_cards(title: Title) -> CardDocument:
    content = resource_dir("content")
    return read_cards(title, content if title.id == DEFAULT_GAME else content / title.id)


def open_cards(title: Title, path: Path) -> Game[Any]:
    """Bind the title's rules to the card set at `path`."""
    try:
        return title.with_cards(read_cards(title, path))
    except BadCardsError as error:
        lines = []
        for fault in error.faults:
            file = path / f"{fault.part}.json" if path.is_dir() else f"{path}: {fault.part}"
            where = (str(file), fault.card, fault.field)
            lines.append(": ".join([*filter(None, where), fault.problem]))
        raise CardFileError(lines) from None


def read_cards(title: Title, path: Path) -> CardDocument:
    if not path.is_dir():
        document = _read_json(path)
        if not isinstance(document, dict):
            parts = ", ".join(title.cards.parts)
            raise CardFileError(
                [f"{path}: is not a whole set; give its folder, or a file with {parts}"]
            )
        return document
    document, lines = {}, []
    for part in title.cards.parts:
        try:
            document[part] = _read_json(path / f"{part}.json")
        except CardFileError as error:
            lines += error.lines
    if lines:
        raise CardFileError(lines)
    return document


def _read_json(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise ValueError(f"is larger than {LARGEST_FILE // 1_000_000} MB")
        # Given bytes, json detects UTF-16 and a byte-order mark, as Windows editors write them.
        return json.loads(data, object_pairs_hook=_without_repeats)
    except OSError as error:
        problem = f"can't be read: {error.strerror}"
    except UnicodeDecodeError:
        problem = "is not UTF-8 text; save it again as UTF-8"
    except json.JSONDecodeError as error:
        problem = f"line {error.lineno}, column {error.colno}: is not JSON: {error.msg}"
    except RecursionError:
        problem = "is nested too deeply"
    except ValueError as error:
        problem = str(error)
    raise CardFileError([f"{path}: {problem}"])


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON would silently keep the last of two equal keys."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            card = f"{found['id']}: " if "id" in found else ""
            raise ValueError(f"{card}{key}: is given twice")
        found[key] = value
    return found
