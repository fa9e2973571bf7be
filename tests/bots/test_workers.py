"""Bots search in a process of their own."""

import asyncio
import multiprocessing
import os
import signal
import time
from contextlib import aclosing
from random import Random

import psutil
import pytest
from msgspec import DecodeError, json

from app.bots import team
from app.bots.workers import BotWorkers, Search
from app.engine.space.game import SPACE
from app.tables.hints import hint_for
from app.tables.seating import AddBot
from support.flagship import DOCUMENT, GAME
from support.in_process import bots_at_rest, serving
from support.json_client import Api, next_move
from support.live_server import PATIENCE_SECONDS, LiveServer

pytestmark = pytest.mark.anyio

CARDS = json.encode(DOCUMENT)
STATE, _ = GAME.setup(["Ada", "Bo"], SPACE.options().model_dump(), "seed")


def search(revision="shipped", cards=CARDS, state=None):
    return Search(team.by_plan, SPACE, revision, cards, state or GAME.save(STATE), [], seed=0)


def is_as_planned_here(move):
    return move == team.by_plan(GAME, STATE, [], Random(0))


@pytest.fixture
async def workers():
    async with aclosing(BotWorkers()) as workers:
        yield workers


@pytest.fixture
def processes():
    """Lists the processes that this test has started."""
    others = set(multiprocessing.active_children())
    return lambda: [psutil.Process(p.pid) for p in set(multiprocessing.active_children()) - others]


async def test_the_worker_runs_at_a_low_priority_and_parses_each_revision_once(workers, processes):
    assert is_as_planned_here(await workers.run(search("once")))
    assert is_as_planned_here(await workers.run(search("once", b"these would not be readable")))
    [process] = processes()
    assert process.nice() > os.nice(0)


async def test_a_search_that_fails_is_reported_and_the_worker_goes_on(workers, processes):
    await workers.run(search())
    before = processes()

    for faulty in (search(state=b"not a state"), search("unreadable", b"not cards")):
        with pytest.raises(DecodeError) as raised:
            await workers.run(faulty)
        assert "Traceback" in str(raised.value.__cause__)

    assert is_as_planned_here(await workers.run(search()))
    assert processes() == before


async def test_a_worker_that_dies_is_replaced(workers, processes):
    await workers.run(search())
    [process] = processes()
    process.kill()

    assert is_as_planned_here(await workers.run(search()))


async def test_a_worker_ignores_ctrl_c_even_while_it_starts(workers, processes):
    searching = asyncio.create_task(workers.run(search()))
    while not processes():
        await asyncio.sleep(0)
    [process] = processes()
    while not searching.done():
        process.send_signal(signal.SIGINT)
        await asyncio.sleep(0.02)

    assert is_as_planned_here(searching.result())
    assert processes() == [process]


async def test_cancelling_a_search_kills_its_worker(workers, processes):
    await workers.run(search())
    [process] = processes()
    process.suspend()

    with pytest.raises(TimeoutError):
        await asyncio.wait_for(workers.run(search()), 0.05)

    assert not is_running(process)
    assert is_as_planned_here(await workers.run(search()))


async def test_moves_hints_and_other_bots_do_not_wait_for_a_slow_bot(
    tmp_path, monkeypatch, workers, processes
):
    monkeypatch.setattr("app.tables.live.new_secret", lambda: "a deal with no opening question")
    monkeypatch.setattr("app.api.factory.BotWorkers", lambda: workers)
    await workers.run(search())
    [stuck] = processes()
    async with serving(tmp_path) as server, asyncio.timeout(PATIENCE_SECONDS):
        live, [ada] = await server.lobby(1)
        await live.do(ada.player_id, AddBot())
        people, _ = await server.game()
        stuck.suspend()
        try:
            await live.start(ada.player_id)
            player_id = people.now.players[0].id
            hint = await hint_for(people.now, player_id)
            await people.act(player_id, hint.action.id)
            assert is_as_planned_here(await workers.run(search()))
        finally:
            stuck.resume()
        await bots_at_rest()
    assert not processes()


def test_the_worker_starts_when_first_needed_and_goes_with_a_killed_server(tmp_path):
    deadline = time.monotonic() + PATIENCE_SECONDS
    with LiveServer(tmp_path) as server, Api(server.url) as api:
        process = psutil.Process(server.process.pid)
        [ada] = api.lobby(1)
        ada.send("POST", "/bots").raise_for_status()
        assert not process.children()

        ada.send("POST", "/start").raise_for_status()
        while len(process.children()) < 2 and time.monotonic() < deadline:
            if move := next_move([ada], Random(0)):
                ada.act(move[1]["id"])
        tracker, worker = process.children()  # multiprocessing adds its resource tracker.
        server.kill()

    while (is_running(worker) or is_running(tracker)) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert not is_running(worker)
    assert not is_running(tracker)


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
