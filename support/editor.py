"""Driving the card editor in a browser."""

from pathlib import Path

from playwright.sync_api import expect

PUBLISHING_MS = 60_000
REWRITE = Path(__file__).with_name("rewrite.js").read_text()


def part(page, path):
    return page.locator(f'[data-path="{path}"]')


def write(page, words):
    """Type a sentence where the focus is, and take the first completion."""
    page.keyboard.type(words)
    page.keyboard.press("Enter")


def lines(page):
    return page.locator("#preview .card-line")


def save(page):
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#state")).to_have_text("Saved to the draft.")
