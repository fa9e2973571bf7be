"""A table's pages: joining it, playing at it and watching it."""

from contextlib import suppress
from functools import reduce
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import HTMLResponse
from starlette.requests import HTTPConnection

from app.api.dependencies import COSTLY, PresentDep, TableDep, TablesDep
from app.api.errors import status_of
from app.api.pages.browser import Browser, BrowserDep
from app.api.pages.display import Display
from app.api.pages.naming import NameForm, suggest_nickname
from app.api.pages.templating import page, redirect
from app.screens.paths import seat_path
from app.screens.seating import seats_to_ask_for
from app.store.records import Player
from app.tables.errors import (
    BadInputError,
    NotNowError,
    TableError,
    UnknownSeatError,
)
from app.tables.live import LiveTable
from app.tables.next_game import id_in_rematch
from app.tables.table import FINISHED, Table

router = APIRouter(prefix="/t/{code}")


class JoinForm(NameForm):
    wants_seat: bool = True


@router.get("")
async def play(
    browser: BrowserDep, tables: TablesDep, live: TableDep, player: str | None = None, key: str = ""
) -> Response:
    if later := await tables.onward(live):
        query = dict(browser.connection.query_params)
        if player:
            query["player"] = reduce(id_in_rematch, later, player)
        return redirect(
            browser.connection, f"/t/{later[-1]}{'?' if query else ''}{urlencode(query)}"
        )
    if seated := browser.player(live.now, player):
        return _live_page(browser.connection, live, seated)
    held = live.now.held_by(browser.secret) or live.now.known_to(browser.secret)
    if len(held) == 1:
        return _to_seat(browser, live.now, held[0].id)
    # It asks first, because this may be a friend who was sent the address as an invitation.
    with suppress(UnknownSeatError):
        return _join_page(browser, live.now, carried=(live.now.player_at_address(player, key), key))
    return _join_page(browser, live.now, lost_seat=player is not None and not held and not key)


@router.post("/carry-on", dependencies=[COSTLY])
async def carry_on(
    browser: BrowserDep, live: TableDep, player: Annotated[str, Form()], key: Annotated[str, Form()]
) -> Response:
    try:
        player = await live.carry_on(player, key, browser.secret)
    except (UnknownSeatError, NotNowError) as error:
        return _join_page(browser, live.now, error)
    return _to_seat(browser, live.now, player)


@router.get("/join")
async def offer_seat(browser: BrowserDep, live: PresentDep) -> Response:
    return _join_page(browser, live.now)


@router.post("/join", dependencies=[COSTLY])
async def join(
    browser: BrowserDep, live: PresentDep, form: Annotated[JoinForm, Form()]
) -> Response:
    try:
        ticket = await live.arrive(form.chosen, browser.secret, wants_seat=form.wants_seat)
    except (BadInputError, NotNowError) as error:
        # A form that was sent twice finds its own name taken.
        for player in live.now.known_to(browser.secret):
            if player.name == form.chosen:
                return _to_seat(browser, live.now, player.id)
        return _join_page(browser, live.now, error, form.name)
    return _to_seat(browser, live.now, ticket.player_id)


@router.post("/ask", dependencies=[COSTLY])
async def ask_for_seat(
    browser: BrowserDep, live: TableDep, player: Annotated[str, Form()]
) -> Response:
    try:
        asker_id = await live.ask_for_seat(player, browser.secret)
    except NotNowError as error:
        return _join_page(browser, live.now, error)
    return _to_seat(browser, live.now, asker_id)


@router.get("/seat/{token}", dependencies=[COSTLY])
async def open_private_link(
    browser: BrowserDep, tables: TablesDep, live: TableDep, token: str
) -> Response:
    """A link that was saved some games ago leads to the present table, if it still opens that."""
    with suppress(UnknownSeatError):
        present = await tables.present(live)
        return _to_seat(browser, present.now, (await present.claim(token, browser.secret)).id)
    await live.claim(token, browser.secret)
    return browser.remembered(redirect(browser.connection, f"/t/{live.now.code}/ending"))


@router.get("/ending")
async def look_back(browser: BrowserDep, live: TableDep) -> Response:
    """This game's own ending, wherever its night has gone since."""
    if live.now.rematch is None:
        return redirect(browser.connection, f"/t/{live.now.code}")
    held = live.now.held_by(browser.secret)
    return _live_page(browser.connection, live, held[0] if held else None)


@router.get("/tv")
async def watch(request: Request, asked: TableDep, live: PresentDep) -> Response:
    if live is not asked:
        return redirect(request, f"/t/{live.now.code}/tv")
    return _live_page(request, live, None)


@router.get("/board")
async def watch_plainly(request: Request, live: PresentDep) -> Response:
    return HTMLResponse(Display(request, live, None).plain_board())


def _to_seat(browser: Browser, table: Table, player_id: str) -> Response:
    return browser.remembered(redirect(browser.connection, seat_path(table.code, player_id)))


def _join_page(
    browser: Browser,
    table: Table,
    error: TableError | None = None,
    typed: str = "",
    *,
    lost_seat: bool = False,
    carried: tuple[Player, str] | None = None,
) -> Response:
    names = [player.name for player in table.players]
    response = page(
        browser.connection,
        "join.html",
        status_of(error) if error else 200,
        title=table.title,
        code=table.code,
        status=table.status,
        full=len(table.people) >= table.title.seats[-1],
        locked=table.locked,
        night_code=table.night_code,
        audience=len(table.room.guests),
        lost_seat=lost_seat,
        carried=carried,
        is_stale=not carried and "key" in browser.connection.query_params,
        names=names,
        alone=sum(player.has_owner for player in table.players) == 1,
        askable=seats_to_ask_for(table, browser.secret),
        held=[
            (table.seat_of(p.successor or p.id), p.name, seat_path(table.code, p.id))
            for p in table.known_to(browser.secret)
            if p not in table.askers
        ],
        nickname=suggest_nickname([member.name for member in table.members]),
        problem=error,
        typed=typed,
    )
    return browser.remembered(response)


def _live_page(connection: HTTPConnection, live: LiveTable, player: Player | None) -> Response:
    table = live.now
    player_id = player.id if player else None
    live.watchers.expect(player_id)  # They are here, though the page has yet to connect.
    return page(
        connection,
        "live/page.html",
        heading=player.name if player else "TV",
        title=table.title,
        code=table.code,
        device="tv" if not player else "audience" if player in table.room.guests else "phone",
        is_lobby=table.match is None,
        is_over=table.status in FINISHED,
        has_moved_on=table.rematch is not None,
        socket_path=f"/t/{table.code}/ws" + (f"?player={player.id}" if player else ""),
        screen=Display(connection, live, player_id).html(),
    )
