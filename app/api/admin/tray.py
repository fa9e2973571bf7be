"""The cards that guests have proposed."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from app.api.admin.dependencies import LibraryDep
from app.api.dependencies import services
from app.api.pages.templating import page, redirect

router = APIRouter(prefix="/admin/tray")


@router.get("")
async def show_tray(request: Request, library: LibraryDep) -> Response:
    proposals, sets = await services(request).tray.all(), await library.sets()
    return page(request, "admin/tray.html", proposals=proposals, sets=sets, titles=library.titles)


@router.post("/discard")
async def discard(request: Request, proposal: Annotated[str, Form()]) -> Response:
    await services(request).tray.remove(proposal)
    return redirect(request, "/admin/tray")
