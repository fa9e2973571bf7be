"""The ``kaijus`` command."""

import json
import sys
import time
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeAlias
from urllib.parse import urlsplit

import click

from app.bots.report import as_text, summarise
from app.bots.simulator import CORES, Record, Series
from app.bots.team import POLICIES
from app.cardsets.files import CardFileError, open_cards, shipped_cards
from app.engine.game import Game, Title
from app.engine.registry import DEFAULT_GAME, TITLES
from app.settings import Settings

Command: TypeAlias = Callable[..., None]

INTERRUPTED = 130  # What shells expect after Ctrl-C.


class _ServeByDefault(click.Group):
    """Reads ``kaijus`` and ``kaijus --port 9000`` as ``kaijus serve ...``."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        own_flags = {flag for param in self.get_params(ctx) for flag in param.opts}
        if not args or (args[0].startswith("-") and args[0] not in own_flags):
            args = ["serve", *args]
        return super().parse_args(ctx, args)


@click.group(cls=_ServeByDefault, context_settings={"show_default": True})
@click.version_option(package_name="kaijus")
def main() -> None:
    """A server for the party board game Kaijus from Space!

    With no command it serves, and takes the flags of `kaijus serve`.
    """


def _public_url(_ctx: click.Context, _param: click.Parameter, value: str | None) -> str | None:
    if not value:
        return None
    try:
        url = urlsplit(value)
        usable = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        usable = False
    if not usable or any(char in value for char in "?# "):
        raise click.BadParameter("give an address like https://example.org/games")
    return value.rstrip("/")


def _setting(flag: str, **attributes: Any) -> Callable[[Command], Command]:
    """A flag with a twin in the environment."""
    envvar = "KAIJUS_" + flag.removeprefix("--").replace("-", "_").upper()
    return click.option(flag, envvar=envvar, show_envvar=True, **attributes)


@main.command()
@_setting("--host", default=Settings.host, help="The address to listen on.")
@_setting(
    "--port", default=Settings.port, type=click.IntRange(0, 65535), help="0 picks a free one."
)
@_setting(
    "--data-dir",
    default=Settings.data_dir,
    type=click.Path(path_type=Path, readable=False),
    help="The folder for the database.",
)
@_setting("--database-url", help="sqlite:///PATH, in place of the file in the data folder.")
@_setting("--public-url", callback=_public_url, help="The address for players. May have a path.")
@_setting(
    "--bot-pace",
    default=Settings.bot_pace,
    type=click.FloatRange(0, 60),
    help="Seconds that a bot waits before each move.",
)
@_setting("--no-rate-limits", is_flag=True, help="Lift the limits, for load tests.")
def serve(no_rate_limits: bool, **settings: Any) -> None:
    """Migrate the database, and serve games."""
    # The web stack takes a second to import, which the other commands needn't wait for.
    from app import server

    server.serve(Settings(rate_limits=not no_rate_limits, **settings))


_game_option = click.option(
    "--game",
    "title",
    default=DEFAULT_GAME,
    type=click.Choice(list(TITLES)),
    callback=lambda _ctx, _param, game: TITLES[game],
    help="Which game.",
)


@main.command()
@_game_option
@click.option("--players", default=3, help="Seats at each table: 2 to 5 in space.")
@click.option("--games", default=100, type=click.IntRange(min=1), help="How many to play.")
@click.option("--bot", default="planner", type=click.Choice(list(POLICIES)), help="Who plays.")
@click.option(
    "--difficulty",
    type=click.Choice(["easy", "normal", "hard"]),
    help="The preset.  [default: normal]",
)
@click.option("--seed", default=0, help="The same seed plays the same games.")
@click.option("--cards", type=click.Path(path_type=Path), help="A card set of your own.")
@click.option(
    "--workers",
    default=CORES,
    type=click.IntRange(1, 1024),
    help="How many processes play. It doesn't change the figures.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def simulate(
    title: Title,
    players: int,
    games: int,
    bot: str,
    difficulty: str | None,
    seed: int,
    cards: Path | None,
    workers: int,
    as_json: bool,
) -> None:
    """Let bots play whole games, and report how they did."""
    if players not in title.seats:
        seats = f"{title.name} seats {title.seats[0]} to {title.seats[-1]}"
        raise click.BadParameter(seats, param_hint="--players")
    game = _open_cards(title, cards) if cards else title.with_cards(shipped_cards(title))
    options = title.options.model_validate({"difficulty": difficulty} if difficulty else {})
    series = Series(game, players, options.model_dump(mode="json"), bot, seed)

    started = time.perf_counter()
    records = _play(series, games, workers)
    if records:
        report = summarise(records, time.perf_counter() - started)
        heading = f"{title.name}: {players} {bot} bots, {difficulty or 'normal'}, seed {seed}"
        text = "\n".join([heading, *as_text(report)])
        click.echo(json.dumps(asdict(report)) if as_json else text)
    if len(records) < games:
        click.echo(f"Stopped after {len(records)} of {games} games.", err=True)
        sys.exit(INTERRUPTED)


def _play(series: Series, games: int, workers: int) -> list[Record]:
    """Play with a progress bar. After Ctrl-C, return the games so far."""
    records = []
    try:
        with (
            suppress(KeyboardInterrupt),
            closing(series.records(games, workers)) as playing,
            click.progressbar(
                playing, games, "Playing", not sys.stderr.isatty(), show_pos=True, file=sys.stderr
            ) as progress,
        ):
            for record in progress:
                records.append(record)
    except BrokenProcessPool:
        raise click.ClickException("A worker process died. Try fewer --workers.") from None
    return records


@main.group()
def cards() -> None:
    """Work with card sets."""


@cards.command()
@_game_option
@click.argument("path", type=click.Path(path_type=Path))
def check(title: Title, path: Path) -> None:
    """Validate the card set at PATH, and name the file, card and field of each fault."""
    _open_cards(title, path)
    click.echo(f"{path} is a playable card set for {title.name}")


def _open_cards(title: Title, path: Path) -> Game[Any]:
    try:
        return open_cards(title, path)
    except CardFileError as error:
        raise click.ClickException(
            "\n".join(["These cards can't be played.", *error.lines])
        ) from None
