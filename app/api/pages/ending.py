"""A finished game's recap."""

from fastapi import APIRouter, Response

from app.api.dependencies import COSTLY, TableDep, TablesDep
from app.api.pages.browser import BrowserDep
from app.api.pages.templating import page
from app.tables.errors import NotNowError
from app.tables.history import History

router = APIRouter(prefix="/t/{code}", dependencies=[COSTLY])


@router.get("/recap")
async def recap(browser: BrowserDep, tables: TablesDep, live: TableDep) -> Response:
    """An ending fetches this for itself, because a push never waits for the database."""
    table = live.now
    summary = (await History.of(live)).recap()
    if table.match is None or summary is None:
        raise NotNowError("This game isn't over yet.")
    is_ranked = table.held_by(browser.secret) and table.card_set is None
    return page(
        browser.connection,
        f"{table.title.folder}/recap.html",
        code=table.code,
        recap=summary,
        view=table.view(None),
        catalog=table.match.game.catalog,
        best=await tables.best_scores(browser.secret, table.title.id) if is_ranked else [],
    )
