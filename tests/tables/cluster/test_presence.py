"""Who is here, and all that hangs on it, whichever server their screen is on."""

import asyncio
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

import pytest

from app.store import notices
from app.tables.cluster import peers
from app.tables.errors import NotHostError
from app.tables.presence import OpenScreens, Presence
from app.tables.seating import HandToBot, MakeHost
from support.waiting import until

pytestmark = pytest.mark.anyio


async def test_a_player_on_another_server_is_here_until_they_leave(boot):
    a, b = await boot(), await boot()
    here, ada, bo = await a.game()
    there = await b.tables.open(here.now.code)

    with there.watchers.watch(bo) as changed:
        changed.clear()
        with here.watchers.watch(ada), here.watchers.watch(None):
            await until(
                lambda: changed.is_set() and here.presence.connected == there.presence.connected
            )
            both = frozenset([ada, bo])
            assert b.tables.on_screens() == {here.now.code: OpenScreens(3, Presence(both, both))}
            with pytest.raises(NotHostError):
                await there.do(bo, MakeHost(bo))
            with pytest.raises(NotHostError):
                await there.do(bo, HandToBot(ada))

        await until(lambda: there.presence.connected == {bo})
        assert (await there.do(bo, MakeHost(bo))).host.id == bo


async def test_a_server_that_opens_the_table_later_knows_who_is_only_away(boot):
    a, b = await boot(grace=90), await boot(grace=90)
    here, ada, bo = await a.game()
    with here.watchers.watch(ada):
        pass
    there = await b.tables.open(here.now.code)

    with there.watchers.watch(bo):
        await until(lambda: there.presence.online == here.presence.online == {ada, bo})
        a.tables.unload_idle(0)

        assert await a.tables.open(here.now.code) is here
        with pytest.raises(NotHostError):
            await there.do(bo, MakeHost(bo))


async def test_a_new_server_is_told_of_everyone_however_long_the_list(boot, monkeypatch):
    monkeypatch.setattr(notices, "_PART_LENGTH", 20)
    a = await boot()
    games = [await a.game() for _ in range(3)]

    with ExitStack() as screens:
        for live, ada, _ in games:
            screens.enter_context(live.watchers.watch(ada))
        b = await boot()

        await until(lambda: b.tables.on_screens() == a.tables.on_screens())
        assert (await b.tables.open(live.now.code)).presence.connected == {ada}


@pytest.mark.usefixtures("quick_heartbeats")
@pytest.mark.parametrize("end", ["stop", "die"])
async def test_the_players_of_a_server_that_has_gone_are_forgotten(boot, end, monkeypatch):
    if end == "stop":  # It says goodbye, so nobody has to wait.
        monkeypatch.setattr(peers, "MISSED_HEARTBEATS", float("inf"))
    a, b = await boot(), await boot()
    here, ada, _ = await a.game()
    there = await b.tables.open(here.now.code)

    with here.watchers.watch(ada):
        await until(lambda: there.presence.connected == {ada})
        await getattr(a, end)()

        await until(lambda: not there.presence.connected and not b.tables.on_screens())


async def test_a_server_that_was_taken_for_dead_is_asked_again(boot):
    a, b = await boot(), await boot()
    here, ada, _ = await a.game()
    other, cy, _ = await a.game()

    with here.watchers.watch(ada):
        await until(b.tables.on_screens)
        while b.knows(a):
            b.tables._peers.own_heartbeat_returned()
        with other.watchers.watch(cy):
            await until(lambda: len(b.tables.on_screens()) == 2)


async def test_no_server_sweeps_a_lobby_that_is_open_on_another(boot):
    a, b = await boot(), await boot()
    lobby = await a.tables.open((await a.tables.create("Ada", "countdown")).code)
    in_two_days = datetime.now(UTC) + timedelta(days=2)

    with lobby.watchers.watch(None):
        await until(b.tables.on_screens)
        await b.tables.sweep(in_two_days)
        assert await a.tables.open(lobby.now.code) is lobby
    await until(lambda: not b.tables.on_screens())
    await asyncio.gather(b.tables.sweep(in_two_days), b.tables.sweep(in_two_days))

    await until(lambda: lobby.is_deleted)
