"""A live page's connection: commands come in, and changed fragments go out."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response, WebSocket, WebSocketDisconnect
from starlette.requests import HTTPConnection

from app.api.dependencies import (
    TableDep,
    call_rematch,
    carry_out,
    networks_to_pick_from,
    open_table,
    services,
)
from app.api.pages.browser import Browser, BrowserDep, identify
from app.api.pages.commands import (
    Act,
    AskForCardSets,
    AskForCharacters,
    AskForCities,
    AskForCrews,
    AskForDetail,
    AskForHint,
    AskForLink,
    AskForPreview,
    AskForTeamTurn,
    ChooseCards,
    ChooseCrew,
    ChooseGame,
    Message,
    NextGame,
    PickAddress,
    ProposeCard,
    ProposeTeamTurn,
    Restart,
    SendToTv,
    Start,
    is_leaving,
    read_message,
)
from app.api.pages.display import Display
from app.api.pages.on_demand import (
    render_card_sets,
    render_characters,
    render_cities,
    render_crews,
    render_preview,
    render_private_link,
    render_story,
    render_team_turn,
)
from app.api.pages.pairing import send_to_tv
from app.api.rate_limits import address_of
from app.api.sockets import close_with_error, follow_table
from app.api.streams import SocketAsStream
from app.bots.hints import Hint
from app.screens.page import reply
from app.tables.changes import Command
from app.tables.crowd import Shout
from app.tables.errors import NotNowError, TableError, UnknownSeatError
from app.tables.giving_up import GiveUp
from app.tables.hints import hint_for, team_turn_for
from app.tables.live import LiveTable
from app.tables.pencilling import Propose, Saying

_STALE_HINT = "Someone has just moved. Ask again for a fresh hint."

router = APIRouter(prefix="/t/{code}")


@router.websocket("/ws")
async def page_socket(
    websocket: WebSocket,
    browser: BrowserDep,
    code: str,
    player: str | None = None,
    hidden: bool = False,
) -> None:
    # Accept first: a browser can read a close code, but not why a handshake failed.
    await websocket.accept()
    with suppress(WebSocketDisconnect):
        try:
            live = await open_table(websocket, code)
            page = _page_of(browser, live, player)
            await follow_table(websocket, live, player, page, hidden=hidden)
        except TableError as error:
            await close_with_error(websocket, error)


@router.post("/stream")
async def page_stream(
    request: Request,
    browser: BrowserDep,
    code: str,
    player: str | None = None,
    hidden: bool = False,
) -> Response:
    return SocketAsStream(
        lambda websocket: page_socket(websocket, browser, code, player, hidden),
        await request.body(),
    )


@router.post("/command")
async def page_command(
    request: Request, browser: BrowserDep, live: TableDep, player: str | None = None
) -> Response:
    """It needs nothing of the page's stream, which may be on another server."""
    services(request).limits.messages.spend((address_of(request.scope), player))
    message = (await request.body()).decode(errors="replace")
    answer = await _page_of(browser, live, player).handle(message)
    return Response(answer, media_type="application/json")


def _page_of(browser: Browser, live: LiveTable, player_id: str | None) -> "LivePage":
    if player_id is not None and not browser.player(live.now, player_id):
        raise UnknownSeatError("This browser doesn't hold that seat.")
    return LivePage(browser.connection, live, player_id)


class LivePage:
    def __init__(self, connection: HTTPConnection, live: LiveTable, player_id: str | None) -> None:
        self._connection = connection
        self._live = live
        self._player_id = player_id
        self._display = Display(connection, live, player_id)
        self._hint: Hint | None = None
        self._hinted_at = 0

    def update(self) -> str | None:
        hint = self._hint if self._hinted_at == self._live.now.version else None
        return self._display.push(hint)

    def heartbeat(self) -> str:
        return "{}"

    async def handle(self, message: str) -> str | None:
        try:
            if self._player_id is None:
                raise UnknownSeatError("You are watching, so you can't change anything.")
            return await self._answer(read_message(message), self._player_id)
        except TableError as error:
            toast = self._display.templates.get_template("live/refusal.html").render(reason=error)
            return reply("#refusal", toast)

    async def _answer(self, message: Message, by: str) -> str | None:
        if isinstance(message, Act | Command):
            self._display.departure.is_by_choice = is_leaving(message, by)
        live, templates = self._live, self._display.templates
        match message:
            case AskForTeamTurn():
                return await render_team_turn(templates, live, by)
            case AskForHint():
                return await self._suggest(by)
            case AskForPreview():
                return await render_preview(templates, live.now, by, message)
            case AskForDetail(sheet, whole):
                return await self._detail(by, sheet, whole=whole)
            case AskForCardSets():
                return await render_card_sets(templates, live)
            case AskForCharacters():
                return render_characters(templates, live, by)
            case AskForCities():
                return render_cities(templates, live, by)
            case AskForCrews():
                return await render_crews(templates, live, by)
            case AskForLink():
                return await self._private_link(by)
            case ProposeCard():
                return await self._propose_card(by, message)
            case SendToTv(code):
                live.now.require_member(by)
                return await send_to_tv(self._connection, code, live.now.code)
        await self._change(message, by)
        return None  # A change needs no reply, because it is pushed to every screen.

    async def _change(self, message: Message, by: str) -> None:
        live = self._live
        match message:
            case Act(action, seen):
                await live.act(by, action, key=f"page:{seen}")
            case Command():
                await carry_out(self._connection, live, by, message)
            case Saying():
                live.say(by, message)
            case Shout():
                live.shout(by, message)
            case ProposeTeamTurn(seen):
                await self._propose(by, seen)
            case ChooseGame(game):
                await live.choose_game(by, game)
            case ChooseCards(card_set):
                await live.choose_cards(by, card_set)
            case ChooseCrew(crew):
                await live.choose_crew(by, crew)
            case Start():
                await services(self._connection).tables.start(live, by)
            case NextGame(lobby):
                await call_rematch(self._connection, live, by, to_lobby=lobby, by_turns=True)
            case Restart():
                if (await live.do(by, GiveUp())).gave_up:
                    await call_rematch(self._connection, live, by)
            case PickAddress(ip):
                self._pick_address(ip)

    def _pick_address(self, ip: str) -> None:
        chosen, others = networks_to_pick_from(self._connection)
        if not any(adapter and adapter.ip == ip for adapter in (chosen, *others)):
            raise NotNowError("That address is not on offer here. Try reloading the page.")
        server = services(self._connection)
        server.lan.picked = ip
        server.tables.wake_screens()

    async def _detail(self, player_id: str, sheet: str, *, whole: bool) -> str | None:
        templates = self._display.templates
        if sheet == "history":
            return await render_story(templates, self._live, player_id, whole=whole)
        inside = self._display.sheet(sheet)
        return reply(f"#{sheet}-detail", inside) if inside else None

    async def _suggest(self, player_id: str) -> str:
        table = self._live.now
        hint = await hint_for(table, player_id)
        if table.version != self._live.now.version:
            raise NotNowError(_STALE_HINT)
        self._hint, self._hinted_at = hint, table.version
        return self.heartbeat()  # The update that goes before any reply carries the hint.

    async def _propose(self, player_id: str, seen: int) -> None:
        """The same version gives the same hint, so nothing has to be remembered."""
        turn = await team_turn_for(self._live.now, player_id)
        if self._live.now.version != seen:
            raise NotNowError(_STALE_HINT)
        self._live.say(player_id, Propose(turn.pencils))

    async def _propose_card(self, player_id: str, card: ProposeCard) -> str:
        """The reply goes to the sheet, which covers the page's own refusals."""
        server, template = services(self._connection), self._display.templates.get_template
        try:
            server.limits.chat.spend(player_id)
            sent = await server.tray.propose(self._live.now, player_id, card.name, card.text)
        except TableError as error:
            return reply("#proposal-answer", template("room/refused.html").render(problem=error))
        return reply("#proposal-form", template("room/proposal_fields.html").render(sent=sent))

    async def _private_link(self, player_id: str) -> str:
        browser = await identify(self._connection)
        token = await self._live.link_token(player_id, browser.secret)
        link = render_private_link(self._connection, self._live.now.code, token)
        return reply("#own-link", str(link))
