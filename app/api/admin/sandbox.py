"""A table at which to try one card."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Response

from app.api.admin.card_edits import EditForm
from app.api.admin.dependencies import BoxDep, DraftDep, KindDep
from app.api.dependencies import TablesDep, limit_new_tables
from app.api.pages.browser import BrowserDep
from app.api.pages.templating import redirect
from app.cardsets.cards import document_of, face_of
from app.cardsets.errors import WorkshopError
from app.cardsets.tryouts import among_its_own
from app.engine.game import BadCardsError
from app.screens.paths import seat_path
from app.tables.sandbox import Tryout

router = APIRouter(prefix="/admin")


class TryoutForm(EditForm):
    tryout: str = ""


def _wanted(
    draft: DraftDep, box: BoxDep, kind: KindDep, form: Annotated[TryoutForm, Form()]
) -> Tryout:
    """The card is tried as it stands in the editor, saved or not."""
    rules = draft.title.cards
    try:
        draft, card = form.read(draft, kind).imagined_in(draft)
    except BadCardsError:
        raise WorkshopError("The card isn't finished. The editor shows what it needs.") from None
    face = face_of(rules, card)
    if form.tryout not in face.tryouts:
        offered = " or ".join(f"“{label}”" for label in face.tryouts.values())
        raise WorkshopError(f"{face.name} can't be tried that way. Use {offered}.")
    staged = among_its_own(draft, card, box)
    document = document_of(rules, staged.cards)
    return Tryout(draft.title, draft.name, document, staged.key, face.name, form.tryout)


@router.post("/sets/{set_id}/tryouts/{kind}", dependencies=[Depends(limit_new_tables)])
async def play_card(
    browser: BrowserDep, tables: TablesDep, wanted: Annotated[Tryout, Depends(_wanted)]
) -> Response:
    ticket = await tables.create_sandbox(wanted, browser.secret)
    path = seat_path(ticket.code, ticket.player_id)
    return browser.remembered(redirect(browser.connection, path))
