"""One table's players and TV in a chaos run, on a bad network."""

import asyncio
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from random import Random
from uuid import uuid4

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from benchmarks.chaos_ledger import Ledger, Tap
from support.json_client import NAMES

NO_ANSWER = (OSError, EOFError, httpx.HTTPError, WebSocketException)
WAYS = ("JSON socket", "page socket", "HTTP")
FAULTS = {None: 85, "cut": 7, "stalled": 4, "slow": 4}
"""The chances in a hundred of what befalls a connection once a move has been sent on it."""
ANSWER_SECONDS = 30


@dataclass
class Line:
    """An open socket, and the newest version that it has shown."""

    socket: ClientConnection
    code: str
    seat: int | None
    ledger: Ledger
    version: int = 0
    view: object = None

    async def read(self) -> bool:
        """Take in one message, and return false if it is a refusal."""
        text = await self.socket.recv()
        if shown := re.search(r'data-version=\\"(\d+)', text):
            self.version = int(shown[1])
        elif re.match(r'{"(version":\d|key"|detail")', text):
            push = json.loads(text)
            if "detail" in push:
                return False
            self.version, self.view = push.get("version", self.version), push.get("view", self.view)
        elif text.startswith('["#refusal"'):
            return False
        if self.version:
            self.ledger.show(self.code, self.version, self.seat, self.view)
        return True


class Party:
    """It has one move under way at a time, so that a push can be taken as that move's answer.

    A bot's move would spoil that, so the people who sit with a bot move over HTTP.
    """

    def __init__(self, number: int, port: int, ledger: Ledger, calm: asyncio.Event) -> None:
        self._rng = Random(number)
        self._has_bot = number % 5 == 0
        self._ways = [self._rng.choice(WAYS) for _ in range(2 + number % 3)]
        if self._has_bot:
            self._ways = ["HTTP"] * len(self._ways)
        self._ledger, self._calm = ledger, calm
        self._address = f"127.0.0.1:{port}"
        self._http = httpx.AsyncClient(
            base_url=f"http://{self._address}",
            timeout=ANSWER_SECONDS,
            trust_env=False,
            verify=False,  # There is no TLS here, and loading certificates is slow.
        )
        self._lines: dict[int, Line] = {}
        self._stalled: list[Line] = []

    async def sit_down(self) -> None:
        host = await self._http.post("/api/v1/tables", json={"name": NAMES[0]})
        self._code, self._tokens = host.json()["code"], [host.json()["token"]]
        for name in NAMES[1 : len(self._ways)]:
            guest = await self._request(0, "POST", "/seats", {"name": name})
            self._tokens.append(guest.json()["token"])
        for path in ["/bots", "/start"] if self._has_bot else ["/start"]:
            (await self._request(0, "POST", path)).raise_for_status()

    async def play(self) -> None:
        """Play game after game, and return at the first ending once all is calm."""
        tv = asyncio.create_task(self._watch())
        try:
            while True:
                try:
                    if await self._take_a_turn():
                        continue
                    if self._calm.is_set():
                        return
                    rematch = (await self._request(0, "POST", "/rematch")).raise_for_status()
                    self._code = rematch.json()["code"]
                    self._hang_up()
                except NO_ANSWER:
                    await self._wait_a_moment()
        finally:
            tv.cancel()
            self._hang_up()
            await self._http.aclose()

    async def _take_a_turn(self) -> bool:
        """Return whether the game is still on."""
        for seat in self._rng.sample(range(len(self._ways)), len(self._ways)):
            snapshot = (await self._request(seat, "GET")).raise_for_status().json()
            self._ledger.show(self._code, snapshot["version"], seat, snapshot["view"])
            if snapshot["status"] != "playing":
                return False
            if actions := snapshot["actions"]:
                weights = [1 if a["kind"] in ("pass", "resume", "undo") else 6 for a in actions]
                [action] = self._rng.choices(actions, weights)
                await self._insist(seat, action["id"], snapshot["version"])
                return True
        await self._wait_a_moment()
        return True

    async def _insist(self, seat: int, action: str, seen: int) -> None:
        """Send a move until it is answered, always under the same key."""
        way = self._ways[seat]
        tap = Tap(self._code, seat, action, f"page:{seen}" if way == "page socket" else uuid4().hex)
        send = self._post if way == "HTTP" else self._send
        sends = 0
        while True:
            [fault] = self._rng.choices(list(FAULTS), list(FAULTS.values()))
            try:
                async with asyncio.timeout(ANSWER_SECONDS):
                    await self._reach(seat)
                    if sends:
                        self._ledger.resent_at.setdefault(tap, datetime.now(UTC))
                    sends += 1
                    accepted = await send(tap, seen, fault)
            except NO_ANSWER:
                if line := self._lines.pop(seat, None):
                    line.socket.transport.abort()
                await self._wait_a_moment()
            else:
                self._ledger.answered[tap] += accepted
                refusal = "moves refused beside a bot" if self._has_bot else "moves refused"
                self._ledger.tally[f"moves by {way}" if accepted else refusal] += 1
                return

    async def _reach(self, seat: int) -> None:
        if self._ways[seat] != "HTTP" and seat not in self._lines:
            self._lines[seat] = await self._connect(seat, self._ways[seat])

    async def _post(self, tap: Tap, _seen: int, fault: str | None) -> bool:
        with self._in_flight(tap):
            try:
                async with asyncio.timeout(self._rng.uniform(0, 0.02) if fault == "cut" else None):
                    move = {"action": tap.action, "key": tap.key}
                    answer = await self._request(tap.seat, "POST", "/actions", move)
            except TimeoutError:
                self._ledger.tally["requests cut"] += 1
                raise
        return answer.status_code != 409 and answer.raise_for_status().is_success

    async def _send(self, tap: Tap, seen: int, fault: str | None) -> bool:
        line = self._lines[tap.seat]
        if self._ways[tap.seat] == "page socket":
            await line.socket.send(json.dumps({"do": "act", "action": tap.action, "seen": seen}))
        else:
            await line.socket.send(json.dumps({"action": tap.action, "key": tap.key}))
        if fault:
            self._ledger.tally[f"sockets {fault}"] += 1
        if fault == "stalled":  # It stays open and unread, while its owner comes back on another.
            line.socket.transport.pause_reading()
            self._stalled.append(self._lines.pop(tap.seat))
        if fault in ("cut", "stalled"):
            raise ConnectionAbortedError
        if fault == "slow":
            await self._dawdle(line)
        with self._in_flight(tap):
            while line.version <= seen:
                if not await line.read():
                    return False
        return True

    async def _watch(self) -> None:
        """Be a TV that reads slowly, and always comes back."""
        while True:
            await asyncio.sleep(self._rng.uniform(0, 5))
            with suppress(*NO_ANSWER):
                line = await self._connect(None, self._rng.choice(WAYS[:2]))
                self._ledger.tally["slow TVs"] += 1
                try:
                    while line.code == self._code and await line.read():
                        await self._dawdle(line)
                finally:
                    line.socket.transport.abort()

    async def _connect(self, seat: int | None, way: str) -> Line:
        code, headers = self._code, {}
        token = None if seat is None else self._tokens[seat]
        path = f"/t/{code}/ws" if way == "page socket" else f"/api/v1/tables/{code}/ws"
        if way == "page socket" and token:
            opened = await self._http.get(f"/t/{code}/seat/{token}")
            if not opened.has_redirect_location:
                opened.raise_for_status()
            path += "?" + httpx.URL(opened.headers["Location"]).query.decode()
            headers["Cookie"] = "; ".join(f"{k}={v}" for k, v in opened.cookies.items())
        socket = await connect(
            f"ws://{self._address}{path}",
            additional_headers=headers,
            proxy=None,
            ping_interval=None,
            max_queue=None,
        )
        if way == "JSON socket":
            await socket.send(json.dumps({"token": token}))
        return Line(socket, code, seat, self._ledger)

    async def _request(
        self, seat: int, method: str, path: str = "", body: object = None
    ) -> httpx.Response:
        headers = {"Authorization": f"Bearer {self._tokens[seat]}"}
        url = f"/api/v1/tables/{self._code}{path}"
        return await self._http.request(method, url, json=body, headers=headers)

    @contextmanager
    def _in_flight(self, tap: Tap) -> Iterator[None]:
        self._ledger.in_flight.add(tap)
        self._ledger.just_sent.set()
        try:
            yield
        finally:
            self._ledger.in_flight.discard(tap)

    async def _dawdle(self, line: Line) -> None:
        line.socket.transport.pause_reading()
        await asyncio.sleep(self._rng.uniform(0.05, 0.5))
        line.socket.transport.resume_reading()

    async def _wait_a_moment(self) -> None:
        await asyncio.sleep(self._rng.uniform(0.05, 0.5))

    def _hang_up(self) -> None:
        for line in [*self._lines.values(), *self._stalled]:
            line.socket.transport.abort()
        self._lines, self._stalled = {}, []
