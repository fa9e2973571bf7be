from contextlib import ExitStack

import pytest

from app.store.database import open_database
from app.store.store import Store
from app.tables.archive import Archive
from app.tables.registry import Tables
from tests.tables.countdown import COUNTDOWN


@pytest.fixture
async def boot(tmp_path):
    """Each call is one more server on the same database."""
    with ExitStack() as servers:

        def boot(word="pebble", bot_pace=0, keep_days=None):
            store = Store(open_database(tmp_path))
            archive = Archive(store, {"countdown": COUNTDOWN}, {"countdown": {"word": word}})
            tables = Tables(archive, bot_pace, keep_days)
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
