"""The opening and the ending of each game in Firefox, and in WebKit, which is Safari's engine."""

from random import Random

import pytest

from support.audit import SCROLLS_SIDEWAYS, TVS
from support.engines import firefox, webkit
from support.flagship_phone import GAMBLE
from support.json_client import next_move
from support.kday_phone import NEXT_TAPS
from support.party import BOLDEST_FIRST, PHONE

MOVES_TAPPED = 5
FALLBACK_REQUESTS = """performance.getEntriesByType("resource")
  .map((request) => request.name).filter((url) => /\\/(stream|command)\\b/.test(url))"""


def move_boldly(phone):
    choice = next(filter(phone.has, BOLDEST_FIRST))
    opens_a_card = phone.has(f"{choice}[data-opens]")
    phone.tap(choice)
    if opens_a_card:
        phone.tap("dialog[open] .go")


def move_recklessly(phone):
    for selector in phone.evaluate(f"({NEXT_TAPS})()"):
        phone.tap(selector)


def take_hint(phone):
    phone.tap("#hint-a-move")
    phone.tap("#picker-go, .plain[data-hinted]")


# By title: the number of players, the options, and how the phone makes a move.
GAMES = {
    "space": (2, {"tokens_needed": 2}, move_boldly),
    "kday": (1, {}, move_recklessly),
    "duel": (2, {"teams": "half"}, take_hint),
    "clash": (2, {"length": "short"}, take_hint),
}


@pytest.fixture(scope="module", params=[firefox, webkit])
def window(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as window:
        yield window


def catch_up(window, seat):
    window.wait_for(f"""[data-version="{seat.snapshot()["version"]}"]""")


def assert_the_recap_comes_with_no_mishap(window):
    window.wait_until("document.querySelector('#ending h1')?.offsetHeight")
    window.wait_for("#ending:not(:has([data-recap]))")
    assert not window.evaluate(SCROLLS_SIDEWAYS)
    assert window.evaluate("errors") == []
    assert window.evaluate(FALLBACK_REQUESTS) == []


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_tapped_over_the_socket(window, rigged_server, rigged_api, game):
    players, options, move = GAMES[game]
    mine, *others = rigged_api.lobby(players, game, **options)
    window.open(f"{rigged_server.url}/t/{mine.code}/seat/{mine.token}", PHONE)
    window.wait_for("[data-link=up]")
    window.tap(".start .go")
    window.wait_for(".phone")

    for _ in range(MOVES_TAPPED):
        if window.has("#ending"):
            break
        if not others or window.has("[data-need]"):
            before = mine.snapshot()["version"]
            move(window)
            window.wait_for(f'#version:not([data-version="{before}"])')
        else:
            other, action = next_move(others, Random())
            other.act(action["id"]).raise_for_status()
            catch_up(window, mine)
    assert window.evaluate("errors") == window.evaluate(FALLBACK_REQUESTS) == []

    window.open(f"{rigged_server.url}/healthz", PHONE)  # Acting out the rest would take too long.
    while move := next_move([mine, *others], Random()):
        move[0].act(move[1]["id"]).raise_for_status()
    window.open(f"{rigged_server.url}/t/{mine.code}", PHONE)
    assert_the_recap_comes_with_no_mishap(window)


def test_the_flagships_tv_plays_a_game_out(window, rigged_server, rigged_api):
    mine, friend = rigged_api.game(tokens_needed=1)
    window.open(f"{rigged_server.url}/t/{mine.code}/tv", TVS[0])
    window.wait_for("[data-link=up]")

    for seat, kind in [(friend, "passive"), (friend, "play"), (mine, "passive")]:
        seat.act(next(a["id"] for a in seat.snapshot()["actions"] if a["kind"] == kind))
        catch_up(window, seat)

    assert_the_recap_comes_with_no_mishap(window)


def test_words_that_begin_alike_are_not_cut_like_long_names(window, rigged_server, rigged_api):
    mine, _ = rigged_api.game()
    window.open(f"{rigged_server.url}/t/{mine.code}/seat/{mine.token}", PHONE)
    window.wait_for("[data-link=up]")

    window.tap(GAMBLE)
    window.wait_for(".branches bdi")
    window.evaluate("new Promise(requestAnimationFrame)")

    assert not window.has("[data-short]")


def test_a_pages_errors_are_noticed(window, rigged_server, rigged_api):
    """Or the tests above would pass whatever the scripts did."""
    (seat,) = rigged_api.lobby(1)

    window.open(
        f"{rigged_server.url}/t/{seat.code}/tv", PHONE, "{ window.addEventListener = null }"
    )

    assert "addEventListener is not a function" in window.evaluate("errors[0]")
