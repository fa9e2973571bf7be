"""Cards that guests propose."""

import json

import pytest

from app.tables import tray
from app.tables.moderation import Mute
from support.admin_client import log_in
from support.in_process import serving

pytestmark = pytest.mark.anyio


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path) as server:
        yield server


async def propose(server, live, by, name="Dad <b>Joke", text="Everyone groans."):
    message = json.dumps({"do": "propose_card", "name": name, "text": text})
    return await server.page(live, by).handle(message)


async def test_a_proposal_is_kept_once_as_text_and_only_the_admin_reads_it(server):
    live, (_, bo) = await server.lobby()
    version = live.now.version
    for _ in range(2):
        await propose(server, live, bo.player_id)

    assert live.now.version == version
    assert "groans" not in (await server.http.get("/admin/tray", follow_redirects=True)).text
    await log_in(server)
    assert (await server.http.get("/admin/tray")).text.count("Dad &lt;b&gt;Joke") == 1
    (proposal,) = await server.services.tray.all()
    assert (proposal.game, proposal.author) == ("space", live.now.players[1].name)

    await server.http.post("/admin/tray/discard", data={"proposal": proposal.id})
    assert await server.services.tray.all() == []


@pytest.mark.parametrize(
    ("card", "why"),
    [
        ({"name": " "}, "name looks blank"),
        ({"name": "x" * 41}, "up to 40 characters"),
        ({"text": "x" * 401}, "up to 400 characters"),
        ({"text": "a\0b"}, "control characters"),
    ],
)
async def test_what_no_card_could_hold_is_refused(server, card, why):
    live, (ada, _) = await server.lobby()

    assert why in await propose(server, live, ada.player_id, **card)
    assert await server.services.tray.all() == []


async def test_not_a_watcher_nor_the_muted_nor_anyone_in_mid_game(server):
    live, (ada, bo) = await server.lobby()
    await live.do(ada.player_id, Mute(bo.player_id, True))

    assert "watching" in await propose(server, live, None)
    assert "muted you" in await propose(server, live, bo.player_id)
    await live.start(ada.player_id)
    assert "between games" in await propose(server, live, ada.player_id)
    assert await server.services.tray.all() == []


async def test_one_author_cannot_fill_the_tray(server):
    live, (ada, bo) = await server.lobby()
    for number in range(tray.ROOM_FOR_AN_AUTHOR):
        await propose(server, live, ada.player_id, name=f"Idea {number}")

    assert "10 cards of yours" in await propose(server, live, ada.player_id)
    assert "tray. Another?" in await propose(server, live, bo.player_id)
