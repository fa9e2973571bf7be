"""The games in which this browser holds a seat."""

from datetime import UTC, datetime, timedelta

from fastapi import APIRouter, Response

from app.api.dependencies import COSTLY, TablesDep
from app.api.pages.browser import BrowserDep
from app.api.pages.scores import rankings
from app.api.pages.templating import page, redirect
from app.api.pages.titles import name_of, outing_of, touring_game
from app.engine.words import counted
from app.games import DEFAULT_GAME
from app.tables.table import FINISHED, UNFINISHED

MOST_LISTED = 50
UNITS = {"day": timedelta(days=1), "hour": timedelta(hours=1), "minute": timedelta(minutes=1)}

router = APIRouter()


@router.get("/games")
async def games(browser: BrowserDep, tables: TablesDep) -> Response:
    now, game = datetime.now(UTC), await touring_game()
    finished = await tables.of_browser(browser.secret, FINISHED, MOST_LISTED)
    return page(
        browser.connection,
        "games.html",
        unfinished=await tables.of_browser(browser.secret, UNFINISHED, MOST_LISTED),
        finished=finished,
        rankings=await rankings(tables, browser.secret, finished),
        name_of=name_of,
        outing_of=lambda table: table.game == DEFAULT_GAME and outing_of(game, table.options),
        age=lambda table: ago(now - table.changed_at),
    )


@router.post("/games/{code}/remove", dependencies=[COSTLY])
async def remove(browser: BrowserDep, tables: TablesDep, code: str) -> Response:
    await tables.unlist(browser.secret, code)
    return redirect(browser.connection, "/games")


def ago(age: timedelta) -> str:
    """An age rather than a date, because the server doesn't know the reader's time zone."""
    for unit, length in UNITS.items():
        if (count := age // length) > 0:
            return f"{counted(count, unit)} ago"
    return "just now"
