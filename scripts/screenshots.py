"""Plays games in Chromium and saves the README's pictures: ``python -m scripts.screenshots``."""

import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from support.admin_client import open_workshop
from support.editor import lines, write
from support.json_client import Api, forward
from support.party import TV, Party, button, wait_for_link
from support.studio import server_and_browser

IMAGES = Path(__file__).parent.parent / "docs" / "images"
NAMES = ["Lady Smash", "Gloop", "Sir Stomps", "Big Chomp"]
OTHER_GAMES = {"kday": (1, 30), "duel": (2, 28), "clash": (4, 50)}
"""The seats of each, and the moves that are made before its picture."""
PICTURES = ("lobby", "tv", "phone", "preview", "ending", "workshop", *OTHER_GAMES)


def is_photogenic(party: Party) -> bool:
    """Whether a champion is in play, while the first phone has an overdrive to choose."""
    on_phone = (".playable.overdrive", ".playable.available", "#dial:not(:has(.overridden))")
    has_champion = party.tv.locator("#champions .champion").count() > 0
    return has_champion and all(party.phones[0].locator(piece).count() for piece in on_phone)


def photograph(party: Party) -> bool:
    """Return false if the game ended without a good moment."""
    party.gather(NAMES)
    party.tv.screenshot(path=IMAGES / "lobby.png")
    party.start()
    party.play_until(lambda: is_photogenic(party))
    if party.is_over():
        return False
    party.tv.locator("html:not([data-telling])").wait_for(timeout=60_000)
    party.tv.screenshot(path=IMAGES / "tv.png")
    phone = party.phones[0]
    phone.locator("html:not([data-telling])").wait_for()
    phone.screenshot(path=IMAGES / "phone.png")
    phone.locator(".playable.overdrive").first.tap()
    phone.locator("dialog[open]").get_by_text("What will happen").wait_for()
    phone.screenshot(path=IMAGES / "preview.png")
    phone.keyboard.press("Escape")
    party.play_until(party.is_over)
    phone.locator(".race").wait_for()
    phone.wait_for_timeout(2000)  # The buttons are grey at first.
    phone.screenshot(path=IMAGES / "ending.png")
    return True


def photograph_other(party: Party, api: Api, game: str) -> None:
    people, moves = OTHER_GAMES[game]
    seats = api.seated(NAMES[:people], game)
    seats[0].send("POST", "/start").raise_for_status()
    for seat in seats:  # Or they would be shown as offline.
        party.take(seat)
    for _ in range(moves):
        mover = next(seat for seat in seats if forward(seat.snapshot()))
        mover.act(mover.send("GET", "/hint").json()["action"]).raise_for_status()
    tv = party.open(f"/t/{seats[0].code}/tv", TV)
    wait_for_link(tv)
    tv.screenshot(path=IMAGES / f"{game}.png")


def photograph_workshop(party: Party) -> None:
    admin = open_workshop(party)
    admin.set_viewport_size(TV)
    home = admin.request.post(f"{party.url}/admin/sets/space/copy", form={"name": "Friday"}).url
    admin.goto(f"{home}/cards/skill")
    for words in ("Parallel Parking", "roll 4, deal 5 and heal 1, otherwise take 2"):
        write(admin, words)
    admin.get_by_label("In overdrive: add a step").click()
    write(admin, "works on 2+")
    button(admin, "+ Your own wording").click()
    admin.keyboard.type("Reverse into the space. On 4+ the space was a bank.")
    admin.get_by_label("What it does: add a step").click()
    admin.keyboard.type("whoever laughed takes 1")
    expect(lines(admin).first).to_contain_text("a bank")
    admin.evaluate("scrollTo(0, 0)")
    admin.screenshot(path=IMAGES / "workshop.png")


def main() -> None:
    # The address only goes into the QR code. The browser talks to 127.0.0.1.
    with server_and_browser("--public-url=http://kaijus.local:8000") as (server, browser):
        if not any(
            photograph(Party(browser, server.url, reduced_motion="reduce")) for _ in range(5)
        ):
            sys.exit("Five games had no moment worth a picture.")
        photograph_workshop(Party(browser, server.url))
        with Api(server.url) as api:
            for game in OTHER_GAMES:
                photograph_other(Party(browser, server.url, reduced_motion="reduce"), api, game)
    if pngquant := shutil.which("pngquant"):  # It cuts the files to about a third.
        subprocess.run(
            [pngquant, "--force", "--ext=.png", *(IMAGES / f"{name}.png" for name in PICTURES)],
            check=True,
        )


if __name__ == "__main__":
    main()
