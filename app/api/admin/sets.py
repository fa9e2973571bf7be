"""The list of card sets, and copying, renaming and deleting one."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from app.api.admin.dependencies import DraftDep, LibraryDep
from app.api.admin.errors import status_of
from app.api.pages.templating import page, redirect
from app.cardsets.drafts import Draft
from app.cardsets.errors import WorkshopError
from app.cardsets.library import MAX_NAME_LENGTH

router = APIRouter(prefix="/admin")
Name = Annotated[str, Form()]


@router.get("")
async def list_sets(request: Request, library: LibraryDep) -> Response:
    return page(
        request,
        "admin/sets.html",
        shipped=[await library.open(game) for game in library.titles],
        sets=await library.sets(),
        longest=MAX_NAME_LENGTH,
    )


@router.get("/sets/{set_id}/settings")
async def show_settings(request: Request, draft: DraftDep) -> Response:
    return _settings_page(request, draft)


@router.post("/sets/{set_id}/copy")
async def copy(request: Request, library: LibraryDep, draft: DraftDep, name: Name = "") -> Response:
    try:
        return redirect(request, f"/admin/sets/{await library.copy(draft, name)}")
    except WorkshopError as error:
        return _settings_page(request, draft, "copy", name, error)


@router.post("/sets/{set_id}/rename")
async def rename(
    request: Request, library: LibraryDep, draft: DraftDep, name: Name = ""
) -> Response:
    try:
        await library.rename(draft, name)
    except WorkshopError as error:
        return _settings_page(request, draft, "rename", name, error)
    return redirect(request, f"/admin/sets/{draft.id}/settings")


@router.post("/sets/{set_id}/delete")
async def delete(
    request: Request, library: LibraryDep, draft: DraftDep, name: Name = ""
) -> Response:
    if name.strip().casefold() != draft.name.casefold():
        refusal = WorkshopError("That isn't this set's name, so nothing was deleted.")
        return _settings_page(request, draft, "delete", name, refusal)
    await library.delete(draft)
    return redirect(request, "/admin")


@router.post("/sets/{set_id}/delete-unreadable")
async def delete_unreadable(request: Request, library: LibraryDep, set_id: str) -> Response:
    await library.delete_unreadable(set_id)
    return redirect(request, "/admin")


def _settings_page(
    request: Request,
    draft: Draft,
    form: str = "",
    typed: str = "",
    problem: WorkshopError | None = None,
) -> Response:
    return page(
        request,
        "admin/settings.html",
        status_of(problem) if problem else 200,
        draft=draft,
        refused=form,
        typed=typed,
        problem=problem,
        longest=MAX_NAME_LENGTH,
    )
