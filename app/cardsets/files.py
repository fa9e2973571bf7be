"""Card sets on disk: a folder of JSON files, or one file in any of the formats."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from app.atomic import replacing
from app.cardsets.cards import document_of, with_causes
from app.cardsets.formats import MAX_FILE_BYTES, CardFile, default_title, read_file, write_cards
from app.cardsets.formats.json_file import cards_in, parse_json
from app.cardsets.formats.limits import (
    MAX_BUNDLE_BYTES,
    TOO_LARGE,
    CardFileError,
    UnreadableError,
    fault_line,
)
from app.engine.card_kinds import CardRules, Fault
from app.engine.game import BadCardsError, CardDocument
from app.engine.title import Game, Title
from app.resources import resource_dir


def shipped_cards(title: Title) -> CardDocument:
    return _document_in(title.cards, resource_dir("content") / title.content)


def playable_game(found: CardFile) -> Game[Any]:
    """Bind a card set to the rules of its game, or raise `CardFileError`."""
    try:
        return found.title.with_cards(document_of(found.title.cards, found.cards))
    except BadCardsError as error:
        raise found.refusal(with_causes(found.title.cards, found.cards, error.faults)) from None


def write_path(found: CardFile, out: Path, ending: str) -> None:
    """Write a card set, playable or not, or raise `CardFileError`."""
    try:
        data = write_cards(found.title, found.cards, ending, found.pictures)
        with replacing(out) as draft:
            draft.write_bytes(data)
    except BadCardsError as error:
        raise found.refusal(error.faults) from None
    except OSError as error:
        raise CardFileError([f"{out}: can't be written: {error.strerror}"]) from None


def read_path(
    titles: Mapping[str, Title], asked: Title | None, path: Path, encoding: str | None = None
) -> CardFile:
    """Like `read_file`, but the path may also be a folder."""

    def refusal(faults: Sequence[Fault]) -> CardFileError:
        return CardFileError(
            fault_line(str(path / f"{fault.part}.json"), fault.card, fault.field, fault.problem)
            for fault in faults
        )

    try:
        if path.is_dir():
            title = asked or default_title(titles)  # A folder names no game.
            return CardFile(title, cards_in(title, _document_in(title.cards, path)), refusal)
        return read_file(titles, asked, _bytes_of(path, MAX_BUNDLE_BYTES), str(path), encoding)
    except BadCardsError as error:
        raise refusal(error.faults) from None
    except UnreadableError as error:
        raise CardFileError([f"{path}: {error}"]) from None


def _document_in(rules: CardRules, folder: Path) -> CardDocument:
    """No one encoding can be chosen for a folder, as its files are saved one by one."""
    document, lines = {}, []
    for part in rules.parts:
        path = folder / f"{part}.json"
        if not (rules.schema.model_fields[part].is_required() or path.exists()):
            continue
        try:
            if len(data := _bytes_of(path, MAX_FILE_BYTES)) > MAX_FILE_BYTES:
                raise UnreadableError(TOO_LARGE)
            document[part] = parse_json(data)
        except UnreadableError as error:
            lines.append(f"{path}: {error}{'; save it as UTF-8' if error.readings else ''}")
    if lines:
        raise CardFileError(lines)
    return document


def _bytes_of(path: Path, most: int) -> bytes:
    """Read no more than it takes to see that there is too much."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise UnreadableError(f"can't be read: {error.strerror}") from None
