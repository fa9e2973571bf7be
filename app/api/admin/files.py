"""Exporting a set, and importing a file over its draft."""

import asyncio
import hashlib
import re
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response, UploadFile
from fastapi.responses import JSONResponse

from app.api.admin.dependencies import DraftDep, LibraryDep
from app.api.admin.errors import status_of
from app.api.pages.templating import page
from app.cardsets.diff import differences
from app.cardsets.errors import NotFoundError, StaleError, WorkshopError
from app.cardsets.formats import (
    FORMATS,
    LARGEST_FILE,
    CardFileError,
    json_schema,
    read_cards,
    write_cards,
)

router = APIRouter(prefix="/admin/sets/{set_id}")


@router.get("/files")
async def show_files(request: Request, draft: DraftDep) -> Response:
    return page(
        request,
        "admin/files.html",
        draft=draft,
        is_whole=await asyncio.to_thread(draft.is_whole),
        endings=FORMATS,
        largest=LARGEST_FILE,
    )


@router.get("/schema.json")
async def show_schema(draft: DraftDep) -> Response:
    return JSONResponse(json_schema(draft.title))


@router.get("/export.{ending}")
async def export(
    library: LibraryDep, draft: DraftDep, ending: str, revision: int | None = None
) -> Response:
    if ending not in FORMATS:
        raise NotFoundError(f"A set can be exported as: {', '.join(FORMATS)}.")
    cards, name = list(draft.cards), "-".join(re.findall("[a-z0-9]+", draft.name.lower()))
    if revision is not None:
        cards = await library.cards_in(draft.title, draft.publication(revision).revision)
    filename = f"{name or 'cards'}{f'-{revision}' if revision else ''}.{ending}"
    return Response(
        await asyncio.to_thread(write_cards, draft.title, cards, ending),
        headers={"Content-Disposition": f'attachment; filename="{filename}"'},
        media_type=FORMATS[ending],
    )


@router.post("/import")
async def import_file(
    request: Request,
    library: LibraryDep,
    draft: DraftDep,
    file: UploadFile,
    previewed: Annotated[str, Form()] = "",
) -> Response:
    """The file is sent twice: to be previewed, and then with the preview's mark to be applied."""
    draft.require_own()
    rules, data = draft.title.cards, await file.read()
    mark = f"{draft.edition}:{hashlib.sha256(data).hexdigest()}"
    try:
        cards = await asyncio.to_thread(read_cards, draft.title, data, file.filename or "The file")
    except CardFileError as error:
        return page(request, "admin/import_refused.html", 422, lines=error.lines)
    problem: WorkshopError | None = None
    try:
        if previewed == mark:
            await library.edit(draft.id, lambda newest: newest.replaced_by(cards, draft.edition))
        elif previewed:
            raise StaleError("The draft or the file has changed since the preview. Look again.")
    except WorkshopError as error:
        problem = error
    return page(
        request,
        "admin/import_outcome.html",
        status_of(problem) if problem else 200,
        draft=draft,
        changes=await asyncio.to_thread(differences, rules, draft.cards, cards),
        is_same=draft.in_document_order() == cards,
        faults=await asyncio.to_thread(replace(draft, cards=tuple(cards)).faults),
        is_done=previewed and not problem,
        mark=mark,
        problem=problem,
    )
