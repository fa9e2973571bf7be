"""Every card in a set: the shipped one, or the one that a table plays with."""

import asyncio

from fastapi import APIRouter, Request, Response

from app.api.dependencies import COSTLY, TableDep, services
from app.api.pages.templating import page
from app.api.pages.titles import TitleDep, shipped_catalog
from app.cardsets.errors import NotFoundError
from app.cardsets.library import Library
from app.tables.errors import NotNowError
from app.tables.table import Table

router = APIRouter()


@router.get("/cards")
@router.get("/cards/{game}")
def gallery(request: Request, title: TitleDep, more: str = "") -> Response:
    """A game with too many pictures for one page keeps some for `more`."""
    catalog = shipped_catalog(title.id)
    return page(request, "cards.html", title=title, catalog=catalog, code=None, more=bool(more))


@router.get("/t/{code}/cards", dependencies=[COSTLY])
async def table_gallery(request: Request, live: TableDep, more: str = "") -> Response:
    table = live.now
    return await asyncio.to_thread(
        page,
        request,
        "cards.html",
        title=table.title,
        catalog=await _catalog_at(table, services(request).library),
        code=table.code,
        card_set=table.card_set,
        more=bool(more),
    )


async def _catalog_at(table: Table, library: Library) -> object:
    """A game keeps the cards that it was dealt from. A lobby shows those that it would get now."""
    if table.match:
        return table.match.game.catalog
    if table.card_set is None:
        return await asyncio.to_thread(shipped_catalog, table.title.id)
    try:
        chosen = await library.open(table.card_set.id)
    except NotFoundError:
        raise NotNowError(f"“{table.card_set.name}” has been deleted. Pick other cards.") from None
    document = await library.document(chosen.publications[0].revision)
    return await asyncio.to_thread(lambda: table.title.with_pinned_cards(document).catalog)
