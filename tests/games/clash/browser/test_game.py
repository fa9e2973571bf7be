"""City Clash on a real server."""

from playwright.sync_api import expect

from support.audit import MOST_BYTES, OFF_SCREEN, SMALLEST, TVS, faults
from support.party import MOST_MOVES, button, version
from support.tapping import take_hint

STEP_IF_NEEDED = "document.querySelector('[data-need]')?.dataset.need"
MOST_GAMES = 3


def play(phone, rival):
    """The phone holds its cards until it is first attacked. Return whether it ever was."""
    was_attacked = False
    for _ in range(MOST_MOVES):
        at = version(phone)
        if step := phone.evaluate(STEP_IF_NEEDED):
            was_attacked |= step == "defence"
            if step in ("action", "refresh") and not was_attacked:
                phone.locator("[data-kind=pass]").tap()
            else:
                take_hint(phone)
        elif phone.locator("#ending").count():
            return was_attacked
        else:
            rival.act(rival.send("GET", "/hint").json()["action"]).raise_for_status()
        phone.wait_for_selector(f'[data-version="{at + 1}"]', state="attached")
    raise AssertionError("The game doesn't end.")


def test_a_whole_game_is_tapped_through_and_replayed(lan_party, api):
    # The deal is the server's secret, and a rare one has no blow to defend against.
    for _ in range(MOST_GAMES):
        seats, requests = api.lobby(2, "clash", length="short"), []
        phone = lan_party.new_device(SMALLEST)
        phone.on("requestfinished", lambda request, seen=requests: seen.append(request))
        button(lan_party.take(seats[0], phone), "Start the game").tap()
        phone.locator(".casting").wait_for()
        if was_attacked := play(phone, seats[1]):
            break

    assert was_attacked
    view = seats[0].snapshot()["view"]
    expect(phone.locator("h1")).to_have_text("You got stomped!" if view["winner"] else "You win!")
    scores = [f"{standing['score']} dominance" for standing in view["standings"]]
    expect(phone.locator(".standings .score")).to_have_text(scores)
    sizes = [request.sizes() for request in requests]
    assert sum(s["responseHeadersSize"] + s["responseBodySize"] for s in sizes) < MOST_BYTES
    assert faults(phone) == []

    tv = lan_party.open(f"/t/{seats[0].code}/tv", TVS[0])
    tv.locator(".tally").wait_for()
    assert tv.evaluate(OFF_SCREEN, "h1, .results, .afterwards, #board") == []
    tv.get_by_role("link", name="Watch the replay").click()
    expect(tv.locator("#headline")).to_contain_text("Choosing a monster")
    tv.locator("#scrubber").press("End")
    expect(tv.locator("#headline")).to_contain_text(scores[0])
    assert lan_party.errors == []
