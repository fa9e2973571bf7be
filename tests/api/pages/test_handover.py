"""Seats that change devices in the real games: hidden hands, private links and the admin."""

import json
import re
from random import Random

import pytest

from app.games import TITLES
from app.tables import changes
from app.tables.credentials import new_secret
from app.tables.handover import Approve, Reclaim
from support.admin_client import log_in
from support.in_process import bearer, play_on, random_move, serving

pytestmark = pytest.mark.anyio

RIVALS = [game for game, title in TITLES.items() if title.is_competitive]
LINK = re.compile(r'data-copies="http://game.lan(/t/\w+/seat/([\w-]+))"')


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path) as server:
        yield server


def hand(table, seat):
    state = table.match.state
    return (state.sides if table.title.id == "duel" else state.monsters)[seat].hand


async def with_a_hand(server, game):
    """Ada hosts, and holds cards that Bo hasn't seen."""

    def holds_cards(table):
        known = table.match.state.sides[0].known if game == "duel" else ()
        return len(hand(table, 0)) - len(known) >= 2

    for seed in range(20):
        live, tickets = await server.game(2, game)
        if (await play_on(live, Random(seed), until=holds_cards)).status == "playing":
            return live, *tickets
    raise AssertionError("No game dealt a hand.")


@pytest.mark.parametrize("game", RIVALS)
async def test_a_rivals_yes_shows_neither_the_hand_that_was_held_nor_the_next(server, game):
    live, ada, bo = await with_a_hand(server, game)
    public, hands = live.now.view(1), [hand(live.now, 0)]

    for _ in range(6):  # Any one deal may be the same by chance.
        spy = await live.ask_for_seat(ada.player_id, "bo's tablet")
        taken = await live.do(bo.player_id, Approve(spy))
        assert taken.host.id != spy
        reclaimed = await live.do(ada.player_id, Reclaim())
        hands += [hand(taken, 0), hand(reclaimed, 0)]

    assert hands[0::2][:-1] != hands[1::2] != hands[2::2]
    assert (reclaimed.view(1), reclaimed.undo, reclaimed.host.id) == (public, None, ada.player_id)
    assert "Ada has changed devices" in (await server.http.get(f"/t/{ada.code}/tv")).text
    (await server.http.get(f"/t/{ada.code}/replay?move=9999")).raise_for_status()


@pytest.mark.parametrize("game", RIVALS)
async def test_with_the_owners_yes_the_hand_and_the_role_go_along(server, game):
    live, ada, _ = await with_a_hand(server, game)
    held, asker = hand(live.now, 0), await live.ask_for_seat(ada.player_id, "ada's tablet")

    table = await live.do(ada.player_id, Approve(asker))

    assert (hand(table, 0), table.host.id) == (held, asker)


@pytest.mark.parametrize("game", RIVALS)
async def test_a_hand_can_be_dealt_again_at_any_moment(server, game):
    live, _ = await server.game(2, game)
    rules, rng = live.now.match.game, Random(0)
    assert rules.hides_hands

    while live.now.version < 150 and (move := random_move(live.now, rng)):
        state = (await live.act(move[0], move[1].id)).match.state
        for seat in rules.waiting_for(state):
            dealt = rules.redeal(state, seat, rng)
            assert rules.view(dealt, 1 - seat) == rules.view(state, 1 - seat)
            rules.apply(dealt, seat, rng.choice(rules.actions(dealt, seat)).id)


async def test_a_players_own_link_carries_their_seat_even_after_a_rematch(server):
    live, (ada,) = await server.game(1, "kday")
    await live.claim(ada.token, browser := new_secret())
    server.connection.scope["headers"].append((b"cookie", f"kaijus={browser}".encode()))
    page = server.page(live, ada.player_id)

    shown = await page.handle('{"do": "private_link"}')
    assert await page.handle('{"do": "private_link"}') == shown
    await live.change(changes.call_off)
    rematch = await live.rematch(ada.player_id)
    opened = await server.http.get(LINK.search(json.loads(shown)[1])[1], follow_redirects=True)

    assert "<svg" in shown
    assert browser not in shown
    assert opened.url.path == f"/t/{rematch}"
    assert "My private link" in opened.text


async def test_only_the_admin_hands_back_a_solo_game(server):
    _, (ada,) = await server.game(1, "kday")
    seats, form = f"/admin/tables/{ada.code}/seats", {"player": ada.player_id}
    assert seats in (await server.http.get(f"/t/{ada.code}")).text
    assert (await server.http.post(seats, data=form)).status_code == 401

    await log_in(server)
    assert ada.player_id in (await server.http.get(seats)).text
    token = LINK.search((await server.http.post(seats, data=form)).text)[2]

    old, new = [
        await server.http.get(f"/api/v1/tables/{ada.code}", headers=bearer(each))
        for each in (ada.token, token)
    ]
    assert (old.status_code, new.json()["seat"]) == (401, 0)
    assert new.json()["actions"]


async def test_a_rival_who_gives_a_seat_back_doesnt_know_its_hand(server):
    live, ada, bo = await with_a_hand(server, "clash")
    spy = await live.ask_for_seat(ada.player_id, "bo's tablet")
    taken = await live.do(bo.player_id, Approve(spy))

    returned = await live.do(spy, Approve(await live.ask_for_seat(spy, "ada's laptop")))

    assert returned.match is not taken.match
    assert returned.log[-1][0::2] == (returned.version, taken.log[-1].entry)
