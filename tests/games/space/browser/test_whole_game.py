import pytest
from playwright.sync_api import expect

from support.live_server import LiveServer
from support.party import version, wait_for_version
from support.rigged import COMMAND

DIALS_ASKEW = """[...document.querySelectorAll(".dial")]
    .filter((d) => getComputedStyle(d).getPropertyValue("--turns") % 6 != d.dataset.position)
    .map((d) => d.outerHTML)"""


@pytest.fixture
def server(tmp_path):
    with LiveServer(tmp_path, command=COMMAND) as server:
        yield server


def test_two_phones_and_a_tv_finish_a_game_across_a_restart(own_party, server):
    own_party.gather(["Gloop", "Lady Smash"])
    host, tv = own_party.phones[0], own_party.tv
    expected = version(host) + 1
    host.get_by_label("Tokens to win").select_option("2")
    for screen in (host, tv):
        wait_for_version(screen, expected)
    own_party.start()
    own_party.play_until(lambda: tv.locator("#round", has_text="2").count() > 0)
    assert not own_party.is_over()
    assert tv.evaluate(DIALS_ASKEW) == []
    stopped_at = version(tv)
    assert own_party.errors == []

    server.kill()
    own_party.wait_for_links("down")
    expect(host.get_by_text("Offline. Reconnecting")).to_be_visible()
    host.locator(".pass").press("Enter")  # This must be dropped, not queued.
    server.start()
    own_party.wait_for_links("up")

    expect(host.get_by_text("Offline. Reconnecting")).to_have_count(0)
    assert [version(phone) for phone in own_party.phones] == [stopped_at] * 2
    own_party.errors.clear()  # Chromium reports each attempt to reach the dead server.
    own_party.tap(own_party.phones[1].locator(".pass"))
    expect(tv.locator("#kaiju-0")).to_contain_text("1 play")

    own_party.play_until(own_party.is_over)

    headline = tv.locator("#ending h1").text_content()
    expect(tv.locator(".standfirst")).to_contain_text("win in round")
    for phone in own_party.phones:
        expect(phone.locator("#ending h1")).to_have_text(headline)
    assert own_party.errors == []
