"""A set's cards, to search and filter."""

import asyncio

from fastapi import APIRouter, Request, Response

from app.api.admin.dependencies import DraftDep
from app.api.pages.templating import page
from app.api.pages.titles import shipped_catalog
from app.cardsets.search import search

router = APIRouter(prefix="/admin/sets/{set_id}")
PAGE_LENGTH = 150


@router.get("")
async def list_cards(
    request: Request, draft: DraftDep, q: str = "", kind: str = "", start: int = 0
) -> Response:
    found, start = await asyncio.to_thread(search, draft, q, kind), max(start, 0)
    return page(
        request,
        "admin/cards.html",
        draft=draft,
        shipped=await asyncio.to_thread(shipped_catalog, draft.title.id),
        faults=await asyncio.to_thread(draft.publishing_faults),
        found=found[start : start + PAGE_LENGTH],
        total=len(found),
        query={"q": q, "kind": kind},
        start=start,
    )
