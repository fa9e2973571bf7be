"""The game that an address or a form names, and its shipped cards."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Annotated, Any

from fastapi import Depends, HTTPException, Request
from pydantic import ValidationError

from app.cardsets.files import shipped_cards
from app.engine.title import Game, Title
from app.games import DEFAULT_GAME, SCREENS, TITLES
from app.screens.tour import Outing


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
def shipped_game(game: str) -> Game[Any]:
    """The first call reads the card files, so keep it off the event loop."""
    title = TITLES[game]
    return title.with_cards(shipped_cards(title))


def shipped_catalog(game: str) -> object:
    return shipped_game(game).catalog


async def touring_game() -> Game[Any]:
    """Away from a table, a crew is shown with the first game's shipped cards."""
    return await asyncio.to_thread(shipped_game, DEFAULT_GAME)


def outing_of(game: Game[Any], options: Mapping[str, Any]) -> Outing | None:
    """There is none for options that only a newer release has."""
    with suppress(ValidationError):
        chosen = TITLES[DEFAULT_GAME].options.model_validate(options)
        return SCREENS[DEFAULT_GAME].outing(game.catalog, chosen)
    return None


TitleDep = Annotated[Title, Depends(_title_in_path)]
"""The game named by the route's ``{game}``, or with none the first game."""
