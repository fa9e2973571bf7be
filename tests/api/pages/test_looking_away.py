"""A player who glances at another app is away, and only later offline."""

import pytest

from app.tables import changes
from app.tables.credentials import new_secret
from app.tables.errors import TableError
from app.tables.handover import Approve
from app.tables.seating import HandToBot, MakeHost, SetTimer
from support.in_process import bearer, serving
from support.waiting import until

pytestmark = pytest.mark.anyio


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path, grace=90) as server:
        yield server


def glance_away(live, ticket):
    with live.watchers.watch(ticket.player_id):
        pass


async def test_nobody_can_take_the_seat_or_the_role_of_someone_who_is_away(server):
    live, (ada, bo) = await server.game()
    asker = await live.ask_for_seat(ada.player_id, new_secret())

    with live.watchers.watch(bo.player_id):
        glance_away(live, ada)

        for command in (MakeHost(bo.player_id), HandToBot(ada.player_id), Approve(asker)):
            with pytest.raises(TableError, match=r"Only the host|Ada is online"):
                await live.do(bo.player_id, command)
        screen = server.page(live, bo.player_id).update()
    assert "Away" in screen
    assert "was here a moment ago" in screen
    assert "ffline" not in screen


async def test_after_the_grace_they_are_offline_and_the_screens_are_told(tmp_path):
    async with serving(tmp_path, grace=0.05) as server:
        live, (ada, bo) = await server.game()
        with live.watchers.watch(bo.player_id) as changed:
            glance_away(live, ada)
            changed.clear()
            await until(changed.is_set)

            assert "Offline" in server.page(live, bo.player_id).update()
            assert (await live.do(bo.player_id, MakeHost(bo.player_id))).host.name == "Bo"


async def test_someone_who_is_away_at_a_rematch_is_away_at_the_new_table(server):
    live, (ada, bo) = await server.game()
    await live.change(changes.call_off)
    glance_away(live, ada)

    answer = await server.http.post(f"/api/v1/tables/{ada.code}/rematch", headers=bearer(bo.token))

    sequel = await server.tables.open(answer.json()["code"])
    assert sequel.presence.online == {sequel.now.players[0].id}


async def test_a_table_that_is_unloaded_to_make_room_remembers_who_is_away(server):
    live, (ada, _) = await server.game()
    glance_away(live, ada)

    server.tables.unload_idle(0)

    assert (await server.tables.open(ada.code)).presence.online == {ada.player_id}


async def test_a_glance_leaves_the_timer_running_and_deleting_the_table_stops_it(server):
    live, (ada, _) = await server.game()
    await live.do(ada.player_id, SetTimer(300))
    glance_away(live, ada)
    assert live.timer.seconds_left is not None

    with live.watchers.watch(ada.player_id):
        await server.tables.delete(ada.code)

    assert live.timer.seconds_left is None


async def test_for_a_script_someone_who_is_away_is_not_connected(server):
    live, (ada, _) = await server.game()
    glance_away(live, ada)

    snapshot = (await server.http.get(f"/api/v1/tables/{ada.code}")).json()

    assert snapshot["seats"][0]["connected"] is False
