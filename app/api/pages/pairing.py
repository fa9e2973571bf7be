"""``/tv``: how a table gets onto a TV that has only a remote control, and perhaps no scripts."""

from fastapi import APIRouter, Request, Response
from starlette.requests import HTTPConnection

from app.api.dependencies import open_table, services
from app.api.errors import status_of
from app.api.pages.templating import page, redirect, render_template
from app.api.rate_limits import address_of
from app.screens.page import reply
from app.tables.errors import BadInputError, TableError

router = APIRouter(prefix="/tv")


@router.get("")
async def wait_for_table(request: Request, key: str = "") -> Response:
    """The page reloads itself. Its key is in its address, because a TV may keep no cookies."""
    pairings = services(request).pairings
    try:
        pairing = await pairings.check(key) if key else None
        if pairing is None:
            services(request).limits.tv_codes.spend(address_of(request.scope))
            return redirect(request, f"/tv?key={await pairings.open()}")
    except TableError as error:
        return page(request, "pairing/waiting.html", status_of(error), code=None, problem=error)
    if pairing.table_code:
        return redirect(request, f"/t/{pairing.table_code}/tv")
    return page(request, "pairing/waiting.html", code=pairing.code, problem=None)


@router.get("/table")
async def type_table_code(request: Request, code: str = "") -> Response:
    """A page of its own, so that no reload wipes what is being typed."""
    if not code:
        return page(request, "pairing/typing.html", typed="", problem=None)
    try:
        live = await open_table(request, code)
    except TableError as error:
        return page(request, "pairing/typing.html", status_of(error), typed=code, problem=error)
    return redirect(request, f"/t/{live.now.code}/tv")


async def send_to_tv(connection: HTTPConnection, typed_code: str, table_code: str) -> str:
    """Return the reply for the phone's sheet, which covers the page's own refusals."""
    problem = None
    try:
        await _send(connection, typed_code, table_code)
    except TableError as error:
        problem = error
    return reply("#tv-answer", render_template(connection, "pairing/answer.html", problem=problem))


async def _send(connection: HTTPConnection, typed_code: str, table_code: str) -> None:
    server, address = services(connection), address_of(connection.scope)
    server.limits.wrong_guesses.spend(address)  # Beforehand, or a whole burst would be tried.
    if not await server.pairings.send(typed_code, table_code):
        raise BadInputError("No TV is showing that code. Type the TV's own, not the table's.")
    server.limits.wrong_guesses.refund(address)
