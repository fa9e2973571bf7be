"""``kaijus simulate``: whole games among bots."""

import json
import sys
import time
from collections.abc import Mapping
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from app.bots.report import as_text, summarise
from app.bots.simulator import CORES, Record, Series
from app.bots.team import POLICIES
from app.cardsets.files import shipped_cards
from app.cli.cards import encoding_option, playable_cards
from app.cli.options import LocalPath, game_option
from app.engine.title import Game, Title
from app.engine.words import counted
from app.games import DEFAULT_GAME, TITLES

INTERRUPTED = 130  # What shells expect after Ctrl-C.
DEFAULT_PLAYERS = 3


@click.command()
@game_option
@click.option(
    "--players",
    type=int,
    help=f"Seats at each table.  [default: {DEFAULT_PLAYERS}, or the nearest that the game seats]",
)
@click.option("--games", default=100, type=click.IntRange(min=1), help="How many to play.")
@click.option("--bot", default="planner", type=click.Choice(list(POLICIES)), help="Who plays.")
@click.option(
    "--against",
    type=click.Choice(list(POLICIES)),
    help="Who plays every seat but the first, in a competitive game.  [default: as --bot]",
)
@click.option(
    "--difficulty",
    type=click.Choice(["easy", "normal", "hard"]),
    help="The preset.  [default: normal]",
)
@click.option("--city", help="Where to play, by an id from `kaijus cities`.")
@click.option("--alert", type=click.IntRange(0, 10), help="The alert level.  [default: 0]")
@click.option(
    "--box", type=click.Choice(["printed", "big"]), help="Which cards.  [default: printed]"
)
@click.option("--seed", default=0, help="The same seed plays the same games.")
@click.option("--cards", type=LocalPath(), help="A card set of your own.")
@encoding_option
@click.option(
    "--workers",
    default=CORES,
    type=click.IntRange(1, 1024),
    help="How many processes play. It doesn't change the figures.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def simulate(
    game: Title | None,
    players: int | None,
    games: int,
    bot: str,
    against: str | None,
    seed: int,
    cards: Path | None,
    encoding: str | None,
    workers: int,
    as_json: bool,
    **chosen: object,
) -> None:
    """Let bots play whole games, and report how they did."""
    if cards:
        title, rules = playable_cards(game, cards, encoding)
    else:
        title = game or TITLES[DEFAULT_GAME]
        rules = title.with_cards(shipped_cards(title))
    players, options = _seats(title, players), _options(title, rules, chosen)
    if against and not title.is_competitive:
        raise click.BadParameter(f"{title.name} has no rival seats", param_hint="--against")
    series = Series.of(title, rules, players, options, bot, seed, against)

    started = time.perf_counter()
    records = _play(series, games, workers)
    if records:
        report = summarise(records, time.perf_counter() - started)
        terms = _lineup(series), options.get("difficulty"), options.get("city"), f"seed {seed}"
        heading = f"{title.name}: {', '.join(filter(None, terms))}"
        text = "\n".join([heading, *as_text(report)])
        click.echo(json.dumps(asdict(report)) if as_json else text)
    if len(records) < games:
        click.echo(f"Stopped after {len(records)} of {games} games.", err=True)
        sys.exit(INTERRUPTED)


def _seats(title: Title, players: int | None) -> int:
    fewest, most = title.seats[0], title.seats[-1]
    if players is None:
        return min(max(DEFAULT_PLAYERS, fewest), most)
    if players not in title.seats:
        seats = f"{fewest} to {most}" if fewest < most else f"only {most}"
        raise click.BadParameter(f"{title.name} seats {seats}", param_hint="--players")
    return players


def _lineup(series: Series) -> str:
    if series.rival_bot in (None, series.bot):
        return counted(series.players, f"{series.bot} bot")
    return f"a {series.bot} bot against {counted(series.players - 1, f'{series.rival_bot} bot')}"


def _options(title: Title, rules: Game[Any], flags: Mapping[str, object]) -> dict[str, Any]:
    chosen = {name: value for name, value in flags.items() if value is not None}
    for name in chosen.keys() - title.options.model_fields.keys():
        raise click.BadParameter(f"{title.name} has none", param_hint=f"--{name}")
    # Not validated, so that any wrong id gets the list of the right ones.
    options = title.options().model_copy(update=chosen)
    if fault := rules.options_fault(options):
        raise click.ClickException(fault)
    return options.model_dump(mode="json")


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
