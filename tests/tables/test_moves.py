import asyncio
import gc
import sqlite3
from contextlib import closing, contextmanager

import pytest

from app.tables.errors import NotNowError, RulesBugError, UnavailableError
from app.tables.table import LOG_LENGTH

pytestmark = pytest.mark.anyio


def stones(live):
    return live.now.view(None).stones


@contextmanager
def full_disk(folder):
    with closing(sqlite3.connect(folder / "kaijus.db", isolation_level=None)) as db:
        # An overflow makes the write fail as a full disk does, with an OperationalError.
        overflow = "SELECT abs(-9223372036854775808)"
        db.execute(f"CREATE TRIGGER jam BEFORE INSERT ON versions BEGIN {overflow}; END")
        yield
        db.execute("DROP TRIGGER jam")


async def test_a_move_is_stored_by_the_time_a_screen_hears_of_it(boot, live, ada):
    other_server = boot()
    with live.watchers.watch(None) as changed:
        changed.clear()
        move = asyncio.create_task(live.act(ada.player_id, "take"))
        await changed.wait()
        assert stones(await other_server.open(ada.code)) == 99
        await move


async def test_each_version_keeps_who_did_what_and_its_result(tmp_path, live, bo):
    await live.act(bo.player_id, "take", key="k")

    with closing(sqlite3.connect(tmp_path / "kaijus.db")) as db:
        query = "SELECT seat, action, state, log FROM versions WHERE version = ?"
        seat, action, state, log = db.execute(query, [live.now.version]).fetchone()
    assert (seat, action) == (1, "take")
    assert b'"stones":99' in state
    assert b"Bo takes one." in log


async def test_taps_in_the_same_instant_all_land_while_they_are_legal(live, ada, bo):
    await asyncio.gather(*(live.act(seat.player_id, "take") for seat in [ada, bo] * 5))

    assert stones(live) == 90


async def test_of_two_taps_on_one_stone_the_second_is_told_why(live, ada, bo):
    taps = (live.act(seat.player_id, "take-stone-100") for seat in (ada, bo))

    _, refusal = await asyncio.gather(*taps, return_exceptions=True)

    assert isinstance(refusal, NotNowError)
    assert str(refusal) == "That stone is gone."
    assert stones(live) == 99


@pytest.mark.parametrize("action", ["take", "take-stone-100"], ids=["still legal", "now illegal"])
async def test_a_repeated_key_counts_once_even_after_a_restart(boot, live, ada, action):
    first = await live.act(ada.player_id, action, key="k")

    for table in (live, await boot().open(ada.code)):
        assert (await table.act(ada.player_id, action, key="k")).version == first.version
        assert stones(table) == 99


async def test_a_key_belongs_to_one_seat(live, ada, bo):
    await live.act(ada.player_id, "take", key="k")
    await live.act(bo.player_id, "take", key="k")

    assert stones(live) == 98


async def test_a_refused_move_does_not_use_up_its_key(live, ada):
    with pytest.raises(NotNowError):
        await live.act(ada.player_id, "take-stone-7", key="k")
    await live.act(ada.player_id, "take", key="k")

    assert stones(live) == 99


async def test_an_unloaded_copy_that_writes_blocks_no_later_move(tmp_path, tables, live, ada, bo):
    tables.unload_idle(0)
    reloaded = await tables.open(ada.code)
    await live.act(bo.player_id, "take")

    with pytest.raises(NotNowError, match="just changed"):
        await reloaded.act(ada.player_id, "take")
    await reloaded.act(ada.player_id, "take")

    assert stones(reloaded) == 98


@pytest.mark.parametrize("bug", ["break-the-rules", "break-the-view"])
async def test_a_bug_refuses_one_move_and_the_game_goes_on(boot, live, ada, bug, caplog):
    with pytest.raises(RulesBugError, match="nothing changed"):
        await live.act(ada.player_id, bug)

    assert caplog.records[-1].table == ada.code
    assert stones(await boot().open(ada.code)) == 100
    await live.act(ada.player_id, "take")
    assert stones(live) == 99


async def test_a_failed_commit_changes_nothing_and_play_resumes(tmp_path, live, ada, caplog):
    before = live.now
    with live.watchers.watch(None) as changed, full_disk(tmp_path):
        changed.clear()
        with pytest.raises(UnavailableError, match="nothing changed"):
            await live.act(ada.player_id, "take", key="k")
        assert live.now is before
        assert not changed.is_set()
    assert "stones" not in caplog.text

    await live.act(ada.player_id, "take", key="k")
    assert stones(live) == 99


async def test_a_move_is_pushed_even_if_its_sender_hangs_up(live, ada):
    with live.watchers.watch(None) as changed:
        changed.clear()
        request = asyncio.create_task(live.act(ada.player_id, "take"))
        await asyncio.sleep(0)
        request.cancel()
        await asyncio.wait_for(changed.wait(), 30)

    assert stones(live) == 99


async def test_a_refusal_that_nobody_waits_for_is_not_logged_as_a_crash(live, ada, caplog):
    request = asyncio.create_task(live.act(ada.player_id, "take-stone-7", key="k"))
    await asyncio.sleep(0)
    request.cancel()
    del request
    await live.act(ada.player_id, "take")
    gc.collect()

    assert "never retrieved" not in caplog.text


async def test_the_recent_log_is_the_same_after_a_restart(boot, live, ada):
    for _ in range(LOG_LENGTH + 5):
        await live.act(ada.player_id, "take")

    reloaded = (await boot().open(ada.code)).now

    assert reloaded.log == live.now.log
    assert len({(line.version, line.place) for line in reloaded.log}) == LOG_LENGTH
    assert reloaded.log[-1].version == reloaded.version


async def test_a_game_keeps_its_cards_when_the_server_gets_new_ones(boot, live, ada):
    upgraded = boot(word="boulder")
    host = await upgraded.create("Cy", "countdown")
    newer = await upgraded.open(host.code)
    await newer.join("Di")
    await newer.start(host.player_id)

    assert (await upgraded.open(ada.code)).now.view(None).word == "pebble"
    assert newer.now.view(None).word == "boulder"


async def test_a_view_is_worked_out_once_for_each_version(live):
    assert live.now.view(0) is live.now.view(0)
    assert live.now.actions(0) is live.now.actions(0)
