"""``kaijus cards``: card sets as files."""

import json
from pathlib import Path
from typing import Any

import click

from app.cardsets.cards import benched, flaws_of
from app.cardsets.files import playable_game, read_path, write_path
from app.cardsets.formats import FORMATS, CardFile, CardFileError, json_schema
from app.cardsets.formats.encoding import ENCODINGS
from app.cardsets.pictures import lacking_pictures
from app.cli.options import LocalPath, game_option
from app.engine.title import Game, Title
from app.engine.words import counted
from app.games import DEFAULT_GAME, TITLES
from app.printable import printable


def _known_encoding(_ctx: click.Context, _param: click.Parameter, name: str | None) -> str | None:
    try:
        if name is not None:
            "a".encode(name)
    except (LookupError, ValueError):
        raise click.BadParameter(f"should be one such as {', '.join(ENCODINGS)}") from None
    return name


encoding_option = click.option(
    "--encoding",
    callback=_known_encoding,
    help="That of a CSV or JSON card file, such as windows-1252.  [default: UTF-8]",
)


@click.group()
def cards() -> None:
    """Work with card sets: a folder like content/, or a JSON, CSV, XLSX, ODS or ZIP file."""


@cards.command()
@game_option
@encoding_option
@click.argument("path", type=LocalPath())
def check(game: Title | None, encoding: str | None, path: Path) -> None:
    """Validate the card set at PATH, and name the file, card and field of each fault."""
    title, _ = playable_cards(game, path, encoding)
    click.echo(f"{path} is a playable card set for {title.name}")


@cards.command()
@game_option
@encoding_option
@click.argument("path", type=LocalPath())
@click.argument("out", type=LocalPath(dir_okay=False))
def convert(game: Title | None, encoding: str | None, path: Path, out: Path) -> None:
    """Write the card set at PATH to OUT, as .json, .csv, .xlsx or .zip by OUT's ending."""
    ending = out.suffix.lower().removeprefix(".")
    if ending not in FORMATS:
        endings = ", ".join(f".{known}" for known in FORMATS)
        raise click.BadParameter(f"should end in one of {endings}", param_hint="OUT")
    try:
        found = _read(game, path, encoding)
        write_path(found, out, ending)
    except CardFileError as error:
        raise _refusal("Nothing was written.", error, game) from None
    if found.pictures and ending != "zip":
        click.echo(f"{out}: leaves out the pictures, which only a .zip holds", err=True)
    click.echo(f"Wrote {counted(len(found.cards), 'card')} to {out}")


@cards.command()
@game_option
def schema(game: Title | None) -> None:
    """Print the JSON Schema of a card set."""
    click.echo(json.dumps(json_schema(game or TITLES[DEFAULT_GAME]), indent=2))


def playable_cards(
    asked: Title | None, path: Path, encoding: str | None
) -> tuple[Title, Game[Any]]:
    try:
        found = _read(asked, path, encoding)
        bench = benched(found.title.cards, found.cards)
        if bench:
            click.echo(f"{path}: on the bench, so not dealt: {', '.join(sorted(bench))}", err=True)
        dealt = [card for card in found.cards if card.id not in bench]
        for line in found.refusal(flaws_of(found.title.cards, dealt)).lines:
            click.echo(f"{line} (it can be played, but not published)", err=True)
        return found.title, playable_game(found)
    except CardFileError as error:
        raise _refusal("These cards can't be played.", error, asked) from None


def _read(asked: Title | None, path: Path, encoding: str | None) -> CardFile:
    found = read_path(TITLES, asked, path, encoding)
    for line in found.ignored:
        click.echo(line, err=True)
    for card in lacking_pictures(found.cards, found.pictures):
        click.echo(f"{path}: {card.id}: names an uploaded picture that is not in it", err=True)
    return found


def _refusal(heading: str, error: CardFileError, asked: Title | None) -> click.ClickException:
    lines = [heading, *error.lines]
    if error.readings:
        lines.append("Save it as UTF-8, or add the flag that spells its words right:")
        lines += (
            printable(f"  --encoding {reading.encoding:<13} {', '.join(reading.phrases)}")
            for reading in error.readings
        )
    elif not asked:
        lines.append(
            f"Without --game, a folder or a file that names no game is read as {DEFAULT_GAME}."
        )
    return click.ClickException("\n".join(lines))
