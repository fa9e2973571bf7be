"""People at a table, who do everything by tapping a real browser."""

import shutil
from collections.abc import Callable, Sequence
from random import Random

from playwright.sync_api import Browser, Locator, Page, expect

from support.json_client import Seat

PHONE = {"width": 390, "height": 664}
TV = {"width": 1280, "height": 720}
"""The smaller size, since the browser draws every pixel without a graphics card."""
PATIENCE_MS = 20_000
MOST_MOVES = 600
BOLDEST_FIRST = (
    ".answers .button:not(.aside):enabled",
    ".answers .button:enabled",
    ".playable",
    "#use-passive",
    ".pass",
)
# A test taps sooner than anyone could, so guard.js forgets at once. A fake clock leaves that so.
UNGUARDED = """{
  let later = setTimeout;
  Object.defineProperty(window, "setTimeout", {
    get: () => (new Error().stack.includes("/guard.js") ? (then) => then() : later),
    set: (fake) => (later = fake),
  });
}"""

expect.set_options(timeout=PATIENCE_MS)


def find_chromium() -> str | None:
    """The headless shell is the same engine, and opens a window in half the time."""
    names = ["chromium-headless-shell", "chromium", "chromium-browser"]
    return next(filter(None, map(shutil.which, names)), None)


def version(page: Page) -> int:
    return int(page.locator("[data-version]").get_attribute("data-version"))


def wait_for_version(page: Page, expected: int) -> None:
    expect(page.locator("[data-version]")).to_have_attribute("data-version", str(expected))


def wait_for_link(page: Page, state: str = "up") -> None:
    expect(page.locator("html")).to_have_attribute("data-link", state)


def set_hidden(page: Page, hidden: bool) -> None:
    """A headless browser never hides a tab by itself."""
    page.evaluate(
        """(hidden) => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def button(page: Page, name: str) -> Locator:
    return page.get_by_role("button", name=name, exact=True)


class Party:
    """Phones and a TV, each with its own cookies. `errors` collects what their consoles report."""

    def __init__(self, browser: Browser, url: str, **context_options: object) -> None:
        self.url = url
        self.phones: list[Page] = []
        self.errors: list[str] = []
        self._browser = browser
        self._options = context_options
        self._screens: list[Page] = []
        self._rng = Random()

    def new_device(
        self, viewport: dict[str, int] = PHONE, *, guarded: bool = False, touch: bool = True
    ) -> Page:
        context = self._browser.new_context(viewport=viewport, has_touch=touch, **self._options)
        if not guarded:
            context.add_init_script(UNGUARDED)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        return context.new_page()

    def open(self, path: str, viewport: dict[str, int] = PHONE) -> Page:
        page = self.new_device(viewport)
        page.goto(self.url + path)
        return page

    def take(self, seat: Seat, page: Page | None = None) -> Page:
        """Open a seat that was made through the JSON routes, on a new phone unless given one."""
        page = page or self.new_device()
        page.goto(f"{self.url}/t/{seat.code}/seat/{seat.token}")
        wait_for_link(page)
        return page

    def gather(self, names: Sequence[str]) -> None:
        """The first name hosts, the others join by code, and the TV watches."""
        host = self._sit(self.open("/"), names[0], "Host a game")
        self.code = host.locator("#code").inner_text()
        for name in names[1:]:
            self._sit(self.open(f"/t/{self.code.lower()}"), name, "Join the rampage")
        self._switch_tv_on()

    def watch(self, seat: Seat) -> None:
        """A phone for a seat that was made through the JSON routes, and the TV."""
        self.code = seat.code
        self.phones.append(self.take(seat))
        self._switch_tv_on()

    def wait_for_links(self, state: str = "up") -> None:
        for screen in self._screens:
            wait_for_link(screen, state)

    def tap(self, target: Locator) -> None:
        """Tap something that changes the table, and wait until every screen shows it."""
        expected = version(self.tv) + 1
        target.tap()
        for screen in self._screens:
            wait_for_version(screen, expected)

    def start(self) -> None:
        self.tap(button(self.phones[0], "Start the game"))

    def start_for_two(self) -> list[Page]:
        self.gather(["Gloop", "Tiny"])
        self.start()
        return self.phones

    def is_over(self) -> bool:
        return self.tv.locator("#ending").count() > 0

    def move(self) -> None:
        """Someone answers the open question, or else does the boldest thing that they can."""
        for wanted in BOLDEST_FIRST:
            for phone in self.phones:
                if choices := phone.locator(wanted).all():
                    choice = self._rng.choice(choices)
                    if choice.get_attribute("data-opens"):
                        choice.tap()
                        choice = phone.locator("dialog[open] .go")
                    self.tap(choice)
                    return
        raise AssertionError("The game isn't over, but no phone has anything to tap.")

    def play_until(self, reached: Callable[[], bool]) -> None:
        """Move until `reached` says so or the game ends."""
        for _ in range(MOST_MOVES):
            if self.is_over() or reached():
                return
            self.move()
        raise AssertionError(f"The game is still going after {MOST_MOVES} moves.")

    def _switch_tv_on(self) -> None:
        self.tv = self.open(f"/t/{self.code}/tv", TV)
        self._screens = [*self.phones, self.tv]
        self.wait_for_links()

    def _sit(self, phone: Page, name: str, label: str) -> Page:
        phone.get_by_label("Your monster name").fill(name)
        button(phone, label).tap()
        wait_for_link(phone)
        self.phones.append(phone)
        return phone
