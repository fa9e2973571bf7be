"""The headers that every response carries."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
    ),
    # Not "no-referrer", under which a browser sends `Origin: null` with our own forms.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "SAMEORIGIN",
}
_ALWAYS = [(name.lower().encode(), value.encode()) for name, value in HEADERS.items()]
_UNCACHED = [*_ALWAYS, (b"cache-control", b"no-store")]


class SafeHeaders:
    """A response is never cached, unless it has a `Cache-Control` of its own."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = message.get("headers", [])
                cached = any(name == b"cache-control" for name, _ in own)
                message["headers"] = [*own, *(_ALWAYS if cached else _UNCACHED)]
            await send(message)

        await self._app(scope, receive, send_safely if scope["type"] == "http" else send)
