"""The workshop at ``/admin``. It knows no game, and all of it but the log-in page is closed."""

from fastapi import APIRouter, Depends, FastAPI

from app.api.admin import card_list, files, login, revisions, sets
from app.api.admin.errors import answer_workshop_errors


def install(app: FastAPI) -> None:
    closed = APIRouter(dependencies=[Depends(login.require_admin)])
    for module in (sets, card_list, revisions, files):
        closed.include_router(module.router)
    for router in (login.router, closed):
        app.include_router(router, include_in_schema=False)
    answer_workshop_errors(app)
