"""Exporting a set, and importing a file over its draft."""

import asyncio
import hashlib
import re
import unicodedata
from dataclasses import replace
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Form, Request, Response, UploadFile
from fastapi.responses import JSONResponse

from app.api.admin.dependencies import DraftDep, LibraryDep, PicturesDep
from app.api.admin.errors import status_of
from app.api.pages.templating import page
from app.cardsets.cards import face_of
from app.cardsets.diff import differences
from app.cardsets.errors import NotFoundError, StaleError, WorkshopError
from app.cardsets.formats import (
    FORMATS,
    MAX_FILE_BYTES,
    CardFileError,
    json_schema,
    read_file,
    write_cards,
)
from app.cardsets.formats.encoding import ENCODINGS
from app.cardsets.formats.limits import MAX_BUNDLE_BYTES
from app.cardsets.pictures import lacking_pictures, uploads_on

router = APIRouter(prefix="/admin/sets/{set_id}")


@router.get("/files")
async def show_files(request: Request, draft: DraftDep) -> Response:
    return page(
        request,
        "admin/files.html",
        draft=draft,
        is_whole=await asyncio.to_thread(draft.is_whole),
        largest=MAX_FILE_BYTES,
        largest_bundle=MAX_BUNDLE_BYTES,
    )


@router.get("/schema.json")
async def show_schema(draft: DraftDep) -> Response:
    return JSONResponse(json_schema(draft.title))


@router.get("/export.{ending}")
async def export(
    library: LibraryDep,
    pictures: PicturesDep,
    draft: DraftDep,
    ending: str,
    revision: int | None = None,
) -> Response:
    if ending not in FORMATS:
        raise NotFoundError(f"A set can be exported as: {', '.join(FORMATS)}.")
    cards = list(draft.cards)
    if revision is not None:
        cards = await library.cards_in(draft.title, draft.publication(revision).revision)
    webps = await pictures.load(uploads_on(cards)) if ending == "zip" else {}
    suffix = f"-{revision}.{ending}" if revision else f".{ending}"
    return Response(
        await asyncio.to_thread(write_cards, draft.title, cards, ending, webps),
        headers={"Content-Disposition": _attachment(draft.name, suffix)},
        media_type=FORMATS[ending],
    )


@router.post("/import")
async def import_file(
    request: Request,
    library: LibraryDep,
    pictures: PicturesDep,
    draft: DraftDep,
    file: UploadFile,
    previewed: Annotated[str, Form()] = "",
    encoding: Annotated[str, Form()] = "",
) -> Response:
    """The file is sent to be previewed, and then again with the preview's mark to be applied.

    If it isn't UTF-8, the admin is first asked for its encoding, which the mark then carries.
    """
    draft.require_own()
    encoding = encoding or previewed.rpartition(":")[2]
    encoding = encoding if encoding in ENCODINGS else ""
    rules, data, name = draft.title.cards, await file.read(), file.filename or "The file"
    mark = f"{draft.edition}:{hashlib.sha256(data).hexdigest()}:{encoding}"
    try:
        found = await asyncio.to_thread(
            read_file, library.titles, draft.title, data, name, encoding
        )
    except CardFileError as error:
        if error.readings:
            return page(request, "admin/import_encoding.html", readings=error.readings)
        return page(request, "admin/import_refused.html", 422, lines=error.lines)
    cards = found.cards
    stored = await pictures.keep(uploads_on(cards))
    arriving = found.pictures.keys() - stored
    lacking = lacking_pictures(cards, stored | arriving)
    is_same = draft.in_document_order() == cards and not arriving
    problem: WorkshopError | None = None
    try:
        if previewed == mark:
            await pictures.add(found.pictures.values())
            await library.edit(draft.id, lambda newest: newest.replaced_by(cards, draft.edition))
        elif previewed and not is_same:  # A repeat finds its work done.
            raise StaleError("The draft or the file has changed since the preview. Look again.")
    except WorkshopError as error:
        problem = error
    return page(
        request,
        "admin/import_outcome.html",
        status_of(problem) if problem else 200,
        draft=draft,
        changes=await asyncio.to_thread(differences, rules, draft.cards, cards),
        is_same=is_same,
        language=ENCODINGS.get(encoding),
        ignored=found.ignored,
        arriving=len(arriving),
        lacking=[face_of(rules, card).name for card in lacking],
        faults=await asyncio.to_thread(replace(draft, cards=tuple(cards)).publishing_faults),
        is_done=previewed and not problem,
        mark=mark,
        problem=problem,
    )


def _attachment(name: str, suffix: str) -> str:
    """Name a download in the set's own letters, and in ASCII for clients that know no better."""
    letters = (char if unicodedata.category(char)[0] in "LMN" else " " for char in name.lower())
    stem = "-".join("".join(letters).split()) or "cards"
    plain = unicodedata.normalize("NFKD", stem.casefold()).encode("ascii", "ignore").decode()
    plain = "-".join(re.findall("[a-z0-9]+", plain)) or "cards"
    return f"attachment; filename=\"{plain}{suffix}\"; filename*=UTF-8''{quote(stem)}{suffix}"
