"""The game that an address or a form names, and its shipped cards."""

from functools import cache
from typing import Annotated

from fastapi import Depends, HTTPException, Request

from app.cardsets.files import shipped_cards
from app.engine.title import Title
from app.games import DEFAULT_GAME, TITLES


def title_of(game: str) -> Title:
    if game not in TITLES:
        raise HTTPException(404)
    return TITLES[game]


def name_of(game: str) -> str:
    """A stored table may be of a game that only a newer release has."""
    return TITLES[game].name if game in TITLES else game


async def _title_in_path(request: Request) -> Title:
    return title_of(request.path_params.get("game", DEFAULT_GAME))


@cache
def shipped_catalog(game: str) -> object:
    """The first call reads the card files, so keep it off the event loop."""
    title = TITLES[game]
    return title.with_cards(shipped_cards(title)).catalog


TitleDep = Annotated[Title, Depends(_title_in_path)]
"""The game named by the route's ``{game}``, or with none the first game."""
