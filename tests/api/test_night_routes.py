"""A night as a script sees it, and who never sees its chat."""

import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from app.api.json_socket import JsonScreen
from app.tables import changes
from app.tables.crowd import Vote
from app.tables.errors import NotNowError, UnknownSeatError
from app.tables.lobby import ChooseCharacter, characters
from app.tables.seating import Remove
from support.in_process import bearer, play_on, serving

pytestmark = pytest.mark.anyio

WHISPER = "<i>a secret whisper</i>"


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path, rate_limits=True) as server:
        yield server


@pytest.fixture
def call(server):
    async def call(method, code, path="", token=None, **body):
        headers = bearer(token) if token else {}
        url = f"/api/v1/tables/{code}{path}"
        return await server.http.request(method, url, headers=headers, json=body or None)

    return call


async def test_a_guests_token_watches_and_chats_and_later_holds_a_seat(server, call):
    live, (ada, _) = await server.game()
    joined = await call("POST", ada.code, "/audience", name="Cy", wants_seat=True)
    cy, watching = joined.json()["token"], (await call("GET", ada.code)).json()

    sent = await call("POST", ada.code, "/messages", cy, text=WHISPER)
    refused = await call("POST", ada.code, "/actions", cy, action="t0:pass", key="k")

    assert (joined.status_code, sent.status_code, refused.status_code) == (201, 201, 403)
    messages = {"messages": [{"name": "Cy", "text": WHISPER}]}
    assert (await call("GET", ada.code, token=cy)).json() == watching | messages
    assert "messages" not in watching

    await live.change(changes.call_off)
    lobby = (await call("POST", ada.code, "/rematch", ada.token, lobby=True)).json()["code"]
    seated = (await call("PATCH", lobby, "/seat", cy, name="Cyd")).json()

    assert (seated["status"], seated["seat"], seated["seats"][2]["name"]) == ("lobby", 2, "Cyd")
    assert seated["messages"] == messages["messages"]


async def test_the_first_code_leads_to_the_present_table(server, call):
    live, (ada, _) = await server.game()
    for _ in range(2):
        await live.change(changes.call_off)
        live = await server.tables.open(await live.rematch(live.now.host.id))

    guest = (await call("POST", ada.code, "/audience", name="Cy")).json()
    await call("POST", ada.code, "/messages", guest["token"], text="Late!")

    assert guest["code"] == live.now.code
    first = (await call("GET", ada.code, token=guest["token"])).json()
    assert (first["status"], first["messages"]) == ("lost", [{"name": "Cy", "text": "Late!"}])
    for path in ("", "/tv"):
        moved = await server.http.get(f"/t/{ada.code}{path}")
        assert moved.headers["Location"] == f"/t/{live.now.code}{path}"
    seat = await server.http.get(f"/t/{ada.code}/seat/{ada.token}")
    assert seat.headers["Location"] == f"/t/{live.now.code}?player={live.now.players[0].id}"
    old_address = await server.http.get(f"/t/{ada.code}?player={ada.player_id}")
    assert old_address.headers["Location"] == seat.headers["Location"]


async def test_the_host_switches_games_and_those_who_dont_fit_wait_their_turn(server, call):
    live, (ada, *_) = await server.lobby(4, tokens_needed=3)
    await live.do(ada.player_id, ChooseCharacter(characters(live.now)[0].id))

    duel = (await call("PUT", ada.code, "/game", ada.token, game="duel")).json()

    assert (duel["game"], [seat["name"] for seat in duel["seats"]]) == ("duel", ["Ada", "Di"])
    assert "tokens_needed" not in duel["options"]
    assert live.now.players[0].character is None
    clash = (await call("PUT", ada.code, "/game", ada.token, game="clash")).json()
    assert [seat["name"] for seat in clash["seats"]] == ["Ada", "Di", "Bo", "Cy"]
    assert (await call("PUT", ada.code, "/game", ada.token, game="chess")).status_code == 422


async def test_a_kaiju_goes_to_whoever_chose_it_first_and_stays_theirs(server):
    live, (ada, bo) = await server.lobby()
    wanted = characters(live.now)[3].id
    await live.do(bo.player_id, ChooseCharacter(wanted))
    for refused, cause in ((wanted, "Bo has chosen"), ("nobody", "no such kaiju")):
        with pytest.raises(NotNowError, match=cause):
            await live.do(ada.player_id, ChooseCharacter(refused))
    server.tables.unload_idle(0)
    live = await server.tables.open(ada.code)

    assert (await live.start(ada.player_id)).view(None).kaijus[1].sheet == wanted
    await live.change(changes.call_off)
    again = await server.tables.open(await live.rematch(ada.player_id))
    assert again.now.view(None).kaijus[1].sheet == wanted


async def test_the_audiences_ballots_are_told_when_the_seats_close_the_vote(server):
    def is_voting(table):
        return any(poll.kind == "vote" for poll in table.polls)

    live, _ = await server.game(3)
    while not is_voting(await play_on(live, Random(0), until=is_voting)):
        live, _ = await server.game(3)
    guests = [await live.join_audience(name, wants_seat=False) for name in "VWXYZ"]
    version, poll = live.now.version, live.now.polls[0].id
    for guest, choice in [*zip(guests, (0, 2, 2, 1, 1), strict=True), (guests[0], 2)]:
        live.shout(guest.player_id, Vote(poll, choice))
    for guest in guests[1:3]:
        await live.do(guest.player_id, Remove(guest.player_id))
    assert live.now.version == version

    for player in live.now.players:
        await live.act(player.id, f"{poll}:abstain")

    assert "The audience votes for Bo." in [line.entry.text for line in live.now.log]
    with pytest.raises(NotNowError, match="Too late"):
        live.shout(guests[0].player_id, Vote(poll, 0))


async def test_a_flood_of_messages_is_refused_for_its_sender_alone(server, call):
    _, (ada, bo) = await server.lobby()

    answers = [await call("POST", ada.code, "/messages", ada.token, text="Hi") for _ in range(21)]

    assert [answer.status_code for answer in answers] == [201] * 20 + [429]
    assert "20 chat messages a minute" in answers[-1].json()["detail"]
    assert (await call("POST", ada.code, "/messages", bo.token, text="Hi")).status_code == 201
    assert (await call("POST", ada.code, "/messages", text="Hi")).status_code == 401


async def test_chat_reaches_nobody_outside_the_room_and_goes_with_the_table(
    server, call, tmp_path, caplog
):
    caplog.set_level("INFO")
    live, (ada, bo) = await server.game()
    asker = await live.ask_for_seat(bo.player_id, "a stranger's browser")
    gone = await live.join_audience("Cy", wants_seat=False)
    outside = [server.page(live, who) for who in (None, asker, gone.player_id)]
    outside.append(JsonScreen(live, None))
    inside, thrown_out = JsonScreen(live, bo.player_id), JsonScreen(live, gone.player_id)
    inside.update()
    await live.do(ada.player_id, Remove(gone.player_id))

    await call("POST", ada.code, "/messages", ada.token, text=WHISPER)

    assert json.loads(inside.update())["messages"] == [{"name": "Ada", "text": WHISPER}]
    with pytest.raises(UnknownSeatError):
        thrown_out.update()
    sent = [screen.update() for screen in outside]
    await live.change(changes.call_off)
    for path in ("", "/tv", "/board", "/replay", "/replay/1", "/recap", "/join"):
        sent.append((await server.http.get(f"/t/{ada.code}{path}")).raise_for_status().text)
    present = await server.tables.open(await live.rematch(ada.player_id))
    await present.do(present.now.host.id, Remove(present.now.players[1].id))
    sent += [(await call("GET", ada.code, token=token)).text for token in (None, bo.token)]
    assert "whisper" not in "".join(sent) + caplog.text

    await server.tables.delete(present.now.code)
    with closing(sqlite3.connect(tmp_path / "kaijus.db")) as db:
        assert b"whisper" not in b"".join(room for (room,) in db.execute("SELECT room FROM tables"))
