"""What guests, players and the TV are shown of the audience and the chat."""

import json
from random import Random
from unittest.mock import patch

import pytest

from app.tables.seating import SetTimer
from support.in_process import play_on, serving
from support.rigged import rigged_cards
from support.screen_models import PageModel

pytestmark = pytest.mark.anyio


class Screen:
    def __init__(self, server, live, player_id):
        self.id, self._live = player_id, live
        self._page, self._model = server.page(live, player_id), PageModel()
        self.changes()

    def changes(self):
        self._live.crowd.so_far()
        return self._model.receive(self._page.update() or "{}")

    @property
    def html(self):
        self.changes()
        return self._model.html

    async def send(self, do, **fields):
        return await self._page.handle(json.dumps({"do": do, **fields}))


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path) as server:
        yield server


@pytest.fixture
async def room(server):
    """A lobby of two, and the screens of its host, its other player, a guest and the TV."""
    live, tickets = await server.lobby(difficulty="easy")
    tickets.append(await live.join_audience("Zed", wants_seat=False))
    ids = [ticket.player_id for ticket in tickets]
    return live, *[Screen(server, live, id_) for id_ in (*ids, None)]


async def test_cheers_reach_only_the_tv_even_while_a_timer_runs(room):
    live, host, _, guest, tv = room
    await live.do(host.id, SetTimer(300))
    with live.watchers.watch(host.id):
        await host.send("start")
        assert all('class="countdown"' in screen.html for screen in (host, tv))
        guest.changes()

        await guest.send("cheer", emoji=1, times=3)

        assert (host.changes(), guest.changes()) == ([], [])
    assert 'data-cheers="0 3 0 0 0 0"' in tv.html
    assert "<b>1</b> in the audience" in tv.html


async def test_a_vote_asks_the_guest_and_the_tv_counts_without_telling_the_split(tmp_path):
    with patch("app.api.factory.shipped_cards", rigged_cards):
        async with serving(tmp_path) as server:
            live, _ = await server.game()
            ticket = await live.join_audience("Zed", wants_seat=False)
            guest, tv = Screen(server, live, ticket.player_id), Screen(server, live, None)
            await play_on(live, Random(0), until=lambda t: any(p.kind == "vote" for p in t.polls))
            assert "counts as one vote" in guest.html

            await guest.send("vote", poll=live.now.polls[0].id, choice=0)
            assert "Audience: 1 of 1 voted" in tv.html
            await guest.send("vote", poll=live.now.polls[0].id, choice=1)

            assert tv.changes() == []
            assert 'data-seat="1" aria-pressed="true"' in guest.html


async def test_a_message_is_text_for_those_inside_and_no_move_sends_it_again(room):
    live, host, player, guest, tv = room
    await host.send("start")
    for screen in (host, player, guest, tv):
        screen.changes()

    await guest.send("say", text="<u>Roar</u>")

    assert [screen.changes() for screen in (player, guest, tv)] == [["messages"], ["messages"], []]
    assert "&lt;u&gt;Roar" in host.html
    await play_on(live, Random(0), until=lambda table: table.view(None).round > 1)
    assert {"room", "messages", "hosting"}.isdisjoint(host.changes() + guest.changes())


async def test_the_chat_is_there_only_with_company_and_until_it_moves_on(server):
    live, [host] = await server.game(1, "kday")
    phone = Screen(server, live, host.player_id)
    assert 'id="chat"' not in phone.html

    await live.join_audience("Zed", wants_seat=False)
    assert 'id="chat"' in phone.html

    await phone.send("restart")
    assert 'id="chat"' not in phone.html


async def test_someone_who_is_not_heard_is_told(room):
    _, host, player, guest, _ = room

    await host.send("mute", player=player.id, is_muted=True)
    await host.send("hear_audience", is_on=False)

    assert "The host has muted you." in player.html
    assert 'aria-label="Unmute: Bo"' in host.html
    assert "The host has muted the audience." in guest.html
    assert "data-cheer=" not in guest.html


async def test_only_a_host_who_looks_is_sent_the_guests(room):
    _, host, player, guest, _ = room

    await host.send("mute", player=guest.id, is_muted=True)

    assert host.changes() == ["hosting"]
    assert "Zed" not in host.html
    assert "Unmute: Zed" in await host.send("detail", sheet="guests")
    for other in (player, guest):
        assert await other.send("detail", sheet="guests") is None


async def test_a_guest_asks_for_a_seat_that_a_bot_is_keeping_warm(room):
    _, host, player, guest, _ = room
    await host.send("start")
    await guest.send("want_seat", wants_seat=True)
    await player.send("hand_to_bot", player=player.id)
    assert all(words in guest.html for words in ("<b>next</b>", "Ask to play: Bo", "seat back"))

    await guest.send("ask_for_bot_seat", player=player.id)

    assert "Withdraw" in guest.html
    assert "Let them play" in host.html
    assert "Let them play" not in player.html


async def test_a_guest_rates_a_dare_and_the_tv_shows_its_stars(room):
    live, host, _, guest, tv = room
    await host.send("start")
    await play_on(live, Random(0), until=lambda table: [p.kind for p in table.polls] == ["dare"])
    assert "Rate the dare!" in guest.html

    await guest.send("vote", poll=live.now.polls[0].id, choice=1)

    assert 'aria-label="2 stars" aria-pressed="true"' in guest.html
    assert "</svg>2.0</span>" in tv.html
