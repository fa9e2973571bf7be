import gc
import weakref

import pytest

from app.tables import registry

pytestmark = pytest.mark.anyio


@pytest.fixture
def no_collector():
    """An idle server makes no objects, so its garbage collector never runs either."""
    gc.disable()
    yield
    gc.enable()


@pytest.mark.usefixtures("no_collector")
async def test_a_table_is_freed_as_soon_as_it_is_unloaded(tables, ada):
    live = weakref.ref(await tables.open(ada.code))
    with live().watchers.watch(ada.player_id):
        pass

    tables.unload_idle(0)

    assert live() is None


async def test_on_a_crowded_server_only_the_watched_tables_stay(tables, lobby, monkeypatch):
    monkeypatch.setattr(registry, "CROWDED", 3)
    monkeypatch.setattr(registry, "_IDLE_SECONDS_WHEN_CROWDED", 0)

    with lobby.watchers.watch(None):
        codes = [(await tables.create("Cy", "countdown")).code for _ in range(3)]
        abandoned = [await tables.open(code) for code in codes]

        assert await tables.open(lobby.now.code) is lobby
        assert await tables.open(codes[0]) is not abandoned[0]
