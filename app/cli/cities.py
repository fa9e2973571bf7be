"""``kaijus cities``: where a tour goes."""

import json

import click

from app.cardsets.files import shipped_cards
from app.games import DEFAULT_GAME, TITLES


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list of {id, name}.")
def cities(as_json: bool) -> None:
    """List the cities, in the order of a tour."""
    found = [
        {"id": c["id"], "name": c["name"]} for c in shipped_cards(TITLES[DEFAULT_GAME])["cities"]
    ]
    lines = (f"{city['id']:20}{city['name']}" for city in found)
    click.echo(json.dumps(found) if as_json else "\n".join(lines))
