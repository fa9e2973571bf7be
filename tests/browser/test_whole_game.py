import re

from playwright.sync_api import expect

from tests.browser.party import button, version

DIALS_ASKEW = """[...document.querySelectorAll(".dial")]
    .filter((d) => getComputedStyle(d).getPropertyValue("--turns") % 6 != d.dataset.position)
    .map((d) => d.outerHTML)"""


def test_three_phones_and_a_tv_finish_a_game_across_a_restart(party, server):
    party.gather(["Gloop", "Lady Smash", "Sir Stomps"])
    party.tap(button(party.phones[0], "Easy"))
    party.start()
    party.play_until(lambda: party.tv.locator("#round", has_text=re.compile("[3-9]")).count() > 0)
    assert not party.is_over()
    assert party.tv.evaluate(DIALS_ASKEW) == []
    stopped_at = version(party.tv)
    assert party.errors == []

    server.kill()
    party.wait_for_links("down")
    server.start()
    party.wait_for_links("up")

    assert [version(phone) for phone in party.phones] == [stopped_at] * 3
    # Chromium and htmx both report each attempt to reconnect that the dead server didn't answer.
    party.errors[:] = [e for e in party.errors if not re.match("WebSocket|htmx: htmx:ws:error", e)]

    party.play_until(party.is_over)

    headline = party.tv.locator("#ending h1").text_content()
    assert headline in ("City flattened!", "Monsters squashed!")
    for phone in party.phones:
        expect(phone.locator("#ending h1")).to_have_text(headline)
    assert party.errors == []
