from contextlib import ExitStack
from inspect import signature
from pathlib import Path

import pytest

from app.engine.space.game import SPACE
from app.store.database import open_database
from app.store.store import Store
from app.tables.archive import Archive
from app.tables.cluster.registry import SharedTables
from app.tables.registry import Tables
from support.countdown import COUNTDOWN


def pytest_collection_modifyitems(items):
    """A test here that asks for `tmp_path` looks into SQLite's file, so it runs on SQLite alone."""

    def is_misplaced(item):
        on_postgres = "boot" in item.fixturenames and "postgres" in item.name.partition("[")[2]
        is_here = item.path.parent == Path(__file__).parent
        return is_here and on_postgres and "tmp_path" in signature(item.function).parameters

    items[:] = [item for item in items if not is_misplaced(item)]


@pytest.fixture
async def boot(tmp_path, database_url):
    """Each call is one more server on the same database, which is of each kind in turn."""
    with ExitStack() as servers:

        def boot(word="pebble", bot_pace=0, keep_days=None, space_cards=None):
            store = Store(open_database(tmp_path, database_url))
            cards = {"countdown": {"word": word}, "space": space_cards}
            titles = {"space": SPACE} if space_cards else {"countdown": COUNTDOWN}
            archive = Archive(store, titles, cards)
            tables = (SharedTables if store.is_shared else Tables)(archive, bot_pace, keep_days)
            servers.callback(store.close)
            servers.callback(tables.unload_idle, 0)
            return tables

        yield boot


@pytest.fixture
def tables(boot):
    return boot()


@pytest.fixture
async def ada(tables):
    return await tables.create("Ada", "countdown", browser="ada's browser")


@pytest.fixture
async def lobby(tables, ada):
    return await tables.open(ada.code)


@pytest.fixture
async def bo(lobby):
    return await lobby.join("Bo", browser="bo's browser")


@pytest.fixture
async def live(lobby, ada, bo):
    """Ada and Bo's game, just started with 100 stones."""
    await lobby.start(ada.player_id)
    return lobby
