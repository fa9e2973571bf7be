"""What the card editor's script asks for: previews and saves. Both answer in JSON."""

import asyncio
from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import JSONResponse
from msgspec import structs
from pydantic import BaseModel

from app.api.admin.board import board
from app.api.admin.dependencies import BoxDep, DraftDep, KindDep, LibraryDep
from app.api.dependencies import services
from app.api.pages.templating import redirect, render_template, root_path
from app.api.pages.titles import shipped_game
from app.cardsets.bench import dissolved
from app.cardsets.cards import face_of, names_in
from app.cardsets.diff import differences
from app.cardsets.drafts import Draft
from app.cardsets.edits import Edit, read_card
from app.cardsets.errors import StaleError
from app.cardsets.fault_words import problem_in_form_words
from app.cardsets.strength import estimate
from app.engine.card_kinds import CardKind, Fault
from app.engine.game import BadCardsError
from app.printable import printable

router = APIRouter(prefix="/admin/sets/{set_id}")
MAX_FAULTS = 100


class EditForm(BaseModel):
    """An `Edit`, with its card as JSON text."""

    card: str = ""
    was: str = ""
    stamp: str = ""
    parent: str = ""
    like: str = ""
    proposal: str = ""
    """The one in the tray that the card was made from."""

    def read(self, draft: Draft, kind: CardKind) -> Edit:
        card = read_card(draft.title.cards, kind, self.card)
        if not self.was:
            card = draft.with_free_id(card)
        return Edit(kind, card, self.was, self.stamp, self.parent, self.like)


# Not async, so that a large card is checked off the event loop.
@router.post("/previews/{kind}")
def preview(
    request: Request, draft: DraftDep, box: BoxDep, kind: KindDep, form: Annotated[EditForm, Form()]
) -> Response:
    try:
        draft, card = form.read(draft, kind).imagined_in(draft)
    except BadCardsError as error:
        return JSONResponse({"preview": None, "faults": _listed(kind, error.faults)})
    shipped = shipped_game(draft.title.id)
    html = render_template(
        request,
        "admin/preview.html",
        draft=draft,
        shipped=shipped.catalog,
        card_kind=kind,
        is_benched=card.id in draft.benched,
        face=face_of(draft.title.cards, card, names_in(draft.cards)),
        estimate=estimate(draft, card, box, shipped),
    )
    drawn = board(request, draft, box, kind, card)
    return JSONResponse({"preview": html, "board": drawn, "faults": []})


@router.post("/cards/{kind}")
async def save(
    request: Request,
    library: LibraryDep,
    draft: DraftDep,
    kind: KindDep,
    form: Annotated[EditForm, Form()],
) -> Response:
    try:
        edit = await asyncio.to_thread(form.read, draft, kind)
        await library.edit(draft.id, edit.applied_to)
    except BadCardsError as error:
        return JSONResponse({"faults": _listed(kind, error.faults)}, 422)
    except StaleError as error:
        return _conflict(request, await library.open(draft.id), edit, str(error))
    if form.proposal:
        await services(request).tray.remove(form.proposal)
    path = f"/admin/sets/{draft.id}/cards/{kind.id}/{edit.card.id}"
    return JSONResponse({"saved": root_path(request) + path})


@router.post("/cards/{kind}/{card_id}/remove")
async def remove(
    request: Request,
    library: LibraryDep,
    set_id: str,
    kind: KindDep,
    card_id: str,
    stamp: Annotated[str, Form()],
    with_inside: Annotated[bool, Form()] = False,
) -> Response:
    removal = Draft.without if with_inside else dissolved
    await library.edit(set_id, lambda draft: removal(draft, (kind.id, card_id), stamp))
    return redirect(request, f"/admin/sets/{set_id}")


def _listed(kind: CardKind, faults: Sequence[Fault]) -> list[dict[str, str]]:
    return [
        {
            "field": printable(fault.field),
            "problem": printable(problem_in_form_words(kind.model, fault.problem)),
        }
        for fault in faults[:MAX_FAULTS]
    ]


def _conflict(request: Request, draft: Draft, edit: Edit, reason: str) -> Response:
    theirs, changes = draft.find((edit.kind.id, edit.was)), None
    if theirs:
        mine = structs.replace(edit.card, parent=theirs.parent)
        rest = [card for card in draft.cards if card is not theirs]
        changes = differences(draft.title.cards, [*rest, theirs], [*rest, mine])
    html = render_template(
        request, "admin/conflict.html", reason=reason, theirs=theirs, changes=changes
    )
    return JSONResponse({"conflict": html}, 409)
