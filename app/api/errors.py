"""The HTTP status of each refusal, and its JSON form."""

import json

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError

from app.api.guards.limits import GuardError
from app.api.rate_limits import WINDOW_SECONDS
from app.tables import errors

_STATUS: dict[type, int] = {
    errors.UnknownSeatError: 401,
    errors.NotHostError: 403,
    errors.NotSeatedError: 403,
    errors.MutedError: 403,
    errors.NoSuchTableError: 404,
    errors.NotNowError: 409,
    errors.BadInputError: 422,
    errors.RulesBugError: 500,
    errors.UnavailableError: 503,
}
STATUS_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    408: {"Connection": "close"},
    429: {"Retry-After": str(WINDOW_SECONDS)},
}


def status_of(error: errors.TableError) -> int:
    if isinstance(error, GuardError):
        return error.status
    return next(_STATUS[kind] for kind in type(error).__mro__ if kind in _STATUS)


def json_refusal(key: str | None, error: errors.TableError) -> str:
    """A refusal on the JSON socket."""
    return json.dumps({"key": key, "detail": str(error)})


def json_error(status: int, detail: str) -> Response:
    # Escaped to ASCII, because a detail may quote a field name that is not valid Unicode.
    body = json.dumps({"detail": detail})
    return Response(body, status, STATUS_HEADERS.get(status), "application/json")


def answer_errors_in_json(api: FastAPI) -> None:
    """Give every error a `detail` that is one readable string."""

    @api.exception_handler(errors.TableError)
    async def refused(_request: Request, error: errors.TableError) -> Response:
        return json_error(status_of(error), str(error))

    @api.exception_handler(RequestValidationError)
    async def malformed(_request: Request, error: RequestValidationError) -> Response:
        faults = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
        return json_error(422, f"That request can't be read. {'; '.join(faults)}.")

    @api.exception_handler(Exception)
    async def crashed(_request: Request, _error: Exception) -> Response:
        return json_error(500, "Something went wrong on the server.")
