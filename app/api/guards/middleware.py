"""The checks that every request and every socket passes before it is routed."""

import asyncio
from contextlib import ExitStack, suppress

from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from app.api.dependencies import services
from app.api.errors import json_error, json_refusal
from app.api.guards import limits
from app.api.guards.admin import LOGGED_OUT, is_admin
from app.api.guards.bodies import read_body
from app.api.guards.hosts import require_known_host
from app.api.guards.limits import GuardError, Limit
from app.api.guards.origins import SAFE_METHODS, require_own_site
from app.api.pages.errors import error_page
from app.api.pages.templating import root_path
from app.api.rate_limits import address_of
from app.api.sockets import close_with_error
from app.store.store import StoreError

_WITH_PICTURES = ("/pictures", "/pictures/uncropped", "/import")
_STOPPING = "The server is stopping, so that may or may not be saved. Look again when it is back."


class GuardMiddleware:
    """Refuses in JSON under `api_path`, and with a page elsewhere."""

    def __init__(self, app: ASGIApp, api_path: str) -> None:
        self._app = app
        self._api_path = api_path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            with suppress(ClientDisconnect):
                await self._handle_request(scope, receive, send)
        elif scope["type"] == "websocket":
            await self._check_socket(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _handle_request(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_answered = False

        async def answer(message: Message) -> None:
            nonlocal is_answered
            is_answered = True
            await send(message)

        try:
            await self._check_request(dict(scope), receive, answer)  # Routing changes it.
        except asyncio.CancelledError:
            # The shutdown's grace period is over. A write that has begun goes on to its end.
            if is_answered:
                raise
            await self._refusal(Request(scope), GuardError(503, _STOPPING))(scope, receive, send)

    async def _check_request(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        server = services(request)
        try:
            if not _path(request).startswith("/static/"):  # The refusal's own page needs those.
                require_known_host(request, server.settings)
            # Before the count, so that another website can't use up its visitor's requests.
            require_own_site(request, server.settings.public_url)
            server.limits.requests.spend(address_of(scope))
            if "\n" in scope["path"] and self._is_api(request):  # A mount would not match it.
                raise GuardError(404, "An address can't have a line break in it.")
            if request.method not in SAFE_METHODS:
                receive = _replaying(await read_body(request, await _body_limit(request)), receive)
        except GuardError as error:
            await self._refusal(request, error)(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _check_socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        websocket = WebSocket(scope, receive, send)
        server, address = services(websocket), address_of(scope)
        try:
            require_known_host(websocket, server.settings)
            require_own_site(websocket, server.settings.public_url)
        except GuardError:
            await websocket.close()  # Before the handshake, this is a 403.
            return
        with ExitStack() as quotas:
            try:
                server.limits.requests.spend(address)
                quotas.enter_context(server.limits.open_socket(address))
            except GuardError as error:
                await websocket.accept()
                notice = json_refusal(None, error) if self._is_api(websocket) else None
                await close_with_error(websocket, error, notice)
            else:
                await self._app(scope, receive, send)

    def _refusal(self, request: Request, error: GuardError) -> Response:
        if self._is_api(request):
            return json_error(error.status, str(error))
        return error_page(request, error.status, str(error))

    def _is_api(self, connection: HTTPConnection) -> bool:
        return _path(connection).startswith(f"{self._api_path}/")


def _path(connection: HTTPConnection) -> str:
    path: str = connection.scope["path"]
    return path.removeprefix(root_path(connection))


async def _body_limit(request: Request) -> Limit:
    """Only the admin can make the server hold a whole file."""
    if not _path(request).startswith("/admin/sets/"):
        return limits.BODY_BYTES
    try:
        if await is_admin(request):
            has_pictures = _path(request).endswith(_WITH_PICTURES)
            return limits.PICTURE_BYTES if has_pictures else limits.UPLOAD_BYTES
    except StoreError as error:
        raise GuardError(503, "The server can't use its database just now. Try again.") from error
    raise GuardError(401, LOGGED_OUT)


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again
