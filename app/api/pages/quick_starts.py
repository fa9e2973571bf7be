"""Games that need no lobby: a short one for learning, and the daily challenge."""

from collections.abc import Mapping
from datetime import date
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form, HTTPException, Response

from app.api.dependencies import TablesDep, limit_new_tables
from app.api.pages.browser import Browser, BrowserDep
from app.api.pages.home import HostForm, home_page
from app.api.pages.templating import redirect
from app.engine.game import DAILY
from app.screens.paths import seat_path
from app.tables.errors import BadInputError
from app.tables.registry import Tables
from app.tables.seating import AddBot
from app.tables.table import UNFINISHED

MOST_SEARCHED = 50

router = APIRouter(dependencies=[Depends(limit_new_tables)])


@router.post("/practice")
async def practise(
    browser: BrowserDep, tables: TablesDep, form: Annotated[HostForm, Form()]
) -> Response:
    return await _start(browser, tables, form, form.title.practice, "&practice=1")


@router.post("/daily")
async def take_daily_challenge(
    browser: BrowserDep, tables: TablesDep, form: Annotated[HostForm, Form()]
) -> Response:
    if not form.title.has_daily:
        raise HTTPException(404)
    today = date.today().isoformat()
    for table in await tables.of_browser(browser.secret, UNFINISHED, MOST_SEARCHED):
        if (table.game, table.daily) == (form.title.id, today):
            return redirect(browser.connection, f"/t/{table.code}")
    return await _start(browser, tables, form, {DAILY: today})


async def _start(
    browser: Browser, tables: Tables, form: HostForm, options: Mapping[str, Any], query: str = ""
) -> Response:
    """Deal at once, with as few bots as will do."""
    try:
        ticket = await tables.create(form.chosen, form.title.id, options, browser.secret)
    except BadInputError as error:
        return await home_page(browser, tables, error, name=form.name)
    live = await tables.open(ticket.code)
    for _ in range(form.title.seats[0] - 1):
        await live.do(ticket.player_id, AddBot())
    await live.start(ticket.player_id)
    path = seat_path(ticket.code, ticket.player_id) + query
    return browser.remembered(redirect(browser.connection, path))
