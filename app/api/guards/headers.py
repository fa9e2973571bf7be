"""The headers that every response carries."""

import re
from functools import lru_cache

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
HEADERS = {
    # Not "no-referrer", under which a browser sends `Origin: null` with our own forms.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "SAMEORIGIN",
}
_UNCACHED = (b"cache-control", b"no-store")
_NO_SNIFFING = (b"x-content-type-options", b"nosniff")
_SCRIPT = (b"content-type", b"text/javascript; charset=utf-8")


@lru_cache(maxsize=16)
def _headers_for(host: str) -> list[tuple[bytes, bytes]]:
    # Before version 16, Safari doesn't count a socket as 'self'. A policy can't name an IPv6 host.
    is_nameable = re.fullmatch(r"[A-Za-z0-9.-]+(:[0-9]+)?", host)
    sockets = f"; connect-src 'self' ws://{host} wss://{host}" if is_nameable else ""
    headers = {"Content-Security-Policy": POLICY + sockets, **HEADERS}
    return [(name.lower().encode(), value.encode()) for name, value in headers.items()]


class SafeHeaders:
    """A response is never cached, unless it has a `Cache-Control` of its own."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = message.get("headers", [])
                cached = any(name == b"cache-control" for name, _ in own)
                safe = _headers_for(Headers(scope=scope).get("host", ""))
                if _SCRIPT in own:  # It is no document, and a page loads dozens.
                    safe = [_NO_SNIFFING]
                message["headers"] = [*own, *safe] if cached else [*own, *safe, _UNCACHED]
            await send(message)

        await self._app(scope, receive, send_safely if scope["type"] == "http" else send)
