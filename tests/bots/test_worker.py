"""Bots search in a process of their own."""

import asyncio
import os
import signal
import time
from random import Random

import psutil
import pytest
from msgspec import json

from app.bots import team
from app.bots.jobs import Job
from app.bots.worker_client import WORKERS, SearchError
from app.engine.space.game import SPACE
from app.tables.seating import AddBot
from support.flagship import DOCUMENT, GAME
from support.in_process import bots_at_rest, serving
from support.json_client import Api, next_move
from support.live_server import PATIENCE_SECONDS, LiveServer

pytestmark = pytest.mark.anyio

CARDS = json.encode(DOCUMENT)
STATE, _ = GAME.setup(["Ada", "Bo"], SPACE.options().model_dump(), "seed")


def job(revision="shipped", state=None):
    return Job(team.by_plan, SPACE.id, revision, state or GAME.save(STATE), [], seed=0)


def next_worker():
    return WORKERS._idle.queue[-1].process


def is_as_planned_here(move):
    return move == team.by_plan(GAME, STATE, [], Random(0))


async def test_the_worker_runs_at_a_low_priority_and_takes_each_revision_once():
    assert is_as_planned_here(await WORKERS.search(job("once"), CARDS))
    assert is_as_planned_here(await WORKERS.search(job("once"), b"these would not be readable"))
    assert psutil.Process(next_worker().pid).nice() > os.nice(0)


async def test_a_search_that_fails_is_reported_and_the_worker_goes_on():
    await WORKERS.search(job(), CARDS)
    process = next_worker()

    with pytest.raises(SearchError, match="Traceback"):
        await WORKERS.search(job(state=b"not a state"), CARDS)
    with pytest.raises(SearchError, match="Traceback"):
        await WORKERS.search(job("unreadable"), b"not cards")

    assert is_as_planned_here(await WORKERS.search(job(), CARDS))
    assert next_worker() is process


async def test_a_worker_that_dies_is_replaced():
    await WORKERS.search(job(), CARDS)
    next_worker().kill()

    assert is_as_planned_here(await WORKERS.search(job(), CARDS))


async def test_moves_hints_and_other_bots_do_not_wait_for_a_slow_bot(tmp_path, monkeypatch):
    monkeypatch.setattr("app.tables.live.new_secret", lambda: "a deal with no opening question")
    await WORKERS.search(job(), CARDS)
    async with serving(tmp_path) as server, asyncio.timeout(PATIENCE_SECONDS):
        live, [ada] = await server.lobby(1)
        await live.do(ada.player_id, AddBot())
        people, _ = await server.game()
        (stuck := next_worker()).send_signal(signal.SIGSTOP)
        try:
            await live.start(ada.player_id)
            player_id = people.now.players[0].id
            hint, _ = await people.hint(player_id)
            await people.act(player_id, hint.action.id)
            assert is_as_planned_here(await WORKERS.search(job(), CARDS))
        finally:
            stuck.send_signal(signal.SIGCONT)
        await bots_at_rest()


def test_the_worker_starts_when_first_needed_and_goes_with_a_killed_server(tmp_path):
    deadline = time.monotonic() + PATIENCE_SECONDS
    with LiveServer(tmp_path) as server, Api(server.url) as api:
        process = psutil.Process(server.process.pid)
        [ada] = api.lobby(1)
        ada.send("POST", "/bots").raise_for_status()
        assert not process.children()

        ada.send("POST", "/start").raise_for_status()
        while not process.children() and time.monotonic() < deadline:
            if move := next_move([ada], Random(0)):
                ada.act(move[1]["id"])
        [worker] = process.children()
        server.kill()

    while is_running(worker) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert not is_running(worker)


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
