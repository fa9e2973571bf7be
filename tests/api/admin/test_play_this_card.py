"""Trying a draft's card at a sandbox table."""

import json
from urllib.parse import urlsplit

import pytest

from app.bots import team
from app.engine.game import Kind
from app.tables import changes
from support.admin_client import log_in, own_set
from support.in_process import bots_at_rest, serving

pytestmark = pytest.mark.anyio

SKILL = ("skill", "big-stomp")


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path) as server:
        await log_in(server)
        yield server


async def play(server, set_id="space", kind="skill", tryout="play", **changed):
    stomp = (await server.services.library.open("space")).card(SKILL)
    form = {"card": json.dumps(stomp.fields | changed), "was": stomp.id, "tryout": tryout}
    return await server.http.post(f"/admin/sets/{set_id}/tryouts/{kind}", data=form)


async def table_of(server, answer):
    return await server.tables.open(urlsplit(answer.headers["Location"]).path.removeprefix("/t/"))


async def test_an_unsaved_card_is_in_hand_after_a_restart_and_nothing_is_published(tmp_path):
    async with serving(tmp_path) as server:
        await log_in(server)
        draft = await own_set(server, "<i>Mine")
        answer = await play(server, draft.id, tryout="overdrive", name="Tiny Tap")

    async with serving(tmp_path) as server:
        server.http.cookies.update(answer.cookies)
        phone = await server.http.get(answer.headers["Location"])
        live = await table_of(server, answer)

        assert "This is a sandbox of “&lt;i&gt;Mine”, to try “Tiny Tap”." in phone.text
        assert 'id="phone"' in phone.text
        assert [player.bot for player in live.now.players] == [False, True]
        assert "t2:play:big-stomp:overdrive" in [action.id for action in live.now.actions(0)]
        assert live.now.is_sandbox
        assert await server.services.library.open(draft.id) == draft
        assert await live.archive.cards.sets(live.now.title) == []

        await live.change(changes.call_off)
        rematch = await server.tables.open(await live.rematch(live.now.players[0].id))
        assert (rematch.now.is_sandbox, rematch.now.match.revision) == (
            True,
            live.now.match.revision,
        )


async def test_even_an_eager_bot_waits_for_the_admin(server, monkeypatch):
    monkeypatch.setattr(team, "by_plan", team.at_random)
    live = await table_of(server, await play(server))

    await bots_at_rest()
    assert live.now.version == 1

    passing = next(action for action in live.now.actions(0) if action.kind is Kind.PASS)
    await live.act(live.now.players[0].id, passing.id)
    await bots_at_rest()
    assert live.now.version > 2


async def test_what_cannot_be_tried_is_refused_with_the_reason(server):
    for asked, status, reason in [
        ({"set_id": "nothing"}, 404, "no such card set"),
        ({"kind": "hat"}, 404, "no such kind"),
        ({"effects": []}, 422, "The editor shows what it needs"),
        ({"tryout": "hole"}, 422, "Use “Play this card” or “Play its overdrive”."),
        ({"tryout": ""}, 422, "be tried that way"),
    ]:
        answer = await play(server, **asked)

        assert (answer.status_code, reason in answer.text) == (status, True), asked
