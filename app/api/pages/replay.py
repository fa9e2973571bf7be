"""A game's past, move by move, as the TV showed it. Anyone with the code may look."""

import re

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from app.api.dependencies import COSTLY, TableDep
from app.api.pages.display import past_screen
from app.api.pages.templating import page
from app.tables.history import History

router = APIRouter(prefix="/t/{code}/replay", dependencies=[COSTLY])


@router.get("")
async def replay(request: Request, live: TableDep, move: str = "") -> Response:
    history = await History.of(live)
    last = len(history.moves) - 1
    # A link that was pasted into a sentence may have taken its full stop or bracket along.
    number = re.match(r"[0-9]{1,9}", move)
    shown = min(int(number[0]), last) if number else 0
    return page(
        request,
        "replay.html",
        code=live.now.code,
        title=live.now.title,
        move=shown,
        captions=[logged.log[0].text if logged.log else "" for logged in history.moves],
        screen=await _screen(request, history, shown),
    )


@router.get("/{move}")
async def replay_screen(request: Request, live: TableDep, move: int) -> Response:
    """Only the screen, for the replay page to morph into place."""
    return HTMLResponse(await _screen(request, await History.of(live), move))


async def _screen(request: Request, history: History, move: int) -> Markup:
    return past_screen(request, await history.table_after(move))
