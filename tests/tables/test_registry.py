import asyncio

import pytest

from app.engine.title import Game
from app.tables import registry
from app.tables.archive import Archive
from app.tables.errors import NoSuchTableError, RulesBugError
from app.tables.seating import SetLocked
from app.tables.table import UNFINISHED

pytestmark = pytest.mark.anyio


async def test_a_code_is_read_in_any_case_and_with_spaces(tables, lobby, ada):
    assert await tables.open(f" {' '.join(ada.code.lower())} ") is lobby


@pytest.mark.parametrize("code", ["", "HELLO", "DDDDD", "\0"])
async def test_a_wrong_code_finds_nothing(tables, code):
    with pytest.raises(NoSuchTableError):
        await tables.open(code)


async def test_a_code_that_is_taken_is_drawn_again(tables, ada, monkeypatch):
    monkeypatch.setattr(registry, "new_codes", lambda: iter([ada.code, "XXXXX"]))

    assert (await tables.create("Cy", "countdown")).code == "XXXXX"
    assert (await tables.open(ada.code)).now.host.name == "Ada"


async def test_screens_that_arrive_together_share_one_table(tables, ada, monkeypatch):
    loads, load = [], Archive.load
    monkeypatch.setattr(Archive, "load", lambda *args: loads.append(args) or load(*args))

    first, second = await asyncio.gather(tables.open(ada.code), tables.open(ada.code))

    assert first is second
    assert len(loads) == 1


async def test_who_is_connected_is_one_object_until_it_changes(live, ada):
    with live.watchers.watch(ada.player_id):
        connected = live.presence.connected
        await live.act(ada.player_id, "take")
        await live.do(ada.player_id, SetLocked(True))
        with live.watchers.watch(None), live.watchers.watch(ada.player_id):
            assert live.presence.connected is connected

    assert (connected, live.presence.connected) == ({ada.player_id}, set())


async def test_only_an_idle_table_leaves_memory_and_it_comes_back(tables, live, ada):
    tables.unload_idle(3600)
    with live.watchers.watch(None):
        tables.unload_idle(0)
    assert await tables.open(ada.code) is live

    tables.unload_idle(0)

    reloaded = await tables.open(ada.code)
    assert reloaded is not live
    assert reloaded.now.view(None) == live.now.view(None)


@pytest.mark.parametrize(
    ("saved", "reason"), [(b'{"format": 2}', "newer release"), (b'{"format"; 1}', "damaged")]
)
async def test_a_table_that_cant_be_read_gets_the_true_reason(
    boot, live, ada, monkeypatch, saved, reason
):
    load = Game.load
    monkeypatch.setattr(Game, "load", lambda game, _: load(game, saved))

    with pytest.raises(RulesBugError, match=reason):
        await boot().open(ada.code)


async def test_a_browser_is_offered_its_unfinished_tables_latest_first(tables, live, ada):
    waiting = await tables.create("Ada", "countdown", browser="ada's browser")
    await tables.create("Cy", "countdown", browser="cy's browser")
    brief = await tables.create("Ada", "countdown", {"stones": 1}, browser="ada's browser")
    over = await tables.open(brief.code)
    await over.join("Di")
    await over.start(brief.player_id)
    await over.act(brief.player_id, "take")
    await live.act(ada.player_id, "take")

    offered = await tables.of_browser("ada's browser", UNFINISHED)

    assert [(table.code, table.status, table.names) for table in offered] == [
        (ada.code, "playing", ("Ada", "Bo")),
        (waiting.code, "lobby", ("Ada",)),
    ]
