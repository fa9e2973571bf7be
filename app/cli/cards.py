"""``kaijus cards``: card sets as files."""

import json
from pathlib import Path
from typing import Any

import click

from app.cardsets.files import convert_cards, open_cards
from app.cardsets.formats import FORMATS, CardFileError, json_schema
from app.cli.options import chosen_title, game_option
from app.engine.game import Game, Title


@click.group()
def cards() -> None:
    """Work with card sets: a folder like content/, or a JSON, CSV or XLSX file."""


@cards.command()
@game_option
@click.argument("path", type=click.Path(path_type=Path))
def check(game: Title | None, path: Path) -> None:
    """Validate the card set at PATH, and name the file, card and field of each fault."""
    title = chosen_title(game, path)
    playable_cards(title, path)
    click.echo(f"{path} is a playable card set for {title.name}")


@cards.command()
@game_option
@click.argument("path", type=click.Path(path_type=Path))
@click.argument("out", type=click.Path(path_type=Path, dir_okay=False))
def convert(game: Title | None, path: Path, out: Path) -> None:
    """Write the card set at PATH to OUT, as .json, .csv or .xlsx by OUT's ending."""
    ending = out.suffix.lower().removeprefix(".")
    if ending not in FORMATS:
        endings = ", ".join(f".{known}" for known in FORMATS)
        raise click.BadParameter(f"should end in one of {endings}", param_hint="OUT")
    try:
        count = convert_cards(chosen_title(game, path).cards, path, out, ending)
    except CardFileError as error:
        raise click.ClickException("\n".join(["Nothing was written.", *error.lines])) from None
    click.echo(f"Wrote {count} cards to {out}")


@cards.command()
@game_option
def schema(game: Title | None) -> None:
    """Print the JSON Schema of a card set."""
    click.echo(json.dumps(json_schema(chosen_title(game).cards), indent=2))


def playable_cards(title: Title, path: Path) -> Game[Any]:
    try:
        return open_cards(title, path)
    except CardFileError as error:
        raise click.ClickException(
            "\n".join([f"These cards can't be played as a set for “{title.name}”.", *error.lines])
        ) from None
