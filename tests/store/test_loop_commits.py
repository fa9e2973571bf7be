"""On SQLite, the event loop commits an ordinary move itself, unless it would have to wait."""

import asyncio
import sqlite3
import threading
from contextlib import closing
from itertools import pairwise

import pytest
from sqlalchemy import Engine, event

from app.store import queries, sqlite
from app.store.database import open_database
from app.store.records import Header, Step
from app.store.store import Store
from tests.store.databases import sql

pytestmark = pytest.mark.anyio

UPKEEP = ("PRAGMA wal_checkpoint(PASSIVE)", "PRAGMA user_version")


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
        await store.write(queries.create_table, Header("CODE", "game", "", {}, (), None), Step(1))
        yield store


async def test_the_log_stays_small_and_the_loop_never_syncs_it(store, statements, tmp_path):
    """SQLite syncs at a checkpoint, and at the first write after one."""
    state, moves = bytes(20_000), 700
    for version in range(2, moves + 2):
        await store.append("CODE", Step(version, state), None)

    steps = [step for step in statements if step[0].startswith(("INSERT", *UPKEEP))]
    after_checkpoints = {then for first, then in pairwise(steps) if first[0] == UPKEEP[0]}
    assert ("INSERT INTO", True) in steps
    assert (UPKEEP[0], True) not in steps
    assert after_checkpoints == {(UPKEEP[1], False)}
    assert (tmp_path / "kaijus.db-wal").stat().st_size < 2 * sqlite.LOG_BYTES < moves * len(state)


async def test_a_move_waits_for_a_lock_without_holding_up_the_loop(store, tmp_path):
    await store.append("CODE", Step(2), None)
    with closing(sqlite3.connect(tmp_path / "kaijus.db")) as squatter:
        squatter.execute("BEGIN IMMEDIATE")
        move = asyncio.create_task(store.append("CODE", Step(3), None))
        assert (await store.read(queries.load_table, "CODE", 1)).version == 2
        assert not move.done()

    await move
    assert sql(tmp_path / "kaijus.db", "SELECT max(version) FROM versions") == [(3,)]


async def test_a_moves_time_is_spelt_like_any_other(store, tmp_path):
    await store.append("CODE", Step(2), None)

    times = sql(tmp_path / "kaijus.db", "SELECT stored_at FROM versions ORDER BY version")
    [(opened,), (moved,)] = times
    assert opened <= moved
    assert len(opened) == len(moved)
