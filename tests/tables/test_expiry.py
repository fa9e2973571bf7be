import asyncio
from datetime import UTC, datetime, timedelta
from itertools import islice

import pytest

from app.tables import registry
from app.tables.codes import new_codes, read_code
from app.tables.errors import NoSuchTableError, UnavailableError
from app.tables.table import UNFINISHED
from support.waiting import until

pytestmark = pytest.mark.anyio


def after(**time):
    return datetime.now(UTC) + timedelta(**time)


async def test_a_lobby_goes_after_a_day_unless_someone_has_it_open(tables, lobby, ada):
    await tables.sweep(after(hours=23))
    with lobby.watchers.watch(None):
        await tables.sweep(after(hours=25))
    assert await tables.open(ada.code) is lobby

    await tables.sweep(after(hours=25))

    with pytest.raises(NoSuchTableError):
        await tables.open(ada.code)
    assert await tables.of_browser("ada's browser", UNFINISHED) == []


async def test_a_started_game_is_kept_for_ever_by_default(boot, live, ada):
    tables = boot()

    await tables.sweep(after(days=3650))

    assert [table.code for table in await tables.of_browser("ada's browser", UNFINISHED)] == [
        ada.code
    ]


async def test_a_retention_setting_deletes_games_of_that_age(boot, live, ada):
    tables = boot(keep_days=30)
    await tables.sweep(after(days=29))
    assert (await tables.open(ada.code)).now.status == "playing"

    await tables.sweep(after(days=31))

    with pytest.raises(NoSuchTableError):
        await boot().open(ada.code)


async def test_a_table_that_changed_after_it_was_found_idle_is_spared(tables, lobby, ada):
    found_idle_at = datetime.now(UTC)
    await lobby.join("Bo")

    assert not await tables.delete(ada.code, unless_changed_since=found_idle_at)


async def test_a_deleted_table_wakes_its_screens_and_takes_no_move(boot, tables, live, ada):
    elsewhere = await boot().open(ada.code)
    with live.watchers.watch(ada.player_id) as changed:
        changed.clear()
        assert await tables.delete(ada.code)
        assert changed.is_set()

    for stale in (live, elsewhere):
        with pytest.raises(NoSuchTableError):
            await stale.act(ada.player_id, "take")


async def test_a_full_server_makes_room_or_says_that_it_is_full(tables, lobby, monkeypatch):
    monkeypatch.setattr(registry, "MOST_LIVE", 1)
    monkeypatch.setattr(registry, "_IDLE_SECONDS_WHEN_CROWDED", 0)
    other = await tables.create("Cy", "countdown")

    with lobby.watchers.watch(None), pytest.raises(UnavailableError, match="too many tables"):
        await tables.open(other.code)

    assert (await tables.open(other.code)).now.host.name == "Cy"


def test_codes_get_longer_when_short_ones_keep_being_taken():
    codes = list(islice(new_codes(), 5))

    assert [len(read_code(code)) for code in codes] == [5, 5, 5, 6, 6]


@pytest.mark.parametrize("chore", ["sweep", "unload_idle"])
async def test_the_upkeep_logs_a_bug_and_goes_on(tables, monkeypatch, caplog, chore):
    with monkeypatch.context() as patch:
        patch.setattr(registry, "_TICK_SECONDS", 0.001)
        patch.setattr(registry, "_TICKS_PER_SWEEP", 1)
        patch.setattr(tables, chore, lambda *_: 1 / 0)
        running = asyncio.create_task(tables.run())

        await until(lambda: running.done() or caplog.text.count("ZeroDivisionError") > 1)

        assert running.cancel()
        await asyncio.wait([running])
