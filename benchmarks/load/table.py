"""A place in the hall, where four people and a TV play one random game after another."""

import time
from random import Random

from benchmarks.load.errors import LoadError
from benchmarks.load.line import Line
from benchmarks.load.players import new_names, random_action
from benchmarks.load.screens import Screen
from benchmarks.load.tasks import patience, together

PLAYERS = 4


class Table:
    def __init__(self, port: int, screen_type: type[Screen], *, previews: bool = False) -> None:
        self.line = Line(port)
        self.games = 0
        self.opening_bytes = 0
        """The part of the line's bytes that went on opening games."""
        self._screen_type = screen_type
        self._previews = previews
        self._rng = Random()

    async def open(self) -> None:
        """Start a new game, and wait until all five screens show it."""
        line, bytes_before = self.line, self.line.bytes_received
        host, *guests = new_names(PLAYERS, self._rng)
        async with patience("a new table"):
            seats = [await line.api("POST", "/tables", {"name": host})]
            self.code = code = seats[0]["code"]
            for name in guests:
                seats.append(await line.api("POST", f"/tables/{code}/seats", {"name": name}))
            started = await line.api("POST", f"/tables/{code}/start", token=seats[0]["token"])
            self.version = started["version"]
            self.phones = [await self._screen_type.at(line, code, seat["token"]) for seat in seats]
            self.screens = [*self.phones, await self._screen_type.at(line, code)]
            await together(screen.connect() for screen in self.screens)
        self.games += 1
        self.opening_bytes += line.bytes_received - bytes_before

    async def move(self) -> float:
        """Make a random move, in a new game if this one is over, and return its seconds."""
        while not (choice := self.choose()):
            await self._replace()
        mover, action_id = choice
        if self._previews:
            async with patience(f"previews at {self.code}"):
                for phone in self.phones:
                    await phone.read_previews(action_id if phone is mover else None)
        return await self.play(mover, action_id)

    def choose(self) -> tuple[Screen, str] | None:
        """Return a random phone that can move the game on, and one of the actions that it shows."""
        for phone in self._rng.sample(self.phones, PLAYERS):
            if action_id := random_action(phone.pushes.action_ids(), self._rng):
                return phone, action_id
        return None

    async def play(self, mover: Screen, action_id: str) -> float:
        """Return the seconds from the tap until the last of the five screens had the move."""
        self.version += 1
        async with patience(f"version {self.version} at {self.code}"):
            tapped_at = time.perf_counter()
            mover.act(action_id)
            await mover.reach(self.version)  # First, because a refusal would come to this one.
            return max([await screen.reach(self.version) for screen in self.screens]) - tapped_at

    async def check(self) -> None:
        """Every screen must be connected, and its pushes must add up to the server's version."""
        stored = (await self._snapshot())["version"]
        for screen in self.screens:
            await screen.reach(screen.version)
        shown = [screen.pushes.version() for screen in self.screens]
        if {stored, *shown} != {self.version}:
            raise LoadError(
                f"{self.code} should be at version {self.version}, "
                f"but the server has {stored} and the screens show {shown}."
            )

    def close(self) -> None:
        for screen in self.screens:
            screen.close()

    async def _replace(self) -> None:
        snapshot = await self._snapshot()
        if snapshot["status"] == "playing" or snapshot["version"] != self.version:
            raise LoadError(
                f"No screen at {self.code} shows a move at version {self.version}, but the "
                f"server's game is {snapshot['status']} at version {snapshot['version']}."
            )
        self.close()
        await self.open()

    async def _snapshot(self) -> dict:
        async with patience(f"a snapshot of {self.code}"):
            return await self.line.api("GET", f"/tables/{self.code}")
