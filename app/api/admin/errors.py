"""The workshop's refusals, as pages."""

import logging
from collections.abc import AsyncIterator

from fastapi import Depends, FastAPI, Request, Response

from app.api import errors as api_errors
from app.api.admin.login import LoggedOutError, ask_to_log_in
from app.api.pages.errors import error_page
from app.api.pages.templating import page
from app.cardsets.errors import NotFoundError, StaleError, UnreadableSetError, WorkshopError
from app.engine.game import BadCardsError
from app.store.store import StoreError, UnsureError
from app.tables.errors import TableError

logger = logging.getLogger(__name__)


class _AdminTableError(Exception):
    def __init__(self, error: TableError) -> None:
        super().__init__(str(error))
        self.status = api_errors.status_of(error)


async def _wrap_table_errors() -> AsyncIterator[None]:
    try:
        yield
    except TableError as error:
        raise _AdminTableError(error) from error


OWN_ERROR_PAGE = Depends(_wrap_table_errors)
"""For routes about tables, where the players' error page would lead away from the workshop."""


def status_of(error: WorkshopError) -> int:
    return {NotFoundError: 404, StaleError: 409}.get(type(error), 422)


def answer_workshop_errors(app: FastAPI) -> None:
    @app.exception_handler(LoggedOutError)
    async def logged_out(request: Request, _error: LoggedOutError) -> Response:
        return ask_to_log_in(request)

    @app.exception_handler(WorkshopError)
    async def refused(request: Request, error: WorkshopError) -> Response:
        return page(request, "admin/refusal.html", status_of(error), reason=str(error), faults=())

    @app.exception_handler(_AdminTableError)
    async def table_refused(request: Request, error: _AdminTableError) -> Response:
        response = page(request, "admin/table_refusal.html", error.status, reason=str(error))
        response.headers.update(api_errors.STATUS_HEADERS.get(error.status, {}))
        return response

    @app.exception_handler(UnreadableSetError)
    async def unreadable(request: Request, error: UnreadableSetError) -> Response:
        return page(request, "admin/unreadable.html", 422, reason=str(error), set_id=error.set_id)

    @app.exception_handler(BadCardsError)
    async def unplayable(request: Request, error: BadCardsError) -> Response:
        reason = "The set has faults that must be put right first."
        return page(request, "admin/refusal.html", 422, reason=reason, faults=error.faults)

    @app.exception_handler(StoreError)
    async def unavailable(request: Request, error: StoreError) -> Response:
        logger.error("The database failed: %s", error)
        reason = "The server can't use its database just now, so nothing changed. Try again."
        if isinstance(error, UnsureError):
            reason = "The database didn't answer, so that may or may not be done. Look again."
        return error_page(request, 503, reason)
