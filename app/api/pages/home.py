"""The pages that belong to no table."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Response

from app.api.dependencies import TablesDep, limit_new_tables, open_table
from app.api.errors import status_of
from app.api.pages.browser import Browser, BrowserDep
from app.api.pages.naming import NameForm, suggest_nickname
from app.api.pages.templating import page, redirect
from app.api.pages.titles import name_of, outing_of, title_of, touring_game
from app.engine.game import DAILY
from app.engine.title import Title
from app.games import DEFAULT_GAME, TITLES
from app.screens.paths import seat_path
from app.screens.tour import tour_for
from app.tables.errors import BadInputError, NoSuchTableError, TableError
from app.tables.registry import Tables
from app.tables.table import UNFINISHED

MOST_UNFINISHED = 3

router = APIRouter()


class HostForm(NameForm):
    game: str = DEFAULT_GAME

    @property
    def title(self) -> Title:
        return title_of(self.game)


@router.get("/")
async def home(browser: BrowserDep, tables: TablesDep) -> Response:
    return await home_page(browser, tables)


@router.post("/host", dependencies=[Depends(limit_new_tables)])
async def host(
    browser: BrowserDep, tables: TablesDep, form: Annotated[HostForm, Form()]
) -> Response:
    try:
        ticket = await tables.create(form.chosen, form.title.id, browser=browser.secret)
    except BadInputError as error:
        return await home_page(browser, tables, error, name=form.name)
    path = seat_path(ticket.code, ticket.player_id)
    return browser.remembered(redirect(browser.connection, path))


@router.get("/find")
async def find(
    browser: BrowserDep, tables: TablesDep, code: str = "", watch: bool = False
) -> Response:
    try:
        live = await open_table(browser.connection, code)
    except NoSuchTableError as error:
        return await home_page(browser, tables, error, code=code)
    return redirect(browser.connection, f"/t/{live.now.code}{'/tv' if watch else ''}")


async def home_page(
    browser: Browser, tables: Tables, error: TableError | None = None, **typed: str
) -> Response:
    """`typed` is the field that was refused, to show again beside the reason."""
    game, crews = await touring_game(), await tables.crews.of_browser(browser.secret)
    response = page(
        browser.connection,
        "home.html",
        status_of(error) if error else 200,
        star=TITLES[DEFAULT_GAME],
        others=[title for title in TITLES.values() if title.id != DEFAULT_GAME],
        name_of=name_of,
        unfinished=await tables.of_browser(browser.secret, UNFINISHED, MOST_UNFINISHED),
        catalog=game.catalog,
        tours=[tour_for(crew, game.atlas) for crew in crews if game.atlas],
        today=outing_of(game, {DAILY: date.today().isoformat()}),
        nickname=suggest_nickname(),
        problem=error,
        typed=typed,
    )
    return browser.remembered(response)
