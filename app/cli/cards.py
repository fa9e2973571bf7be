"""``kaijus cards``: card sets as files."""

from pathlib import Path
from typing import Any

import click

from app.cardsets.files import CardFileError, open_cards
from app.cli.options import game_option
from app.engine.game import Game, Title


@click.group()
def cards() -> None:
    """Work with card sets."""


@cards.command()
@game_option
@click.argument("path", type=click.Path(path_type=Path))
def check(title: Title, path: Path) -> None:
    """Validate the card set at PATH, and name the file, card and field of each fault."""
    playable_cards(title, path)
    click.echo(f"{path} is a playable card set for {title.name}")


def playable_cards(title: Title, path: Path) -> Game[Any]:
    try:
        return open_cards(title, path)
    except CardFileError as error:
        raise click.ClickException(
            "\n".join(["These cards can't be played.", *error.lines])
        ) from None
