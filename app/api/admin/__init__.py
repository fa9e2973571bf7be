"""The workshop at ``/admin``. It knows no game, and all but its log-in page needs a log-in."""

from fastapi import APIRouter, Depends, FastAPI

from app.api.admin import (
    backup,
    bench,
    card_edits,
    card_list,
    editor,
    files,
    lab,
    login,
    pictures,
    printing,
    revisions,
    sandbox,
    sets,
    tables,
    tray,
)
from app.api.admin.errors import answer_workshop_errors


def install(app: FastAPI) -> None:
    protected = APIRouter(dependencies=[Depends(login.require_admin)])
    cards = (card_list, editor, pictures, bench, sandbox)
    for module in (sets, *cards, lab, revisions, files, printing, tables, tray, backup):
        protected.include_router(module.router)
    protected.include_router(card_edits.router, dependencies=[Depends(pictures.keep_those_edited)])
    for router in (login.router, protected):
        app.include_router(router, include_in_schema=False)
    answer_workshop_errors(app)
