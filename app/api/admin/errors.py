"""The workshop's refusals, as pages."""

import logging

from fastapi import FastAPI, Request, Response

from app.api.admin.login import LoggedOutError, ask_to_log_in
from app.api.pages.errors import error_page
from app.api.pages.templating import page
from app.cardsets.errors import NotFoundError, StaleError, UnreadableSetError, WorkshopError
from app.engine.game import BadCardsError
from app.store.store import StoreError, UnsureError

logger = logging.getLogger(__name__)


def status_of(error: WorkshopError) -> int:
    return {NotFoundError: 404, StaleError: 409}.get(type(error), 422)


def answer_workshop_errors(app: FastAPI) -> None:
    @app.exception_handler(LoggedOutError)
    async def logged_out(request: Request, _error: LoggedOutError) -> Response:
        return ask_to_log_in(request)

    @app.exception_handler(WorkshopError)
    async def refused(request: Request, error: WorkshopError) -> Response:
        return page(request, "admin/refusal.html", status_of(error), reason=str(error))

    @app.exception_handler(UnreadableSetError)
    async def unreadable(request: Request, error: UnreadableSetError) -> Response:
        return page(request, "admin/unreadable.html", 422, reason=str(error), set_id=error.set_id)

    @app.exception_handler(BadCardsError)
    async def unplayable(request: Request, error: BadCardsError) -> Response:
        reason = "These faults must be put right first."
        return page(request, "admin/refusal.html", 422, reason=reason, faults=error.faults)

    @app.exception_handler(StoreError)
    async def unavailable(request: Request, error: StoreError) -> Response:
        logger.error("The database failed: %s", error)
        reason = "The server can't use its database just now, so nothing changed. Try again."
        if isinstance(error, UnsureError):
            reason = "The database didn't answer, so that may or may not be done. Look again."
        return error_page(request, 503, reason)
