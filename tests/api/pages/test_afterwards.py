"""The recap, an old ending, the replay and the list of a browser's games."""

import re
from datetime import timedelta

import pytest
from markupsafe import escape

from app.api.pages.games import ago
from support.json_client import Api, play_out
from support.live_server import LiveServer
from support.visitor import Visitor, code_of

MARKUP = "<u x='\">&{{7*7}}"


@pytest.fixture
def seats(api):
    return api.seated([MARKUP, "Tiny"], tokens_needed=1)


def test_the_recap_has_an_award_for_each_seat_and_the_race_as_a_plot_and_a_table(seats, stranger):
    play_out(seats)

    recap = stranger.get(f"/t/{seats[0].code}/recap").text

    assert recap.count("<strong>") == len(seats)
    assert all(part in recap for part in ('data-side="kaijus"', 'data-side="humans"', "<table>"))


def test_a_running_game_has_no_recap(api, visitor):
    assert visitor.get(f"/t/{api.game()[0].code}/recap").status_code == 409


def test_an_old_address_leads_on_and_the_old_ending_stays_put(seats, visitor):
    play_out(seats)
    ending = visitor.take(seats[1])
    again = seats[0].send("POST", "/rematch").json()["code"]

    present, old = visitor.get(ending.url), visitor.get(f"/t/{seats[0].code}/ending").text

    assert code_of(present) == again
    assert "<title>Tiny" in present.text
    assert "follow.js" in ending.text
    assert "follow.js" not in old
    assert 'id="ending"' in old


def test_the_replay_shows_the_move_asked_for_or_the_nearest(seats, stranger):
    last = play_out(seats)

    for asked, shown in [(-3, 0), (1, 1), ("1.", 1), (last, last), (10**30, last)]:
        page = stranger.get(f"/t/{seats[0].code}/replay", params={"move": asked}).text

        assert f"Move {shown} of {last}" in page
        assert "data-socket" not in page
        assert 'id="afterwards"' not in page


def test_each_screen_of_a_replay_is_the_next_version(seats, stranger):
    play_out(seats)

    screens = [stranger.get(f"/t/{seats[0].code}/replay/{move}").text for move in (0, 1)]

    deal, first = (int(re.search(r'id="version" data-version="(\d+)"', s)[1]) for s in screens)
    assert first == deal + 1


def test_a_lobby_has_no_replay_and_the_error_leads_back_to_it(seats, stranger):
    refusal = stranger.get(f"/t/{seats[0].code}/replay")

    assert refusal.status_code == 409
    assert f'href="/t/{seats[0].code}"' in refusal.text


def test_a_browser_sees_its_own_games_with_their_results(seats, visitor, stranger):
    play_out(seats)
    visitor.take(seats[0])
    lobby = code_of(visitor.host())

    games = visitor.get("/games").text

    assert re.findall(r'data-status="(\w+)"', games) in (["lobby", "won"], ["lobby", "lost"])
    assert all(f"/t/{seats[0].code}/{page}" in games for page in ("ending", "replay"))
    assert f"/t/{lobby}/replay" not in games
    assert "Not a scratch" in stranger.get("/games").text


def test_a_name_stays_text_after_the_game(seats, visitor):
    play_out(seats)
    table = f"/t/{code_of(visitor.take(seats[0]))}"

    for path in ("/games", table, f"{table}/recap", f"{table}/replay", f"{table}/replay/1"):
        html = visitor.get(path).text

        assert escape(MARKUP) in html
        assert "<u x" not in html


def test_every_address_on_these_pages_stays_under_a_sub_path(tmp_path):
    with (
        LiveServer(tmp_path, "--public-url=http://game.lan/party") as server,
        Api(server.url) as api,
        Visitor(f"{server.url}/party") as visitor,
    ):
        seats = api.seated(["Gloop", "Tiny"], tokens_needed=1)
        play_out(seats)
        ending = visitor.take(seats[0])
        table = f"/t/{seats[0].code}"
        seats[0].send("POST", "/rematch").raise_for_status()
        again = visitor.get(table)
        paths = ("/", "/games", "/cards", table, f"{table}/recap", f"{table}/replay", "/nowhere")
        html = ending.text + "".join(visitor.get(path).text for path in paths)

    assert again.url.path.startswith("/party/t/")
    assert set(re.findall(r'(?:href|src|action|data-recap|data-screens)="(/\w*)', html)) == {
        "/party"
    }


@pytest.mark.parametrize(
    ("seconds", "words"),
    [(-5, "just now"), (59, "just now"), (60, "1 minute ago"), (7300, "2 hours ago")],
)
def test_an_age_is_told_in_its_largest_unit(seconds, words):
    assert ago(timedelta(seconds=seconds)) == words
