"""Moves on the flagship's phone, at a table with the cards of `support.rigged`."""

from playwright.sync_api import expect

from support.party import version

HIT, GAMBLE, PICK = (f"#slot-{slot} > .skill" for slot in (1, 2, 3))


def move(phone, seat, kind, **details):
    """Make the seat's first move of that sort, and wait until the phone shows it."""
    wanted = ({"kind": kind} | details).items()
    expected = str(version(phone) + 1)
    seat.act(next(a["id"] for a in seat.snapshot()["actions"] if wanted <= a.items()))
    expect(phone.locator("#version")).to_have_attribute("data-version", expected)


def play(phone, opener):
    phone.locator(opener).tap()
    phone.locator("dialog[open] .go").tap()
