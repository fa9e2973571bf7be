"""What a table does by itself happens once, however many servers hold it."""

import asyncio

import pytest

from app.tables.searches import search_here
from app.tables.seating import AddBot, SetLocked, SetTimer
from support.waiting import until
from tests.tables.cluster.servers import notices_have_reached, stones

pytestmark = pytest.mark.anyio


class Spy:
    """A bots' search that notes the versions at which it was asked."""

    def __init__(self):
        self.versions = []

    async def __call__(self, policy, table, seed):
        self.versions.append(table.version)
        return await search_here(policy, table, seed)


async def test_a_server_that_comes_late_shows_the_same_time(boot):
    a, b = await boot(), await boot()
    here, ada, _ = await a.game()
    await here.do(ada, SetTimer(300))

    with here.watchers.watch(ada):
        here.set_time_left(200)  # As if a hundred seconds had gone by.
        there = await b.tables.open(here.now.code)
        with there.watchers.watch(None) as changed:
            while (there.timer.seconds_left or 300) > 200:
                changed.clear()
                await until(changed.is_set)

        await here.do(ada, SetLocked(True))
        await until(lambda: there.now.locked)
        assert there.timer.seconds_left <= 200

        await here.act(ada, "take")
        await until(lambda: there.timer.seconds_left > 200)


async def test_timers_that_run_out_together_move_each_person_once(boot):
    a, b = await boot(), await boot()
    here, ada, _ = await a.game()
    await here.do(ada, SetTimer(300))
    there = await b.tables.open(here.now.code)

    with here.watchers.watch(ada), there.watchers.watch(ada):
        for live in (here, there):
            live.set_time_left(0)
        await until(lambda: stones(here) == stones(there) == 98)
        await notices_have_reached(b, a)
        await asyncio.gather(here.catch_up(), there.catch_up())

    assert [line.entry.text for line in there.now.log if line.entry.kind == "timed_out"] == [
        "Time is up for Ada.",
        "Time is up for Bo.",
    ]


async def bots_on_two_servers(boot, **pace):
    """Return each server with its table and its spy, beginning with the one that plays the bots."""
    spies = Spy(), Spy()
    a, b = [await boot(search=spy, **pace) for spy in spies]
    ada = await a.tables.create("Ada", "countdown", {"stones": 5, "idle_host": True})
    sides = [(n, await n.tables.open(ada.code), spy) for n, spy in zip((a, b), spies, strict=True)]
    await notices_have_reached(a, b)
    await notices_have_reached(b, a)
    await sides[0][1].do(ada.player_id, AddBot())
    await sides[0][1].start(ada.player_id)
    await until(lambda: any(spy.versions for spy in spies))
    return sorted(sides, key=lambda side: not side[2].versions)


async def test_one_server_plans_each_move_of_a_bot(boot):
    (_, _, planner), (_, other, idle) = await bots_on_two_servers(boot)

    await until(lambda: other.now.status == "won")

    assert (len(planner.versions), idle.versions) == (5, [])


@pytest.mark.usefixtures("quick_heartbeats")
async def test_a_bot_goes_on_when_its_server_dies(boot):
    (dying, _, _), (_, live, _) = await bots_on_two_servers(boot, bot_pace=0.05)

    await dying.die()

    await until(lambda: live.now.status == "won")
    assert [line.entry.text for line in live.now.log[1:]] == ["Bot Bolt takes one."] * 5


async def test_a_bot_that_two_servers_both_plan_for_still_moves_once(boot):
    a, b = await boot(listening=False), await boot(listening=False)
    here, _, _ = await a.game(bots=1, stones=20, idle_host=True)
    there = await b.tables.open(here.now.code)

    await until(lambda: here.now.status == there.now.status == "won")

    assert [line.entry.facts["stones"] for line in there.now.log] == [*range(20, -1, -1)]
