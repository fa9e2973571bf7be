"""The games below the star of the home page, and tables with one seat."""

from datetime import date

import pytest

from support.visitor import code_of


def test_play_opens_that_games_lobby_under_the_typed_name(api, visitor):
    lobby = visitor.host("Gloop", "kday-pacific")

    table = api.get(f"/tables/{code_of(lobby)}").json()
    assert (table["game"], table["status"]) == ("kday-pacific", "lobby")
    assert "<title>Gloop · K-Day: Pacific</title>" in lobby.text
    assert 'href="/rules/kday-pacific"' in lobby.text
    assert "<small>K-Day: Pacific</small>" in visitor.get("/").text


def test_the_daily_challenge_starts_at_once_with_the_servers_date(api, visitor):
    before = date.today().isoformat()

    phone = visitor.post("/daily", data={"name": "Gloop", "game": "kday"})

    table = api.get(f"/tables/{code_of(phone)}").json()
    assert table["status"] == "playing"
    assert before <= table["options"]["daily"] <= date.today().isoformat()


@pytest.mark.parametrize(
    ("path", "game"), [("/daily", "duel"), ("/daily", "chess"), ("/host", "chess")]
)
def test_a_game_or_a_challenge_that_there_is_not_opens_no_table(visitor, path, game):
    assert visitor.post(path, data={"name": "Gloop", "game": game}).status_code == 404
    assert "Unfinished" not in visitor.get("/").text


def test_a_hidden_option_is_not_offered_but_outlasts_a_change_to_another(api, visitor):
    (seat,) = api.lobby(1, "kday", daily="2030-01-02")
    lobby = visitor.take(seat)

    with visitor.socket(lobby) as socket:
        socket.send(do="option", name="difficulty", value="easy")
        socket.until('data-version="2"')

    assert "Daily challenge" not in lobby.text
    options = seat.snapshot()["options"]
    assert (options["difficulty"], options["daily"]) == ("easy", "2030-01-02")


def test_a_lobby_for_one_invites_nobody_but_leads_to_the_tv(visitor):
    lobby = visitor.host("Gloop", "kday")
    tv_path = f"/t/{code_of(lobby)}/tv"
    tv = visitor.get(tv_path, headers={"Host": "game.lan"}).text

    assert "Start the game" in lobby.text
    assert f'href="{tv_path}"' in lobby.text
    assert "Waiting for" in tv
    for company in ("QR code", "Calling all", "a bot", "Locked", "/join", "one more", ">Host<"):
        assert company not in lobby.text + tv


def test_a_second_person_is_told_that_it_is_a_game_for_one(api, visitor):
    (waiting,), (playing,) = api.lobby(1, "kday"), api.game(1, "kday")

    for seat in (waiting, playing):
        page = visitor.get(f"/t/{seat.code}").text

        assert "K-Day is a game for one" in page
        assert f'href="/t/{seat.code}/tv"' in page
        assert "Join the rampage" not in page
    for refusal in (waiting.send("POST", "/bots"), waiting.send("POST", "/seats", {"name": "Bo"})):
        assert refusal.status_code == 409
        assert "game for one" in refusal.json()["detail"]


def test_the_daily_challenge_carries_on_an_unfinished_try_of_the_same_game(visitor):
    games = ("kday", "kday-pacific", "kday")

    first, other, again = (
        code_of(visitor.post("/daily", data={"name": "Gloop", "game": game})) for game in games
    )

    assert first == again != other
