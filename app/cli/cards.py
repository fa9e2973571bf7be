"""``kaijus cards``: card sets as files."""

import json
from pathlib import Path
from typing import Any

import click

from app.cardsets.files import convert_cards, open_cards
from app.cardsets.formats import FORMATS, CardFileError, json_schema
from app.cli.options import LocalPath, game_option
from app.engine.game import Game, Title
from app.engine.registry import DEFAULT_GAME, TITLES


@click.group()
def cards() -> None:
    """Work with card sets: a folder like content/, or a JSON, CSV or XLSX file."""


@cards.command()
@game_option
@click.argument("path", type=LocalPath())
def check(game: Title | None, path: Path) -> None:
    """Validate the card set at PATH, and name the file, card and field of each fault."""
    title, _ = playable_cards(game, path)
    click.echo(f"{path} is a playable card set for {title.name}")


@cards.command()
@game_option
@click.argument("path", type=LocalPath())
@click.argument("out", type=LocalPath(dir_okay=False))
def convert(game: Title | None, path: Path, out: Path) -> None:
    """Write the card set at PATH to OUT, as .json, .csv or .xlsx by OUT's ending."""
    ending = out.suffix.lower().removeprefix(".")
    if ending not in FORMATS:
        endings = ", ".join(f".{known}" for known in FORMATS)
        raise click.BadParameter(f"should end in one of {endings}", param_hint="OUT")
    try:
        count = convert_cards(game, path, out, ending)
    except CardFileError as error:
        raise _refusal("Nothing was written.", error, game) from None
    click.echo(f"Wrote {count} cards to {out}")


@cards.command()
@game_option
def schema(game: Title | None) -> None:
    """Print the JSON Schema of a card set."""
    click.echo(json.dumps(json_schema(game or TITLES[DEFAULT_GAME]), indent=2))


def playable_cards(asked: Title | None, path: Path) -> tuple[Title, Game[Any]]:
    try:
        return open_cards(asked, path)
    except CardFileError as error:
        raise _refusal("These cards can't be played.", error, asked) from None


def _refusal(heading: str, error: CardFileError, asked: Title | None) -> click.ClickException:
    hint = f"Without --game, a folder or a file that names no game is read as {DEFAULT_GAME}."
    return click.ClickException("\n".join([heading, *error.lines, *([] if asked else [hint])]))
