"""Publishing a draft, and going back to an earlier revision."""

import asyncio
from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from app.api.admin.dependencies import DraftDep, LibraryDep
from app.api.admin.errors import status_of
from app.api.pages.templating import page, redirect
from app.cardsets.bench import with_bench_of
from app.cardsets.cards import Card
from app.cardsets.diff import differences
from app.cardsets.drafts import Draft
from app.cardsets.errors import WorkshopError
from app.cardsets.lab.trial import check_bots_finish
from app.cardsets.library import MAX_NOTE_LENGTH, Library, read_note
from app.engine.game import BadCardsError

router = APIRouter(prefix="/admin/sets/{set_id}")
Edition = Annotated[int, Form()]


@router.get("/publish")
async def show_publishing(request: Request, library: LibraryDep, draft: DraftDep) -> Response:
    draft.require_own()
    return await _publishing_page(request, library, draft)


@router.post("/publish")
async def publish(
    request: Request,
    library: LibraryDep,
    draft: DraftDep,
    edition: Edition,
    note: Annotated[str, Form()] = "",
) -> Response:
    draft.require_own()
    try:
        draft.require_edition(edition)
        read_note(note)  # Before the bots, who take a while.
        if _is_published(draft, await library.parent_cards(draft)):
            raise WorkshopError("These cards have been published already.")
        document = await asyncio.to_thread(draft.publishable)
        await check_bots_finish(draft.title, document)
        await library.publish(draft, document, note)
    except BadCardsError:
        refusal = WorkshopError("The set has faults, so it wasn't published.")
        return await _publishing_page(request, library, draft, note, refusal)
    except WorkshopError as error:
        return await _publishing_page(request, library, draft, note, error)
    return redirect(request, f"/admin/sets/{draft.id}/publish")


@router.get("/revisions/{number}")
async def show_revision(
    request: Request, library: LibraryDep, draft: DraftDep, number: int
) -> Response:
    publication, title = draft.publication(number), draft.title
    cards = await library.cards_in(title, publication.revision)
    before: Sequence[Card] = (await library.open(title.id)).cards
    if number > 1:
        before = await library.cards_in(title, draft.publication(number - 1).revision)
    return page(
        request,
        "admin/revision.html",
        draft=draft,
        publication=publication,
        changes=await asyncio.to_thread(differences, title.cards, before, cards),
        to_the_draft=await asyncio.to_thread(
            differences, title.cards, draft.cards, with_bench_of(draft, cards)
        ),
    )


@router.post("/revisions/{number}/roll-back")
async def roll_back(
    request: Request, library: LibraryDep, draft: DraftDep, number: int
) -> Response:
    revision = draft.publication(number).revision
    if revision != draft.parent:
        await library.publish(draft, await library.document(revision), f"Back to revision {number}")
    return redirect(request, f"/admin/sets/{draft.id}/publish")


@router.post("/revisions/{number}/reopen")
async def reopen(
    request: Request, library: LibraryDep, draft: DraftDep, number: int, edition: Edition
) -> Response:
    cards = await library.cards_in(draft.title, draft.publication(number).revision)
    await library.edit(
        draft.id, lambda newest: newest.replaced_by(with_bench_of(newest, cards), edition)
    )
    return redirect(request, f"/admin/sets/{draft.id}")


def _is_published(draft: Draft, parent: list[Card]) -> bool:
    return bool(draft.publications) and draft.dealt() == parent


async def _publishing_page(
    request: Request,
    library: Library,
    draft: Draft,
    note: str = "",
    problem: WorkshopError | None = None,
) -> Response:
    parent = await library.parent_cards(draft)
    return page(
        request,
        "admin/publish.html",
        status_of(problem) if problem else 200,
        draft=draft,
        faults=await asyncio.to_thread(draft.publishing_faults),
        changes=await asyncio.to_thread(differences, draft.title.cards, parent, draft.dealt()),
        is_published=_is_published(draft, parent),
        note=note,
        longest=MAX_NOTE_LENGTH,
        problem=problem,
    )
