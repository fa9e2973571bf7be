"""The page on which one card is edited. Its script draws the card from the card's schema."""

import asyncio
import json
from functools import cache, partial
from typing import Any

from fastapi import APIRouter, Request, Response
from markupsafe import Markup
from pydantic import BaseModel

from app.api.admin.board import board
from app.api.admin.dependencies import BoxDep, DraftDep, KindDep
from app.api.admin.pictures import picture_choices
from app.api.dependencies import services
from app.api.pages.templating import page
from app.cardsets.cards import Card
from app.cardsets.drafts import Draft
from app.engine.card_kinds import CardKind
from app.store.proposal_queries import Proposal

router = APIRouter(prefix="/admin/sets/{set_id}/cards/{kind}")


@router.get("")
async def new_card(
    request: Request,
    draft: DraftDep,
    box: BoxDep,
    kind: KindDep,
    like: str = "",
    parent: str = "",
    proposal: str = "",
) -> Response:
    draft.require_own()
    original = draft.find((kind.id, like))
    is_gone = bool(like) and original is None
    idea = await services(request).tray.find(proposal) if proposal else None
    editor = partial(_editor, original=original, parent=parent, is_gone=is_gone, idea=idea)
    return await asyncio.to_thread(editor, request, draft, box, kind)


@router.get("/{card_id}")
async def open_card(
    request: Request, draft: DraftDep, box: BoxDep, kind: KindDep, card_id: str
) -> Response:
    """A card that has gone still gets an editor, in which work kept for it can be saved anew."""
    key = (kind.id, card_id)
    card = draft.card(key) if draft.is_shipped else draft.find(key)
    return await asyncio.to_thread(_editor, request, draft, box, kind, card, is_gone=card is None)


def _editor(
    request: Request,
    draft: Draft,
    box: Draft,
    kind: CardKind,
    card: Card | None = None,
    *,
    original: Card | None = None,
    parent: str = "",
    is_gone: bool = False,
    idea: Proposal | None = None,
) -> Response:
    rules = draft.title.cards
    fields = card.fields if card else original.fields if original else None
    return page(
        request,
        "admin/editor.html",
        404 if is_gone else 200,
        draft=draft,
        kind=kind,
        card=card,
        original=original,
        parent=draft.find((kind.parent or "", parent)),
        is_gone=is_gone,
        idea=idea,
        is_saved="saved" in request.query_params,
        board=Markup(board(request, draft, box, kind, card)),
        faults=draft.faults(),
        pictures=json.dumps(picture_choices(request, draft)),
        # Not Jinja's tojson, which would sort the fields.
        start=json.dumps(
            {
                "schema": _schema(kind.model),
                "fields": fields,
                "idea": idea and {"name": idea.name, "wording": idea.text},
                "kind": kind.name.capitalize(),
                "starters": {} if fields else rules.starters.get(kind.id, {}),
                "cards": _names_by_kind(draft, but=card),
            }
        ),
    )


def _names_by_kind(draft: Draft, but: Card | None) -> dict[str, dict[str, str]]:
    """What a field that refers to another card can choose from."""
    rules = draft.title.cards
    others = [card for card in draft.cards if card is not but]
    return {
        kind.id: {card.id: draft.name_of(card) for card in others if card.kind == kind.id}
        for kind in rules.kinds
    }


@cache
def _schema(model: type[BaseModel]) -> dict[str, Any]:
    return model.model_json_schema()
