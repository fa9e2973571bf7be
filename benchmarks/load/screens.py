"""A phone or a TV, on either socket. Without a seat's token, a screen is a spectator's."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Self
from urllib.parse import urlsplit

import msgspec

from benchmarks.load.errors import DisconnectedError, LoadError
from benchmarks.load.json_pushes import JsonPushes
from benchmarks.load.line import Line
from benchmarks.load.page_pushes import PagePushes
from benchmarks.load.websocket import WebSocket


class Screen(ABC):
    """As a message arrives, it notes the time and the version. The rest is read when needed."""

    pushes_type: type[JsonPushes | PagePushes]

    def __init__(self, line: Line, path: str, headers: dict[str, str]) -> None:
        self._line, self._path, self._headers = line, path, headers
        self._news = asyncio.Event()

    @classmethod
    @abstractmethod
    async def at(cls, line: Line, code: str, token: str | None = None) -> Self:
        """Return a screen that is ready to connect."""

    @abstractmethod
    def act(self, action_id: str) -> None: ...

    @abstractmethod
    def opened(self) -> None: ...

    async def connect(self) -> float:
        """Start afresh on a new socket, and return the time at which the table was shown."""
        self.pushes, self.version = self.pushes_type(), 0
        self._failure: LoadError | None = None
        self._socket = WebSocket(self._line, self._path, self._headers, self)
        await self._socket.connect()
        return await self.reach(1)

    async def reach(self, version: int) -> float:
        """Wait for this version or a later one, and return the time at which it arrived."""
        await self.until(lambda: self.version >= version)
        return self._version_arrived_at

    async def until(self, condition: Callable[[], bool]) -> None:
        """Raise `LoadError` if there has been a refusal, or the socket has closed."""
        while not self._failure:
            if condition():
                return
            self._news.clear()
            await self._news.wait()
        raise self._failure

    def close(self) -> None:
        self._socket.close()

    def received(self, message: bytes, arrived_at: float) -> None:
        if self.pushes.is_refusal(message):
            self._fail(LoadError(f"{self._path} was refused: {message.decode()}"))
            return
        self.pushes.feed(message)
        version = self.pushes.version_of(message)
        if version and version > self.version:
            self.version, self._version_arrived_at = version, arrived_at
            self._news.set()

    def lost(self, reason: object) -> None:
        self._fail(DisconnectedError(f"{self._path} was closed: {reason}"))

    def _send(self, **fields: object) -> None:
        if self._failure:
            raise self._failure
        self._socket.send(msgspec.json.encode(fields))

    def _fail(self, error: LoadError) -> None:
        self._failure = self._failure or error
        self._news.set()


class JsonScreen(Screen):
    pushes_type = JsonPushes

    def __init__(self, line: Line, code: str, token: str | None) -> None:
        super().__init__(line, f"/api/v1/tables/{code}/ws", {})
        self._hello = {"token": token} if token else {}

    @classmethod
    async def at(cls, line: Line, code: str, token: str | None = None) -> Self:
        return cls(line, code, token)

    def opened(self) -> None:
        self._send(**self._hello)

    def act(self, action_id: str) -> None:
        self._send(action=action_id, key=str(self.version))


class PageScreen(Screen):
    pushes_type = PagePushes
    _previews_due = 0

    @classmethod
    async def at(cls, line: Line, code: str, token: str | None = None) -> Self:
        """A phone follows its seat's private link, for the cookie and the player's id."""
        if token is None:
            return cls(line, f"/t/{code}/ws", {})
        headers = (await line.request("GET", f"/t/{code}/seat/{token}", {})).headers
        path = f"/t/{code}/ws?{urlsplit(headers['location']).query}"
        return cls(line, path, {"Cookie": headers["set-cookie"].partition(";")[0]})

    def opened(self) -> None:
        """A page has no hello."""

    def act(self, action_id: str) -> None:
        self._send(do="act", action=action_id, seen=self.version)

    async def read_previews(self, chosen_id: str | None) -> None:
        """Ask what a phone would: about each answer on show, and the card that it will play."""
        answers = self.pushes.briefly_previewed_ids()
        for action_id in self.pushes.previewed_ids():
            if action_id in answers or action_id == chosen_id:
                self._previews_due += 1
                self._send(do="preview", action=action_id, brief=action_id in answers)
        await self.until(lambda: not self._previews_due)

    def received(self, message: bytes, arrived_at: float) -> None:
        if self.pushes.is_preview(message):
            self._previews_due -= 1
            self._news.set()
        else:
            super().received(message, arrived_at)


SCREENS: dict[str, type[Screen]] = {"json": JsonScreen, "page": PageScreen}
