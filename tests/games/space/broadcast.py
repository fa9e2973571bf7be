"""A seeded game fed to a screen through a stand-in socket, under a clock that the test winds."""

from collections.abc import Iterator
from random import Random

from playwright.sync_api import WebSocketRoute, expect

from app.api.guards.headers import POLICY
from app.engine.game import Kind, LogEntry
from app.screens.assets import shipped_assets
from app.screens.page import Page
from app.screens.space.viewer import SpaceViewer
from app.tables.table import extend_log
from support.flagship import GAME
from support.party import TV, Party, wait_for_link
from support.staging import TEMPLATES, whole_page
from tests.games.space.staging import NAMES, viewer_of

HEADERS = {"Content-Security-Policy": POLICY}
TICK_MS = 400
MOST_TICKS = 200


class Broadcast:
    def __init__(self, seed: str = "show", **options: object) -> None:
        self.state, events = GAME.setup(NAMES, options, seed)
        self.version = 1
        self.news: list[LogEntry] = GAME.narrate(self.state, events)
        self._log = extend_log((), self.version, self.news)
        self._rng = Random(seed)

    def move(self, kind: Kind | None = None) -> None:
        """Make a random move, of `kind` if there is one, without telling the TV."""
        seat = GAME.waiting_for(self.state)[0]
        actions = [a for a in GAME.actions(self.state, seat) if a.kind is not Kind.RESUME]
        wanted = [a for a in actions if (a.kind is kind if kind else a.kind is not Kind.PASS)]
        self.state, events = GAME.apply(self.state, seat, self._rng.choice(wanted or actions).id)
        self.record(GAME.narrate(self.state, events))

    def record(self, news: list[LogEntry]) -> None:
        self.version += 1
        self.news = news
        self._log = extend_log(self._log, self.version, news)

    def screen(self, seat: int | None = None, *, replay: bool = False) -> SpaceViewer:
        view = GAME.view(self.state, seat)
        actions = () if seat is None else GAME.actions(self.state, seat)
        glance = GAME.glance(self.state)
        return viewer_of(view, self.version, self._log, seat, actions, replay=replay, glance=glance)

    def screens_around(self, kind: str) -> tuple[SpaceViewer, SpaceViewer]:
        """Play until an event of `kind`, and return the screens before and after its move."""
        while True:
            before = self.screen()
            self.move()
            if any(entry.kind == kind for entry in self.news):
                return before, self.screen()


class Television:
    """A browser that is showing `screen`. Its clock stands still."""

    def __init__(self, party: Party, screen: SpaceViewer, viewport: dict[str, int] = TV) -> None:
        self.page = page = party.new_device(viewport)
        self._screen = screen
        body = whole_page(screen, "/show/ws")
        page.route(
            "**/show", lambda r: r.fulfill(body=body, content_type="text/html", headers=HEADERS)
        )
        page.route("**/recap", lambda route: route.fulfill(status=204))
        page.route_web_socket("**/show/ws", self._connect)
        page.clock.install(time=0)
        page.goto(party.url + "/show")
        wait_for_link(page)
        # Drawing the creatures' fidgets would take most of a test's time.
        page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)

    def _connect(self, socket: WebSocketRoute) -> None:
        self._socket, self._shown = socket, Page(TEMPLATES)
        socket.send(self._shown.push(self._screen))

    def push(self, screen: SpaceViewer) -> None:
        self._socket.send(self._shown.push(screen))
        self._screen = screen
        version = str(screen.scene.version)
        expect(self.page.locator("#version")).to_have_attribute("data-version", version)

    def scrub_to(self, screen: SpaceViewer) -> None:
        """As replay.js does. A push that went back in time would reload the page."""
        self.page.evaluate(
            """async ([module, html]) =>
              (await import(module)).morph(document.getElementById("screen"), html)""",
            [shipped_assets().path("js/morph.js"), Page(TEMPLATES).html(screen)],
        )

    def is_telling(self) -> bool:
        return self.page.evaluate("'telling' in document.documentElement.dataset")

    def wait(self, ms: int) -> None:
        self._socket.send("{}")  # A heartbeat, or the page would give up on the line.
        self.page.clock.run_for(ms)

    def watch(self) -> Iterator[str]:
        """Wind the clock to the end of the show, and give the poster's title at each tick."""
        for _ in range(MOST_TICKS):
            if not self.is_telling():
                return
            yield self.page.evaluate("document.querySelector('.poster .title')?.textContent ?? ''")
            self.wait(TICK_MS)
        raise AssertionError("The show never ends.")
