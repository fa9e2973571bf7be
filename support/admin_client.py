"""Getting into the workshop: by HTTP, inside the test's event loop, or in a browser."""

from unittest.mock import patch

import httpx
from argon2 import PasswordHasher, profiles

from app.cardsets.cards import face_of
from app.tables.sandbox import Tryout
from support.live_server import ADMIN_PASSWORD, PLAIN_HTTP

LAPTOP = {"width": 1280, "height": 800}
_QUICK_HASHER = PasswordHasher.from_parameters(profiles.CHEAPEST)


class Admin(httpx.Client):
    """A logged-in client of a `LiveServer`. It follows redirects."""

    def __init__(self, server_url: str) -> None:
        super().__init__(base_url=server_url, follow_redirects=True, **PLAIN_HTTP)

    def __enter__(self):
        super().__enter__()
        self.post("/admin/login", data={"password": ADMIN_PASSWORD}).raise_for_status()
        return self


async def log_in(server) -> None:
    """Log the client of a `support.in_process.Server` in."""
    with patch("app.access._HASHER", _QUICK_HASHER):
        await server.services.access.set_password(ADMIN_PASSWORD)
    answer = await server.http.post("/admin/login", data={"password": ADMIN_PASSWORD})
    assert answer.status_code == 303


async def own_set(server, name: str = "Mine", game: str = "space"):
    """Return the draft of a new copy of the shipped set."""
    library = server.services.library
    return await library.open(await library.copy(await library.open(game), name))


def tryout_of(draft, key=("skill", "big-stomp")):
    """Return what “Play this card” asks the tables for."""
    face = face_of(draft.title.cards, draft.card(key))
    way = next(iter(face.tryouts))
    return Tryout(draft.title, draft.name, draft.playable(), key, face.name, way)


def open_workshop(party, path: str = "/admin", viewport=LAPTOP):
    """Return a browser's page that has logged in and gone on to `path`."""
    page = party.open(path, viewport)
    page.get_by_label("The admin's password").fill(ADMIN_PASSWORD)
    page.get_by_role("button", name="Log in").click()
    page.wait_for_selector(".workshop-bar")
    return page
