"""A table at which to try one card."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Response

from app.api.admin.dependencies import DraftDep
from app.api.dependencies import TablesDep, limit_new_tables
from app.api.pages.browser import BrowserDep
from app.api.pages.templating import redirect
from app.cardsets.cards import face_of
from app.cardsets.errors import WorkshopError
from app.screens.paths import seat_path
from app.tables.sandbox import Tryout

router = APIRouter(prefix="/admin")


async def _wanted(
    draft: DraftDep, kind: str, card_id: str, tryout: Annotated[str, Form()] = ""
) -> Tryout:
    card = draft.card((kind, card_id))
    face = face_of(draft.title.cards, card)
    if tryout not in face.tryouts:
        offered = " or ".join(f"“{label}”" for label in face.tryouts.values())
        raise WorkshopError(f"As it is saved, {face.name} can't be tried that way. Use {offered}.")
    cards = await asyncio.to_thread(draft.playable)
    return Tryout(draft.title, draft.name, cards, card.key, face.name, tryout)


@router.post("/sets/{set_id}/cards/{kind}/{card_id}/play", dependencies=[Depends(limit_new_tables)])
async def play_card(
    browser: BrowserDep, tables: TablesDep, wanted: Annotated[Tryout, Depends(_wanted)]
) -> Response:
    ticket = await tables.create_sandbox(wanted, browser.secret)
    path = seat_path(ticket.code, ticket.player_id)
    return browser.remembered(redirect(browser.connection, path))
