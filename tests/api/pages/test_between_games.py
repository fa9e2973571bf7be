"""What the screens show and offer between a night's games, and around its seats."""

import json
import re

import pytest

from app.api.pages.display import Display
from app.games import TITLES
from app.tables import changes
from app.tables.lobby import characters
from support.in_process import serving
from support.playouts import each_title

pytestmark = pytest.mark.anyio


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path) as server:
        yield server


def screen(server, live, ticket=None):
    return str(Display(server.connection, live, ticket and ticket.player_id).html())


def words(html):
    return " ".join(re.sub(r"<[^>]+>", "", html).split())


def tag(html, id_):
    found = re.search(rf'<\w+ id="{id_}"[^>]*>', html)
    return found[0] if found else ""


async def tap(server, live, ticket, do, **fields):
    refusal = await server.page(live, ticket.player_id).handle(json.dumps({"do": do, **fields}))
    assert refusal is None


async def test_same_again_waits_for_everyones_answer(server):
    live, (ada, bo, cy) = await server.game(3)
    await live.change(changes.call_off)
    await tap(server, live, bo, "play_on", is_in=True)

    host = screen(server, live, ada)
    assert "disabled" in tag(host, "same-again")
    assert "disabled" not in tag(host, "to-lobby")
    assert "Waiting for Cy" in words(host)
    assert "Bo is in Cy has yet to say" in words(screen(server, live))

    await tap(server, live, cy, "play_on", is_in=False)

    assert "disabled" not in tag(screen(server, live, ada), "same-again")
    assert "Cy sits out" in words(screen(server, live))


async def test_only_those_who_have_answered_are_led_on_until_the_game_starts(server):
    live, (ada, bo) = await server.game()
    await live.change(changes.call_off)

    await tap(server, live, ada, "next_game", lobby=True)

    assert tag(screen(server, live, ada), "rematch")
    assert tag(screen(server, live, bo), "join-next")
    assert not tag(screen(server, live, bo), "rematch")
    lobby = await server.tables.present(live)
    await server.tables.start(lobby, lobby.now.host.id)
    assert tag(screen(server, live, bo), "rematch")


async def test_an_ending_says_who_takes_whose_turn(server):
    live, (ada, _) = await server.game(2, "duel")
    guest = await live.arrive("Late", "a browser", wants_seat=True)
    await live.change(changes.call_off)

    with live.watchers.watch(guest.player_id):
        for ticket in (ada, guest, None):
            assert "Up next: Late Making room: Ada" in words(screen(server, live, ticket))
    assert 'aria-pressed="true"' in tag(screen(server, live, guest), "want-next")


async def test_an_offline_host_can_be_replaced_at_the_ending(server):
    live, (ada, bo) = await server.game()
    await live.change(changes.call_off)

    with live.watchers.watch(ada.player_id):
        assert not tag(screen(server, live, bo), "take-over")
    assert tag(screen(server, live, bo), "take-over")


@each_title
async def test_an_ending_says_who_called_the_game_off(server, title):
    people = title.seats[0]
    ended, _ = await server.game(people, title.id)
    given_up, tickets = await server.game(people, title.id)

    await ended.change(changes.call_off)
    for ticket in tickets if title.is_competitive else tickets[:1]:
        assert given_up.now.status == "playing", "A rival is asked even when offline."
        await tap(server, given_up, ticket, "give_up")

    assert "The admin ended it" in screen(server, ended)
    assert ("Ada gave up" if title.is_solo else "players gave up") in screen(server, given_up)


async def test_everyone_hears_of_giving_up_until_one_says_no(server):
    live, (ada, bo) = await server.game()

    with live.watchers.watch(bo.player_id):
        await tap(server, live, ada, "give_up")
    for ticket in (bo, None):
        assert "Ada wants to give up" in words(screen(server, live, ticket))
    assert "data-sends" not in tag(screen(server, live, bo), "giving-up")

    await tap(server, live, bo, "keep_playing")
    assert not tag(screen(server, live), "giving-up")


async def test_a_later_lobby_has_the_first_code_and_the_tally(server):
    live, (ada,) = await server.game(1, "kday")
    await tap(server, live, ada, "give_up")
    await tap(server, live, ada, "next_game", lobby=True)

    tv = words(screen(server, await server.tables.present(live)))

    assert "Tonight: 1 game K-Day Gave up" in tv
    assert f"Table code {ada.code} Scan" in tv


async def test_a_hidden_code_is_on_no_tv_but_stays_on_the_phones(server):
    live, (ada, _) = await server.lobby()
    await tap(server, live, ada, "hide_code", is_hidden=True)

    for step in (live.start(ada.player_id), live.change(changes.call_off), None):
        for path in ("tv", "board"):
            html = (await server.http.get(f"/t/{ada.code}/{path}")).text
            assert ada.code not in words(html)
            assert 'class="qr"' not in html
        if step:
            assert ada.code in words(screen(server, live, ada))
            await step


async def test_a_lobby_offers_every_game_and_the_kaijus_that_are_free(server):
    live, (ada, bo) = await server.lobby()
    kaiju = characters(live.now)[0]

    await tap(server, live, ada, "character", character=kaiju.id)

    _, offered = json.loads(await server.page(live, bo.player_id).handle('{"do": "characters"}'))
    assert offered.count(" disabled") == 1
    assert f"Ada as {kaiju.name}" in words(screen(server, live))
    games = Display(server.connection, live, ada.player_id).sheet("games")
    assert re.findall(r'"game":"([\w-]+)"', games) == list(TITLES)
    assert not tag(screen(server, live, bo), "games")


async def test_a_remembered_name_is_not_offered_to_a_browsers_second_player(server):
    _, (ada,) = await server.lobby(1)
    path = f"/t/{ada.code}/join"

    assert "own_name.js" in (await server.http.get(path)).text
    await server.http.post(path, data={"name": "Bo"})
    assert "own_name.js" not in (await server.http.get(path)).text


async def test_the_list_of_games_says_what_was_abandoned_and_can_forget_it(server):
    live, (ada,) = await server.game(1, "kday")
    await server.http.get(f"/t/{ada.code}/seat/{ada.token}")
    await tap(server, live, ada, "give_up")

    games = (await server.http.get("/games")).text
    remove = re.search(r'action="(/games/[^"]+)"', games)[1]

    assert "Gave up" in games
    assert ada.code not in (await server.http.post(remove, follow_redirects=True)).text
