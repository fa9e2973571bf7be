"""A crew's own pages, and the ways from the home page into its tour."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Depends, Form, HTTPException, Response

from app.api.dependencies import COSTLY, TablesDep, limit_new_tables, services
from app.api.pages.browser import Browser, BrowserDep
from app.api.pages.display import moment_of
from app.api.pages.home import home_page
from app.api.pages.naming import NameForm, suggest_crew_name, suggest_nickname
from app.api.pages.on_demand import shareable
from app.api.pages.templating import page, redirect
from app.api.pages.titles import outing_of, touring_game
from app.api.rate_limits import address_of
from app.games import DEFAULT_GAME, TITLES
from app.screens.paths import seat_path
from app.screens.tour import records_of, tour_for
from app.store.records import Crew
from app.tables.errors import BadInputError, NoSuchTableError, NotNowError
from app.tables.live import LiveTable
from app.tables.registry import Tables
from app.tables.touring import FoundCrew

TEMPLATES = f"{TITLES[DEFAULT_GAME].folder}/crew"

router = APIRouter(prefix="/crews", dependencies=[COSTLY])


async def _own_crew(browser: BrowserDep, tables: TablesDep, crew_id: str) -> Crew:
    return await tables.crews.open(crew_id, browser.secret)


CrewDep = Annotated[Crew, Depends(_own_crew)]


@router.post("", dependencies=[Depends(limit_new_tables)])
async def found(
    browser: BrowserDep, tables: TablesDep, form: Annotated[NameForm, Form()]
) -> Response:
    return await _open_lobby(browser, tables, form, None)


@router.post("/{crew_id}/play", dependencies=[Depends(limit_new_tables)])
async def carry_on(
    browser: BrowserDep, tables: TablesDep, crew: CrewDep, form: Annotated[NameForm, Form()]
) -> Response:
    """Members who tap it together meet at one table."""
    code = await tables.crews.unfinished_table(crew)
    if live := await _table_of(tables, crew, code):
        is_open = live.presence.online and not live.now.locked
        if is_open or live.now.held_by(browser.secret):
            return redirect(browser.connection, f"/t/{live.now.code}")
    return await _open_lobby(browser, tables, form, crew)


@router.get("/{crew_id}")
async def crew_page(browser: BrowserDep, tables: TablesDep, crew: CrewDep) -> Response:
    game, token = await touring_game(), await tables.crews.link_token(crew.id, browser.secret)
    assert game.atlas
    return page(
        browser.connection,
        f"{TEMPLATES}/page.html",
        tour=tour_for(crew, game.atlas),
        outing=outing_of(game, crew.progress.options(game.atlas)),
        records=records_of(crew.progress),
        catalog=game.catalog,
        link=shareable(browser.connection, f"/crews/{crew.id}/key/{token}"),
        nickname=suggest_nickname(),
    )


@router.get("/{crew_id}/box")
async def box(browser: BrowserDep, crew: CrewDep) -> Response:
    catalog, cards = (await touring_game()).catalog, crew.progress.cards
    return page(browser.connection, f"{TEMPLATES}/box.html", catalog=catalog, cards=cards)


@router.get("/{crew_id}/games/{number}")
async def clipping(browser: BrowserDep, tables: TablesDep, crew: CrewDep, number: int) -> Response:
    """A game's front page in small. There is nothing to send if its table has been deleted."""
    if number not in range(len(crew.progress.visits)):
        raise HTTPException(404)
    live = await _table_of(tables, crew, crew.progress.visits[number].code)
    if live is None or live.now.outcome is None:
        return Response(status_code=204)
    roots = moment_of(live.now, live.presence).viewer().roots
    return page(browser.connection, f"{TEMPLATES}/clipping.html", **roots)


@router.get("/{crew_id}/key/{token}")
async def open_private_link(
    browser: BrowserDep, tables: TablesDep, crew_id: str, token: str
) -> Response:
    try:
        crew = await tables.crews.claim(crew_id, token, browser.secret)
    except NoSuchTableError as error:
        guesses = services(browser.connection).limits.wrong_guesses
        guesses.spend(address_of(browser.connection.scope))
        raise NoSuchTableError("That link opens no crew. Ask a member for a new one.") from error
    return browser.remembered(redirect(browser.connection, f"/crews/{crew.id}"))


@router.post("/{crew_id}/forget")
async def forget(browser: BrowserDep, tables: TablesDep, crew_id: str) -> Response:
    await tables.crews.forget(crew_id, browser.secret)
    return redirect(browser.connection, "/")


async def _open_lobby(
    browser: Browser, tables: Tables, form: NameForm, crew: Crew | None
) -> Response:
    """With no crew, one is founded."""
    try:
        ticket = await tables.create(form.chosen, DEFAULT_GAME, browser=browser.secret)
    except BadInputError as error:
        return await home_page(browser, tables, error, name=form.name)
    live = await tables.open(ticket.code)
    if crew:
        if crew.progress.card_set:
            with suppress(NotNowError):  # It has been deleted.
                await live.choose_cards(ticket.player_id, crew.progress.card_set)
        await live.choose_crew(ticket.player_id, crew.id)
    else:
        taken = [each.name for each in await tables.crews.of_browser(browser.secret)]
        await live.do(ticket.player_id, FoundCrew(suggest_crew_name(taken)))
    path = seat_path(ticket.code, ticket.player_id)
    return browser.remembered(redirect(browser.connection, path))


async def _table_of(tables: Tables, crew: Crew, code: str | None) -> LiveTable | None:
    """A deleted table's code may have gone to somebody else's."""
    with suppress(NoSuchTableError):
        if code and (live := await tables.open(code)).now.crew and live.now.crew.id == crew.id:
            return live
    return None
