"""Several servers in the test's own event loop, on one PostgreSQL database."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from app.engine.space.game import SPACE
from app.store import notices
from app.store.database import open_database
from app.store.store import Store
from app.tables.archive import Archive
from app.tables.cluster import relay, reporter
from app.tables.cluster.registry import SharedTables
from app.tables.searches import search_here
from support.countdown import COUNTDOWN
from support.in_process import serving
from support.waiting import until
from tests.tables.cluster.servers import Node


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(notices, "_RETRY_SECONDS", 0.02)
    monkeypatch.setattr(relay, "_RETRY_SECONDS", 0.02)


@pytest.fixture(scope="session")
def shared_url(postgres):
    """Each test has servers and tables of its own, so one database does for all."""
    url = postgres.new_database()
    yield url
    postgres.drop_database(url)


@pytest.fixture
def quick_heartbeats(monkeypatch):
    """Ask for this before any server. A busy machine may then forget a living one for a moment."""
    monkeypatch.setattr(reporter, "HEARTBEAT_SECONDS", 0.03)


@pytest.fixture
async def boot(shared_url, tmp_path):
    """Each call starts the tables of one more server, and returns once it knows all the others."""
    nodes = []

    async def boot(*, listening=True, bot_pace=0, search=search_here, grace=0, space_cards=None):
        store = Store(open_database(tmp_path, shared_url))
        cards = {"countdown": {"word": "pebble"}, "space": space_cards}
        titles = {"space": SPACE} if space_cards else {"countdown": COUNTDOWN}
        archive = Archive(store, titles, cards)
        node = Node(SharedTables(archive, bot_pace, bot_search=search, grace=grace), store)
        nodes.append(node)
        if listening:
            node.listen()
            others = [other for other in nodes if other.is_listening and other is not node]
            await until(lambda: all(node.knows(other) and other.knows(node) for other in others))
        return node

    yield boot
    await asyncio.gather(*(node.close() for node in nodes))


@pytest.fixture
async def apps(shared_url, tmp_path):
    """Two whole apps."""
    async with AsyncExitStack() as stack:
        yield [await stack.enter_async_context(serving(tmp_path, shared_url)) for _ in range(2)]
