"""A server learns what another has stored: by its notices, or by asking when it matters."""

import asyncio

import psycopg
import pytest

from app.store import notices
from app.store.store import StoreError, UnsureError
from app.tables.archive import Archive
from app.tables.errors import NoSuchTableError, NotNowError, UnavailableError
from app.tables.handover import Approve, Decline
from support.postgres import sql
from support.waiting import until
from tests.tables.cluster.servers import counting_reads, notices_have_reached, stones

pytestmark = pytest.mark.anyio


async def test_a_move_is_pushed_elsewhere_for_one_query_and_costs_its_own_server_none(boot):
    a, b, bystander = await boot(), await boot(), await boot()
    here, ada, _ = await a.game()
    await notices_have_reached(b, a)
    there = await b.tables.open(here.now.code)

    with (
        there.watchers.watch(None) as changed,
        counting_reads(a) as own,
        counting_reads(b) as other,
        counting_reads(bystander) as unconcerned,
    ):
        changed.clear()
        await here.act(ada, "take")
        await until(changed.is_set)
        assert (own, other, unconcerned) == ([], ["updates_since"], [])

    assert stones(there) == 99
    assert (there.now.log, there.now.undo) == (here.now.log, here.now.undo)


@pytest.mark.parametrize("moves", [3, 12])
async def test_a_copy_that_is_behind_is_never_handed_out(boot, moves):
    a, deaf = await boot(), await boot(listening=False)
    here, ada, _ = await a.game()
    await deaf.tables.open(here.now.code)
    for _ in range(moves):
        await here.act(ada, "take")
    await here.act(ada, f"undo:{here.now.version}")

    there = await deaf.tables.open(here.now.code)

    assert stones(there) == 101 - moves
    assert (there.now.log, there.now.undo) == (here.now.log, here.now.undo)


async def test_screens_that_arrive_together_share_one_load_and_one_check(boot):
    here, _, _ = await (await boot()).game()
    b = await boot(listening=False)

    async def reads_of_five():
        with counting_reads(b) as reads:
            await asyncio.gather(*(b.tables.open(here.now.code) for _ in range(5)))
        return reads

    first, later = await reads_of_five(), await reads_of_five()

    assert (first.count("load_table"), first.count("load_revision")) == (1, 1)
    assert later == ["updates_since"] * 2  # The first screen's, and one that began after all asked.


async def test_a_writer_that_is_behind_catches_up_and_tries_again(boot):
    here, ada, bo = await (await boot(listening=False)).game()
    await (await (await boot()).tables.open(here.now.code)).act(bo, "take")

    await here.act(ada, "take")

    assert stones(here) == 98
    assert [line.entry.text for line in here.now.log[-2:]] == ["Bo takes one.", "Ada takes one."]


async def test_a_request_that_another_server_has_answered_is_not_answered_again(boot):
    here, ada, bo = await (await boot(listening=False)).game()
    asker = await here.ask_for_seat(bo, "a stranger")
    await (await (await boot()).tables.open(here.now.code)).do(bo, Decline(asker))

    with pytest.raises(NotNowError, match="answered already"):
        await here.do(ada, Approve(asker))

    assert here.now.seat_of(bo) == 1


async def test_a_server_that_is_behind_refuses_only_what_is_really_illegal(boot):
    a, deaf = await boot(), await boot(listening=False)
    here, ada, bo = await a.game()
    there = await deaf.tables.open(here.now.code)

    await here.act(ada, "take")
    await there.act(bo, "take-stone-99")
    await here.act(ada, "take-stone-98", key="k")
    repeated = await there.act(ada, "take-stone-98", key="k")
    await here.act(ada, "take")

    assert repeated.view(None).stones == 97
    with pytest.raises(NotNowError):
        await there.act(bo, "take-stone-97")


async def test_moves_that_race_on_two_servers_each_count_once(boot):
    here, ada, bo = await (await boot()).game()
    there = await (await boot()).tables.open(here.now.code)

    await asyncio.gather(
        *(live.act(by, "take", key) for key in "abcd" for by in (ada, bo) for live in (here, there))
    )

    await until(lambda: here.now.version == there.now.version)
    assert stones(here) == stones(there) == 92


async def test_a_notice_that_comes_during_a_load_is_not_lost(boot, monkeypatch):
    a, b = await boot(), await boot()
    here, ada, _ = await a.game()
    load = Archive.load

    async def overtaken(archive, code):
        monkeypatch.setattr(Archive, "load", load)
        table = await load(archive, code)
        await here.act(ada, "take")
        await notices_have_reached(b, a)
        return table

    monkeypatch.setattr(Archive, "load", overtaken)
    there = await b.tables.open(here.now.code)

    await until(lambda: stones(there) == 99)


@pytest.mark.parametrize("key", ["k", None])
async def test_a_move_whose_answer_was_lost_is_pushed_and_counts_once(boot, monkeypatch, key):
    a = await boot()
    live, ada, _ = await a.game()
    append = a.store.edit_table

    async def unanswered(*arguments):
        await append(*arguments)
        raise UnsureError("the connection was lost")

    monkeypatch.setattr(a.store, "edit_table", unanswered)
    with live.watchers.watch(None) as changed:
        changed.clear()
        if key:
            await live.act(ada, "take", key)
        else:
            with pytest.raises(UnavailableError, match="If it doesn't show"):
                await live.act(ada, "take")
        assert changed.is_set()

    assert stones(live) == 99


async def test_a_catch_up_that_fails_is_tried_again(boot):
    a, b = await boot(), await boot()
    here, ada, _ = await a.game()
    there = await b.tables.open(here.now.code)

    async def away_once(*_):
        del b.store.read
        raise StoreError("away")

    b.store.read = away_once
    await here.act(ada, "take")

    await until(lambda: stones(there) == 99)


async def test_what_was_missed_while_the_connection_was_lost_is_made_up(
    boot, shared_url, monkeypatch
):
    a, b = await boot(), await boot()
    (here, ada, _), (doomed, _, _) = await a.game(), await a.game()
    there, gone = await b.tables.open(here.now.code), await b.tables.open(doomed.now.code)
    listeners = "FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'"
    connect = psycopg.connect

    def refuse_listeners(*arguments, **parameters):
        if not arguments and "context" not in parameters:
            raise psycopg.OperationalError("refused")
        return connect(*arguments, **parameters)

    with here.watchers.watch(ada):
        with monkeypatch.context() as patch:
            patch.setattr(psycopg, "connect", refuse_listeners)
            sql(shared_url, f"SELECT pg_terminate_backend(pid) {listeners}")
            await until(lambda: not sql(shared_url, f"SELECT pid {listeners}"))
            await here.act(ada, "take")
            await a.tables.delete(doomed.now.code)
            assert stones(there) == 100

        await until(
            lambda: stones(there) == 99 and there.presence.connected == {ada} and gone.is_deleted
        )
    with pytest.raises(NoSuchTableError):
        await b.tables.open(doomed.now.code)


async def test_a_connection_that_has_gone_silent_is_replaced(boot, monkeypatch, caplog):
    here, ada, _ = await (await boot(listening=False)).game()
    b = await boot(listening=False)
    there = await b.tables.open(here.now.code)
    execute, swallowed = psycopg.Connection.execute, []

    def swallow_the_first(db, statement, *arguments, **options):
        if swallowed or not statement.startswith("LISTEN"):
            return execute(db, statement, *arguments, **options)
        return swallowed.append(statement)

    monkeypatch.setattr(psycopg.Connection, "execute", swallow_the_first)
    with counting_reads(b) as reads:
        b.listen()
        await until(lambda: reads)
    await there.catch_up()
    await here.act(ada, "take")
    monkeypatch.setattr(notices, "SILENCE_SECONDS", 0.1)

    await until(lambda: stones(there) == 99)
    assert "gone silent" in caplog.text
