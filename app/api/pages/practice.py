"""A short game with a bot, for learning. It needs no lobby."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Response

from app.api.dependencies import TablesDep, limit_new_tables
from app.api.pages.browser import BrowserDep
from app.api.pages.home import home_page
from app.api.pages.naming import NameForm
from app.api.pages.paths import seat_path
from app.api.pages.templating import redirect
from app.engine.registry import DEFAULT_GAME, TITLES
from app.tables.errors import BadInputError

router = APIRouter()


@router.post("/practice", dependencies=[Depends(limit_new_tables)])
async def practise(
    browser: BrowserDep, tables: TablesDep, form: Annotated[NameForm, Form()]
) -> Response:
    title = TITLES[DEFAULT_GAME]
    try:
        ticket = await tables.create(form.chosen, title.id, title.practice, browser.secret)
    except BadInputError as error:
        return await home_page(browser, tables, error, name=form.name)
    live = await tables.open(ticket.code)
    await live.add_bot(ticket.player_id)
    await live.start(ticket.player_id)
    path = f"{seat_path(ticket.code, ticket.player_id)}&practice=1"
    return browser.remembered(redirect(browser.connection, path))
