"""Card sets on disk: a folder of JSON files, or one file in any of the formats."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from app.atomic import replacing
from app.cardsets.cards import document_of, flaws_of
from app.cardsets.formats import LARGEST_FILE, CardFile, read_file, write_cards
from app.cardsets.formats.json_file import cards_in, parse_json
from app.cardsets.formats.limits import (
    TOO_LARGE,
    CardFileError,
    UnreadableError,
    fault_line,
)
from app.engine.card_kinds import CardRules, Fault
from app.engine.game import BadCardsError, CardDocument, Game, Title
from app.engine.registry import DEFAULT_GAME, TITLES
from app.resources import resource_dir

Tell: TypeAlias = Callable[[str], None]
"""Is given a line for each column and sheet that is passed over, and for each flaw."""


def _say_nothing(_line: str) -> None:
    pass


def shipped_cards(title: Title) -> CardDocument:
    return _document_in(title.cards, resource_dir("content") / title.content)


def open_cards(
    asked: Title | None, path: Path, encoding: str | None = None, tell: Tell = _say_nothing
) -> tuple[Title, Game[Any]]:
    """Bind the card set at `path` to the rules of its game, which `read_file` decides."""
    found = _read(asked, path, encoding, tell)
    title = found.title
    if flaws := flaws_of(title.cards, found.cards):
        for line in found.refusal(flaws).lines:
            tell(f"{line} (it can be played, but not published)")
    try:
        return title, title.with_cards(document_of(title.cards, found.cards))
    except BadCardsError as error:
        raise found.refusal(error.faults) from None


def convert_cards(
    asked: Title | None, path: Path, out: Path, ending: str, encoding: str | None, tell: Tell
) -> int:
    """Write the set at `path`, playable or not, to `out`. Return how many cards it has."""
    found = _read(asked, path, encoding, tell)
    try:
        data = write_cards(found.title, found.cards, ending)
        with replacing(out) as draft:
            draft.write_bytes(data)
    except BadCardsError as error:
        raise found.refusal(error.faults) from None
    except OSError as error:
        raise CardFileError([f"{out}: can't be written: {error.strerror}"]) from None
    return len(found.cards)


def _read(asked: Title | None, path: Path, encoding: str | None, tell: Tell) -> CardFile:
    def refusal(faults: Sequence[Fault]) -> CardFileError:
        return CardFileError(
            fault_line(str(path / f"{fault.part}.json"), fault.card, fault.field, fault.problem)
            for fault in faults
        )

    try:
        if path.is_dir():
            title = asked or TITLES[DEFAULT_GAME]  # A folder names no game.
            return CardFile(title, cards_in(title, _document_in(title.cards, path)), refusal)
        found = read_file(asked, _bytes_of(path), str(path), encoding)
    except BadCardsError as error:
        raise refusal(error.faults) from None
    except UnreadableError as error:
        raise CardFileError([f"{path}: {error}"]) from None
    for line in found.passed_over:
        tell(line)
    return found


def _document_in(rules: CardRules, folder: Path) -> CardDocument:
    """No one encoding can be chosen for a folder, as its files are saved one by one."""
    document, lines = {}, []
    for part in rules.parts:
        path = folder / f"{part}.json"
        try:
            document[part] = parse_json(_bytes_of(path))
        except UnreadableError as error:
            lines.append(f"{path}: {error}{'; save it as UTF-8' if error.readings else ''}")
    if lines:
        raise CardFileError(lines)
    return document


def _bytes_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise UnreadableError(f"can't be read: {error.strerror}") from None
    if len(data) > LARGEST_FILE:
        raise UnreadableError(TOO_LARGE)
    return data
