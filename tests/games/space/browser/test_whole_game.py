import re

from playwright.sync_api import expect

from support.party import button, version

DIALS_ASKEW = """[...document.querySelectorAll(".dial")]
    .filter((d) => getComputedStyle(d).getPropertyValue("--turns") % 6 != d.dataset.position)
    .map((d) => d.outerHTML)"""


def test_three_phones_and_a_tv_finish_a_game_across_a_restart(own_party, server):
    own_party.gather(["Gloop", "Lady Smash", "Sir Stomps"])
    own_party.tap(button(own_party.phones[0], "Easy"))
    own_party.start()
    own_party.play_until(
        lambda: own_party.tv.locator("#round", has_text=re.compile("[3-9]")).count() > 0
    )
    assert not own_party.is_over()
    assert own_party.tv.evaluate(DIALS_ASKEW) == []
    stopped_at = version(own_party.tv)
    assert own_party.errors == []

    server.kill()
    own_party.wait_for_links("down")
    server.start()
    own_party.wait_for_links("up")

    assert [version(phone) for phone in own_party.phones] == [stopped_at] * 3
    own_party.errors.clear()  # Chromium reports each attempt to reach the dead server.

    own_party.play_until(own_party.is_over)

    headline = own_party.tv.locator("#ending h1").text_content()
    assert headline in ("City flattened!", "Monsters squashed!")
    for phone in own_party.phones:
        expect(phone.locator("#ending h1")).to_have_text(headline)
    assert own_party.errors == []
