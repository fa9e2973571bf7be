"""A browser without the browser: cookies, forms and the page's socket."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager

import httpx
from websockets.sync.client import ClientConnection, connect

from support.json_client import Seat
from support.live_server import PATIENCE_SECONDS, PLAIN_HTTP
from support.screen_models import PageModel


class PageSocket:
    def __init__(self, connection: ClientConnection) -> None:
        self.connection = connection
        self.page = PageModel()
        self.changed: list[str] = []

    def send(self, **command: object) -> None:
        self.connection.send(json.dumps(command))

    def receive(self) -> str:
        """Return a reply's selector and HTML, or the HTML of the fragments that a push changed."""
        message = self.connection.recv(PATIENCE_SECONDS)
        if message.startswith("["):
            self.changed = []
            return " ".join(json.loads(message))
        self.changed = self.page.receive(message)
        return "".join(self.page.fragments[id_] for id_ in self.changed) or message

    def until(self, text: str, limit: int = 8) -> str:
        for _ in range(limit):
            if text in (message := self.receive()):
                return message
        raise AssertionError(f"No push had {text!r}. The last was: {message}")


class Visitor(httpx.Client):
    def __init__(self, url: str) -> None:
        super().__init__(base_url=url, follow_redirects=True, **PLAIN_HTTP)

    def host(self, name: str = "Gloop", game: str = "space") -> httpx.Response:
        return self.post("/host", data={"name": name, "game": game})

    def join(self, code: str, name: str) -> httpx.Response:
        return self.post(f"/t/{code}/join", data={"name": name})

    def take(self, seat: Seat) -> httpx.Response:
        """Open the private link of a seat that was made through the JSON routes."""
        return self.get(f"/t/{seat.code}/seat/{seat.token}")

    @contextmanager
    def socket(self, page: httpx.Response) -> Iterator[PageSocket]:
        """Open the socket that a live page names, with this visitor's cookies."""
        path = re.search(r'data-socket="([^"]+)"', page.text)[1]
        cookies = {"Cookie": "; ".join(f"{k}={v}" for k, v in self.cookies.items())}
        url = f"ws://{self.base_url.netloc.decode()}{path}"
        with connect(url, additional_headers=cookies, proxy=None, max_queue=None) as connection:
            yield PageSocket(connection)


def code_of(page: httpx.Response) -> str:
    return page.url.path.split("/")[2]
