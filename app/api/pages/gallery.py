"""Every card that a new game is dealt from."""

from functools import cache

from fastapi import APIRouter, Request, Response

from app.api.pages.templating import page
from app.cardsets.files import shipped_cards
from app.engine.registry import DEFAULT_GAME, TITLES

router = APIRouter()


# Not async, so that the first visit reads the card files off the event loop.
@router.get("/cards")
def gallery(request: Request) -> Response:
    return page(request, "cards.html", game=DEFAULT_GAME, catalog=_catalog(DEFAULT_GAME))


@cache
def _catalog(game: str) -> object:
    title = TITLES[game]
    return title.with_cards(shipped_cards(title)).catalog
