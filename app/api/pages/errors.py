"""Errors as pages that say what happened and offer a way on."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from app.api.errors import STATUS_HEADERS, status_of
from app.api.pages.templating import page
from app.tables.errors import TableError

_UNREADABLE = "The server couldn't read that request."


def answer_errors_in_html(app: FastAPI) -> None:
    @app.exception_handler(TableError)
    async def refused(request: Request, error: TableError) -> Response:
        # The players' page would lead the admin away from the workshop.
        is_admin = request.scope["route"].path.startswith("/admin/tables")
        template = "admin/refusal.html" if is_admin else "error.html"
        return error_page(request, status_of(error), str(error), template)

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        reason = _UNREADABLE if error.status_code == 400 else "There is no such page here."
        response = error_page(request, error.status_code, reason)
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, _error: RequestValidationError) -> Response:
        return error_page(request, 422, _UNREADABLE)

    @app.exception_handler(Exception)
    async def crashed(request: Request, _error: Exception) -> Response:
        return error_page(request, 500, "Something went wrong on the server. Your game is saved.")


def error_page(
    request: Request, status: int, reason: str, template: str = "error.html"
) -> Response:
    missing = status == 404
    code = None if missing else request.path_params.get("code")
    response = page(request, template, status, missing=missing, reason=reason, code=code)
    response.headers.update(STATUS_HEADERS.get(status, {}))
    return response
