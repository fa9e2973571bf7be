"""Serving under a sub-path, such as ``https://example.org/games``."""

from starlette.types import ASGIApp, Receive, Scope, Send


class SubPath:
    """Answers alike whether or not the proxy strips the prefix. `url_for` always adds it."""

    def __init__(self, app: ASGIApp, prefix: str) -> None:
        self._app = app
        self._prefix = prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            path = scope["path"]
            if f"{path}/".startswith(f"{self._prefix}/"):
                path = path.removeprefix(self._prefix) or "/"
            scope = {**scope, "root_path": self._prefix, "path": self._prefix + path}
        await self._app(scope, receive, send)
