"""One game on two real servers, through a crash of the database and the death of a server."""

import asyncio
import json
from contextlib import ExitStack
from random import Random
from uuid import uuid4

import httpx
import pytest
from websockets.asyncio.client import connect

from app.tables.credentials import digest
from support.in_process import bearer
from support.json_client import Api, forward
from support.live_server import PATIENCE_SECONDS, LiveServer
from support.postgres import Postgres, sql
from support.stored_rows import Row, follows_once

pytestmark = pytest.mark.anyio

MOVES_BETWEEN_MISHAPS = 6


class Player:
    """Moves as fast as it can, on its own server for as long as that answers."""

    def __init__(self, http, seat, servers, answers):
        self._http, self._seat, self._servers, self._answers = http, seat, servers, answers
        self._rng = Random()
        self._seen = 0

    async def play(self):
        while (snapshot := (await self._ask(self._servers, "GET")).json())["status"] == "playing":
            if actions := forward(snapshot):
                active = [action for action in actions if action["kind"] != "pass"]
                await self._move(self._rng.choice(active or actions)["id"])
            else:
                await asyncio.sleep(0.02)

    async def _move(self, action):
        """Some moves go to both servers at once, as an impatient client's would."""
        move = {"action": action, "key": uuid4().hex}
        routes = [self._servers, self._servers[::-1]][: self._rng.choice([1, 2])]
        answers = await asyncio.gather(*(self._ask(r, "POST", "/actions", move) for r in routes))
        self._answers[digest(move["key"])] = action, {answer.status_code for answer in answers}

    async def _ask(self, servers, method, path="", body=None):
        """Repeat the request until it is answered. No answer may be older than an earlier one."""
        seen = self._seen
        while True:
            for server in servers:
                url = f"{server.url}/api/v1/tables/{self._seat.code}{path}"
                try:
                    answer = await self._http.request(
                        method, url, json=body, headers=bearer(self._seat.token)
                    )
                except httpx.TransportError:
                    continue
                if answer.status_code == 200:
                    assert answer.json()["version"] >= seen
                    self._seen = max(self._seen, answer.json()["version"])
                if answer.status_code != 503:
                    assert answer.status_code in (200, 409), answer.text
                    return answer
            await asyncio.sleep(0.02)


async def watch_to_the_end(server, code):
    url = f"ws://127.0.0.1:{server.port}/api/v1/tables/{code}/ws"
    async with connect(url, proxy=None) as socket:
        await socket.send("{}")
        versions = []
        async for message in socket:
            versions.append((push := json.loads(message))["version"])
            if push["status"] != "playing":
                return versions
    raise AssertionError("The socket was closed.")


@pytest.fixture
async def site(tmp_path):
    """A database of its own, and two servers that start together on it."""
    with Postgres() as postgres, ExitStack() as running:
        url = postgres.new_database()
        servers = [LiveServer(tmp_path / n, "--no-rate-limits", database_url=url) for n in "ab"]
        await asyncio.gather(*(asyncio.to_thread(running.enter_context, s) for s in servers))
        yield postgres, url, servers


async def test_no_answered_move_is_lost_or_doubled_and_the_game_finishes(site):
    postgres, url, (doomed, survivor) = site
    with Api(doomed.url) as api:
        seats = api.lobby(4, difficulty="easy")
        seats[0].send("POST", "/bots").raise_for_status()
        seats[0].send("POST", "/start").raise_for_status()
    code, answers = seats[0].code, {}

    async def cause_mishaps():
        for mishap in (postgres.restart, doomed.kill):
            due = len(accepted()) + MOVES_BETWEEN_MISHAPS
            while len(accepted()) < due:
                await asyncio.sleep(0.001)
            await asyncio.to_thread(mishap)
        return len(accepted())

    def accepted():
        return {key: action for key, (action, statuses) in answers.items() if 200 in statuses}

    async with (
        httpx.AsyncClient(trust_env=False, timeout=PATIENCE_SECONDS) as http,
        asyncio.timeout(2 * PATIENCE_SECONDS),
        asyncio.TaskGroup() as tasks,
    ):
        watching = tasks.create_task(watch_to_the_end(survivor, code))
        mishaps = tasks.create_task(cause_mishaps())
        for number, seat in enumerate(seats):
            servers = [doomed, survivor] if number % 2 else [survivor, doomed]
            tasks.create_task(Player(http, seat, servers, answers).play())

    query = f"SELECT {', '.join(Row._fields)} FROM versions WHERE state IS NOT NULL"
    game = {row.version: row for row in map(Row._make, sql(url, query))}
    assert all(follows_once(row, game) for row in game.values())
    keyed = sorted((row.key_hash, row.action) for row in game.values() if row.key_hash)
    assert keyed == sorted(accepted().items())
    assert mishaps.result() < len(keyed), "the game was over too soon to show anything"
    assert watching.result() == sorted(watching.result())
    assert watching.result()[-1] == max(game)
    assert "Traceback" not in doomed.output + survivor.output
