"""Freezes a game's present formats in tests/formats: ``python -m scripts.game_fixture ID``."""

import argparse
import gzip
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from app.cardsets.cards import cards_of, document_of
from app.cardsets.files import shipped_cards
from app.cardsets.formats import FORMATS, write_cards
from app.engine.game import Event
from app.engine.title import Game, Title
from app.games import TITLES
from support.playouts import NAMES, game_of, random_game

FIXTURES = Path(__file__).parent.parent / "tests" / "formats"
CARDS = "cards.json.gz"
EXPORTS = {ending: f"export.{ending}{'.gz' * (ending in ('json', 'csv'))}" for ending in FORMATS}


def cards_folder(title: Title) -> Path:
    return FIXTURES / title.id / str(title.cards.schema.model_fields["format"].default)


def saves_folder(title: Title) -> Path:
    saved = game_of(title).save(_new_state(title))
    return FIXTURES / title.id / str(json.loads(saved)["format"])


def content(path: Path) -> bytes:
    return gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()


def frozen_game(title: Title) -> Game[Any]:
    """Every frozen save is played with the first frozen set, since the shipped cards change."""
    return title.with_pinned_cards(json.loads(content(FIXTURES / title.id / "1" / CARDS)))


def stored_names(title: Title) -> dict[str, list[str]]:
    """What ends up in saved states and logs: each class's fields, and each field's fixed words."""
    package = f"app.engine.{title.folder}."
    own = [event for event in _subclasses(Event) if f"{event.__module__}.".startswith(package)]
    logged = dict.fromkeys(c for event in own for c in event.__mro__ if issubclass(c, Event))
    _, classes = msgspec.json.schema_components([type(_new_state(title)), *logged])
    names = {}
    for name, schema in classes.items():
        fields = schema.get("properties", {})
        names[name] = sorted(fields or _words(schema))
        for field, shape in fields.items():
            if words := sorted(set(_words(shape))):
                names[f"{name}.{field}"] = words
    return names


def _subclasses(base: type) -> Iterator[type]:
    for subclass in base.__subclasses__():
        yield subclass
        yield from _subclasses(subclass)


def _words(schema: object) -> Iterator[str]:
    if isinstance(schema, dict):
        yield from map(str, schema.get("enum", ()))
        schema = list(schema.values())
    if isinstance(schema, list):
        for inner in schema:
            yield from _words(inner)


def _new_state(title: Title) -> object:
    return game_of(title).setup(NAMES[: title.seats[0]], {}, "seed")[0]


def card_files(title: Title) -> dict[str, bytes]:
    cards = cards_of(title.cards, shipped_cards(title))
    exports = {name: write_cards(title, cards, ending) for ending, name in EXPORTS.items()}
    return {CARDS: json.dumps(document_of(title.cards, cards)).encode(), **exports}


def save_files(title: Title) -> dict[str, bytes]:
    game = frozen_game(title)
    played = random_game(game, NAMES[: title.seats[-1]], {}, 0)
    saves = (game.save(state) for state, _ in played if not game.outcome(state))
    lines = (f"  {json.dumps(k)}: {json.dumps(v)}" for k, v in stored_names(title).items())
    return {
        "state.json": max(saves, key=len),  # The longest has the most going on.
        "names.json": ("{\n" + ",\n".join(lines) + "\n}\n").encode(),
    }


def freeze(title: Title) -> list[Path]:
    """Make the files of each format that has none yet, and return them."""
    made = []
    for folder, names, make in (
        (cards_folder(title), [CARDS, *EXPORTS.values()], card_files),
        (saves_folder(title), ["state.json", "names.json"], save_files),
    ):
        if any((folder / name).exists() for name in names):
            continue
        folder.mkdir(parents=True, exist_ok=True)
        for name, data in make(title).items():
            path = folder / name
            path.write_bytes(gzip.compress(data, mtime=0) if path.suffix == ".gz" else data)
            made.append(path)
    return made


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=TITLES)
    game = parser.parse_args().game
    if not (made := freeze(TITLES[game])):
        sys.exit(f"{FIXTURES / game} has the present formats, and a fixture is never made again.")
    for path in made:
        print(f"Made {path}")


if __name__ == "__main__":
    main()
