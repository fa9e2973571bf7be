"""Phones on a real table or a staged one, and tapping the head-to-head games' picker."""

from random import Random

from playwright.sync_api import Page

from support.party import PHONE, Party, version, wait_for_link


def show(party: Party, stage, viewport: dict[str, int] = PHONE, page: Page | None = None) -> Page:
    page = page or party.new_device(viewport)
    page.route(
        "**/staged", lambda route: route.fulfill(body=stage.page(), content_type="text/html")
    )
    page.route_web_socket("**/staged/ws", stage.answer)
    page.goto(party.url + "/staged")
    wait_for_link(page)
    return page


def pick(page: Page, *taps: str) -> None:
    for tap in taps:
        page.locator(f'[data-tap="{tap}"]').first.tap()


def lit(page: Page) -> set[str]:
    return set(page.eval_on_selector_all("[data-lit]", "all => all.map((e) => e.dataset.tap)"))


def confirm(page: Page) -> None:
    _send(page, page.locator("#picker-go"))


def take_hint(page: Page) -> None:
    page.locator("#hint-a-move").tap()
    _send(page, page.locator("#picker-go:visible, .plain[data-hinted]"))


def tap_any_move(page: Page, rng: Random) -> None:
    """Tap what is lit until there is something to confirm. Pass only if nothing is."""
    while not page.locator("#picker-go").is_visible():
        if not (choices := page.locator("[data-lit]:visible").all()):
            return _send(page, rng.choice(page.locator(".plain").all()))
        rng.choice(choices).tap()
    return confirm(page)


def _send(page, button):
    before = version(page)
    button.tap()
    page.wait_for_selector(f'#version:not([data-version="{before}"])', state="attached")
