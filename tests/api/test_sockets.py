"""The sender that all sockets share, against a client that can be made to stall."""

import asyncio
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from app.api import sockets
from app.api.guards import limits
from app.api.rate_limits import RateLimits
from app.metrics import SCREENS
from app.tables.codes import no_such_table
from app.tables.errors import TableError

pytestmark = pytest.mark.anyio


class Client:
    def __init__(self):
        self.scope = {}
        self.state = SimpleNamespace(services=SimpleNamespace(limits=RateLimits(enabled=True)))
        self.close = AsyncMock()
        self.inbox = asyncio.Queue()
        self.reading = asyncio.Event()
        self.reading.set()
        self.sending = asyncio.Event()

    async def send_text(self, message):
        self.sending.set()
        await self.reading.wait()
        self.inbox.put_nowait(message)

    async def receive(self):
        await asyncio.Future()

    async def next(self):
        return await asyncio.wait_for(self.inbox.get(), 30)


class Counter:
    """The table, its watchers and the screen."""

    def __init__(self):
        self.version = 1
        self.changed = asyncio.Event()
        self.watched = False
        self.deleted = False
        self.watchers = self

    def require_not_deleted(self):
        if self.deleted:
            raise no_such_table()

    @contextmanager
    def watch(self, _player_id):
        self.watched = True
        self.changed.set()
        yield self.changed
        self.watched = False

    def update(self):
        return f"v{self.version}"

    def heartbeat(self):
        return "beat"

    async def handle(self, message):
        return message


@pytest.fixture
async def connection():
    async def serve():
        try:
            await sockets.follow_table(client, table, None, table)
        except TableError as error:
            await sockets.close_with_error(client, error)

    client, table = Client(), Counter()
    serving = asyncio.create_task(serve())
    yield client, table, serving
    serving.cancel()
    await asyncio.wait([serving])


@pytest.fixture
def short_timeouts(monkeypatch):
    monkeypatch.setattr(sockets, "HEARTBEAT_SECONDS", 0.01)
    monkeypatch.setitem(vars(limits.STALL_SECONDS), "maximum", 0.01)


async def test_a_slow_client_skips_to_the_newest_version(connection):
    client, table, _ = connection
    assert await client.next() == "v1"
    client.reading.clear()
    client.sending.clear()

    for table.version in range(2, 101):
        table.changed.set()
        await asyncio.wait_for(client.sending.wait(), 30)
    client.reading.set()

    assert [await client.next(), await client.next()] == ["v2", "v100"]


async def test_a_socket_that_the_server_has_closed_ends_quietly(connection):
    client, table, serving = connection
    client.send_text = AsyncMock(side_effect=RuntimeError("Unexpected ASGI message"))
    table.changed.set()

    await asyncio.wait_for(serving, 30)

    assert not table.watched


async def test_a_deleted_table_closes_its_sockets(connection):
    client, table, serving = connection
    await client.next()
    screens = SCREENS.collect()[0].samples[0].value

    table.deleted = True
    table.changed.set()
    await asyncio.wait_for(serving, 30)

    client.close.assert_awaited_once_with(4404, str(no_such_table()))
    assert SCREENS.collect()[0].samples[0].value == screens - 1


async def test_a_bug_in_a_screen_is_not_swallowed(connection):
    client, table, serving = connection
    await client.next()

    table.update = lambda: 1 / 0
    table.changed.set()

    with pytest.RaisesGroup(ZeroDivisionError):
        await asyncio.wait_for(serving, 30)


async def test_silence_is_filled_with_heartbeats(short_timeouts, connection):
    client, _, _ = connection

    assert [await client.next() for _ in range(3)] == ["v1", "beat", "beat"]


async def test_a_client_that_stops_reading_is_let_go(short_timeouts, connection):
    client, table, serving = connection
    client.reading.clear()

    await asyncio.wait_for(serving, 30)

    assert not table.watched
