"""Flags that several commands take."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

import click

from app.games import DEFAULT_GAME, TITLES
from app.settings import Settings

Command: TypeAlias = Callable[..., None]


class LocalPath(click.Path):
    """Refuses a URL, which would otherwise become a file's name, password and all."""

    def __init__(self, **checks: Any) -> None:
        super().__init__(path_type=Path, **checks)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if re.search(r"\w\w://", str(value)):  # One letter is a drive on Windows.
            self.fail(f"{value} is a URL, not a path.", param, ctx)
        # Windows' shells leave a ~ as it is.
        return super().convert(os.path.expanduser(value), param, ctx)  # noqa: PTH111 (never raises)


def setting(flag: str, **attributes: Any) -> Callable[[Command], Command]:
    """A flag with a twin in the environment."""
    envvar = "KAIJUS_" + flag.removeprefix("--").replace("-", "_").upper()
    return click.option(flag, envvar=envvar, show_envvar=True, **attributes)


data_dir_option = setting(
    "--data-dir",
    default=Settings.data_dir,
    type=LocalPath(readable=False),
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
