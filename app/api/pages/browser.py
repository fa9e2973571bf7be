"""The cookie that a browser's seats hang on."""

from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends, Response
from starlette.requests import HTTPConnection

from app.api.dependencies import services
from app.api.guards.cookie import COOKIE, browser_secret
from app.api.guards.origins import came_by_https
from app.api.pages.templating import root_path
from app.store.records import Player
from app.tables.credentials import new_secret
from app.tables.table import Table

YEAR_SECONDS = 365 * 24 * 60 * 60


@dataclass(frozen=True)
class Browser:
    connection: HTTPConnection
    secret: str = field(repr=False)

    def player(self, table: Table, player_id: str | None) -> Player | None:
        """Return that player, if this browser is theirs. An id proves nothing."""
        return next((p for p in table.known_to(self.secret) if p.id == player_id), None)

    def remembered(self, response: Response) -> Response:
        """Add the cookie to a response.

        Pages with a form do this too. Otherwise a form sent twice would make two secrets, and the
        browser could keep the one without the seat.
        """
        response.set_cookie(
            COOKIE,
            self.secret,
            max_age=YEAR_SECONDS,
            path=root_path(self.connection) or "/",
            secure=came_by_https(self.connection, services(self.connection).settings.public_url),
            httponly=True,
            samesite="lax",
        )
        return response


async def identify(connection: HTTPConnection) -> Browser:
    return Browser(connection, browser_secret(connection) or new_secret())


BrowserDep = Annotated[Browser, Depends(identify)]
