"""Tapping K-Day's phone, on a real table or on a staged one."""

from playwright.sync_api import Page

from tests.browser.party import PHONE, Party, wait_for_link
from tests.kday.screens.staging import Stage

# The guard against double taps has its own test, and would make each of these wait.
NO_SETTLING = """{
  const later = setTimeout;
  window.setTimeout = (then, ms, ...rest) => later(then, ms === 300 ? 0 : ms, ...rest);
}"""


def new_phone(party: Party, viewport: dict[str, int] = PHONE) -> Page:
    page = party.new_device(viewport)
    page.add_init_script(NO_SETTLING)
    return page


def show(party: Party, stage: Stage, viewport: dict[str, int] = PHONE) -> Page:
    page = new_phone(party, viewport)
    page.route(
        "**/staged", lambda route: route.fulfill(body=stage.page(), content_type="text/html")
    )
    page.route_web_socket("**/staged/ws", stage.answer)
    page.goto(party.url + "/staged")
    wait_for_link(page)
    return page


def kept(page: Page) -> str:
    """The pips of the dice that are kept."""
    return page.eval_on_selector_all(
        ".dice li:has([aria-pressed=true])", "dice => dice.map((d) => d.dataset.pips).join('')"
    )
