"""On SQLite, a thread commits the moves, and those that have queued up share one sync."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest
from sqlalchemy import Engine, event

from app.store import queries
from app.store.database import open_database
from app.store.records import Edit, Header, Step
from app.store.store import ConflictError, Store, StoreError
from support.databases import sql

pytestmark = pytest.mark.anyio

CODES = ["CODE", *(f"T{number}" for number in range(19))]


@pytest.fixture
def statements():
    """The first words of each that was run, and whether the loop's own thread ran it."""
    statements = []

    def note(statement):
        on_the_loop = threading.current_thread() is threading.main_thread()
        statements.append((" ".join(statement.split()[:2]), on_the_loop))

    def watch(connection, _record):
        connection.set_trace_callback(note)

    event.listen(Engine, "connect", watch)
    yield statements
    event.remove(Engine, "connect", watch)


@pytest.fixture
async def store(tmp_path, statements):
    with closing(Store(open_database(tmp_path))) as store:
        for code in CODES:
            await store.write(queries.create_table, Header(code, "game", "", {}, (), None), Step(1))
        statements.clear()
        yield store


async def arriving_together(store, versions):
    """Store a move at each table while the write thread is busy, and return what each raised."""
    is_free = threading.Event()
    busy = asyncio.create_task(store.write(lambda _db: is_free.wait(10)))
    moves = [asyncio.create_task(store.edit_table(c, Edit(Step(v)))) for c, v in versions.items()]
    await asyncio.sleep(0)
    is_free.set()
    await busy
    return await asyncio.gather(*moves, return_exceptions=True)


async def test_moves_that_queue_up_share_one_commit_off_the_loop(store, statements, tmp_path):
    await arriving_together(store, dict.fromkeys(CODES, 2))

    assert [step for step in statements if "INSERT" in step[0]] == [("INSERT INTO", False)]
    assert sql(tmp_path / "kaijus.db", "SELECT count(*) FROM versions WHERE version = 2") == [(20,)]


async def test_a_conflict_fails_only_its_own_move_of_a_group(store, tmp_path):
    before, taken, after = await arriving_together(store, {"T0": 2, "T1": 1, "T2": 2})

    assert (before, type(taken), after) == (None, ConflictError, None)
    stored = sql(tmp_path / "kaijus.db", "SELECT code FROM versions WHERE version = 2")
    assert sorted(stored) == [("T0",), ("T2",)]


async def test_a_move_waits_for_a_lock_without_holding_up_the_loop(store, tmp_path):
    await store.edit_table("CODE", Edit(Step(2)))
    with closing(sqlite3.connect(tmp_path / "kaijus.db")) as squatter:
        squatter.execute("BEGIN IMMEDIATE")
        move = asyncio.create_task(store.edit_table("CODE", Edit(Step(3))))
        assert (await store.read(queries.load_table, "CODE", 1)).version == 2
        assert not move.done()

    await move
    assert sql(tmp_path / "kaijus.db", "SELECT max(version) FROM versions") == [(3,)]


async def test_a_closed_store_refuses_a_move_instead_of_leaving_it_waiting(store):
    store.close()

    with pytest.raises(StoreError, match="closed"):
        await store.edit_table("CODE", Edit(Step(2)))


async def test_a_bug_in_a_query_reaches_its_caller_and_the_thread_goes_on(store):
    with pytest.raises(ZeroDivisionError):
        await store.write(lambda _db: 1 / 0)

    await store.edit_table("CODE", Edit(Step(2)))
    assert (await store.read(queries.load_table, "CODE", 1)).version == 2


async def test_a_moves_time_is_spelt_like_any_other(store, tmp_path):
    await store.edit_table("CODE", Edit(Step(2)))

    times = sql(tmp_path / "kaijus.db", "SELECT stored_at FROM versions WHERE code = 'CODE'")
    [(opened,), (moved,)] = times
    assert opened <= moved
    assert len(opened) == len(moved)


async def test_a_move_after_a_failed_commit_is_on_the_disk(store, tmp_path):
    def fail_at_commit(db):
        db.exec_driver_sql("PRAGMA defer_foreign_keys=ON")
        db.exec_driver_sql("UPDATE versions SET code = 'NONE' WHERE code = 'T0'")

    with pytest.raises(ConflictError):
        await store.write(fail_at_commit)
    await store.edit_table("CODE", Edit(Step(2)))

    assert sql(tmp_path / "kaijus.db", "SELECT code FROM versions WHERE version = 2") == [("CODE",)]
