"""Flags that several commands take."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

import click

from app.engine.registry import DEFAULT_GAME, TITLES
from app.settings import Settings

Command: TypeAlias = Callable[..., None]


def setting(flag: str, **attributes: Any) -> Callable[[Command], Command]:
    """A flag with a twin in the environment."""
    envvar = "KAIJUS_" + flag.removeprefix("--").replace("-", "_").upper()
    return click.option(flag, envvar=envvar, show_envvar=True, **attributes)


data_dir_option = setting(
    "--data-dir",
    default=Settings.data_dir,
    type=click.Path(path_type=Path, readable=False),
    help="The folder for the database.",
)
database_url_option = setting(
    "--database-url",
    help="postgresql://USER:PASSWORD@HOST/NAME or sqlite:///PATH, in place of the file in the "
    "data folder.",
)
game_option = click.option(
    "--game",
    type=click.Choice(list(TITLES)),
    callback=lambda _ctx, _param, game: TITLES.get(game),
    help=f"Which game.  [default: the one that the card file names, or else {DEFAULT_GAME}]",
)
