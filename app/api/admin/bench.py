"""Getting cards off the bench and into play, and from one place to another."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from app.api.admin.dependencies import BoxDep, DraftDep, KindDep, LibraryDep
from app.api.pages.templating import page, redirect
from app.api.pages.titles import shipped_catalog
from app.cardsets.bench import gathered
from app.cardsets.cards import extras_in, face_of
from app.cardsets.errors import NotFoundError
from app.cardsets.places import moved, places

router = APIRouter(prefix="/admin/sets/{set_id}")


@router.get("/cards/{kind}/{card_id}/place")
def show_places(request: Request, draft: DraftDep, kind: KindDep, card_id: str) -> Response:
    draft.require_own()
    rules, card = draft.title.cards, draft.card((kind.id, card_id))
    if kind.parent is None:
        raise NotFoundError("Such a card doesn't lie in another.")
    return page(
        request,
        "admin/place.html",
        draft=draft,
        shipped=shipped_catalog(draft.title.id),
        card=card,
        card_kind=kind,
        places=places(draft, kind),
        extras={extra.id for extra in extras_in(rules, draft.cards)},
        face_of=partial(face_of, rules),
    )


@router.post("/cards/{kind}/{card_id}/place")
async def move(
    request: Request,
    library: LibraryDep,
    set_id: str,
    kind: KindDep,
    card_id: str,
    place: Annotated[str, Form()] = "",
) -> Response:
    await library.edit(set_id, lambda draft: moved(draft, (kind.id, card_id), place))
    return redirect(request, f"/admin/sets/{set_id}?placed={card_id}")


@router.post("/bench/{kind}")
async def gather(
    request: Request,
    library: LibraryDep,
    set_id: str,
    box: BoxDep,
    kind: KindDep,
    name: Annotated[str, Form()] = "",
    card: Annotated[list[str] | None, Form()] = None,
) -> Response:
    ids = card or []
    await library.edit(set_id, lambda draft: gathered(draft, box, kind, name, ids))
    draft = await library.open(set_id)
    made = next((each.parent for each in draft.cards if each.id in ids), "")
    return redirect(request, f"/admin/sets/{set_id}?placed={made}")
