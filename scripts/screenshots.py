"""Plays a game in Chromium and saves the README's pictures: ``python -m scripts.screenshots``."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.party import Party, find_chromium
from tests.live_server import LiveServer

IMAGES = Path(__file__).parent.parent / "docs" / "images"
NAMES = ["Lady Smash", "Gloop", "Sir Stomps", "Big Chomp"]
SMALL_TV = {"width": 1280, "height": 720}


def is_photogenic(party: Party) -> bool:
    """Whether the TV shows a bit of everything, while the first phone has a move to make."""
    on_phone = (".playable.overdrive", ".playable.available", "#dial:not(:has(.overridden))")
    on_tv = (".champion", ".dare", "#plot .card")
    return all(party.phones[0].locator(piece).count() for piece in on_phone) and all(
        party.tv.locator(piece).count() for piece in on_tv
    )


def photograph(party: Party) -> bool:
    """Return false if the game ended without a good moment."""
    party.gather(NAMES)
    party.tv.set_viewport_size(SMALL_TV)
    party.tv.screenshot(path=IMAGES / "lobby.png")
    party.start()
    party.play_until(lambda: is_photogenic(party))
    if party.is_over():
        return False
    party.tv.screenshot(path=IMAGES / "tv.png")
    party.phones[0].evaluate("scrollTo(0, 0)")
    party.phones[0].screenshot(path=IMAGES / "phone.png")
    return True


def main() -> None:
    chromium = find_chromium() or sys.exit("This needs chromium on the PATH.")
    with (
        TemporaryDirectory() as folder,
        # The address only goes into the QR code. The browser talks to 127.0.0.1.
        LiveServer(Path(folder), "--public-url=http://kaijus.local:8000") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium)
        if not any(
            photograph(Party(browser, server.url, reduced_motion="reduce")) for _ in range(5)
        ):
            sys.exit("Five games had no moment worth a picture.")
    if pngquant := shutil.which("pngquant"):  # It cuts the files to about a third.
        subprocess.run([pngquant, "--force", "--ext=.png", *IMAGES.glob("*.png")], check=True)


if __name__ == "__main__":
    main()
