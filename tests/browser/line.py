"""A page's line to the server, which a test can hold up or leave dead."""

from playwright.sync_api import Page, WebSocketRoute


class Wire:
    """One socket. Neither end hears that the other has closed, as when a phone loses its signal."""

    def __init__(self, page_end: WebSocketRoute) -> None:
        self.carries_taps = self.carries_pushes = True
        self.held: list[str] = []
        self._page_end, self._server_end = page_end, page_end.connect_to_server()
        page_end.on_message(self._up)
        page_end.on_close(lambda _code, _reason: None)
        self._server_end.on_message(self._down)

    def release(self) -> None:
        self.carries_taps = True
        while self.held:
            self._server_end.send(self.held.pop(0))

    def _up(self, message: str) -> None:
        (self._server_end.send if self.carries_taps else self.held.append)(message)

    def _down(self, message: str) -> None:
        if self.carries_pushes:
            self._page_end.send(message)


def tap_wires(page: Page) -> list[Wire]:
    """Return a list that gains a wire for each socket that the page opens from now on."""
    wires: list[Wire] = []
    page.route_web_socket("**/ws?player=*", lambda socket: wires.append(Wire(socket)))
    return wires
