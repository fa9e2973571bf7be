"""On PostgreSQL, one server's transaction may begin while another's is still open."""

import asyncio
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from app.store import admin_queries, lab_queries, queries, set_queries
from app.store.database import open_database
from app.store.errors import ConflictError
from app.store.records import Edit, Header, Player, Step
from app.store.set_queries import StoredSet
from app.store.store import Store
from support.live_server import PATIENCE_SECONDS

pytestmark = [
    pytest.mark.anyio,
    pytest.mark.parametrize("database_url", ["postgres"], indirect=True),
]

HEADER = Header("CODE", "game", "lobby", {}, (Player("a", "Ada"),), revision=None)


@pytest.fixture
def engine(tmp_path, database_url):
    return open_database(tmp_path, database_url)


@pytest.fixture
async def store(engine):
    with closing(Store(engine)) as store:
        await store.write(queries.create_table, HEADER, Step(1))
        yield store


@pytest.fixture
def overlap(engine, store):
    def is_anyone_waiting(db):
        return db.exec_driver_sql("SELECT bool_or(NOT granted) FROM pg_locks").scalar()

    async def overlap(first, second):
        """Commit `first` only once `second` is waiting for it or done. Return what that gave."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            with engine.begin() as db:
                first(db)
                rival = asyncio.create_task(store.write(second))
                while not (rival.done() or await store.read(is_anyone_waiting)):
                    await asyncio.sleep(0.005)
            return await rival

    return overlap


async def test_one_of_two_writers_of_a_version_wins(overlap):
    def append(db):
        queries.edit_table(db, "CODE", Edit(Step(2), HEADER))

    with pytest.raises(ConflictError):
        await overlap(append, append)


async def test_two_servers_may_add_the_same_revision_or_holder(overlap):
    for add in (
        lambda db: set_queries.add_revision(db, "game", b"cards"),
        lambda db: queries.add_holder(db, "a", "browser"),
    ):
        await overlap(add, add)


async def test_a_table_does_not_expire_under_a_move(overlap):
    cutoff = datetime.now(UTC)

    assert not await overlap(
        lambda db: queries.edit_table(db, "CODE", Edit(Step(2))),
        lambda db: queries.delete_table(db, "CODE", cutoff),
    )


async def test_a_sweep_spares_an_old_revision_that_another_server_has_just_asked_for(
    store, overlap
):
    wanted, _ = [await store.write(set_queries.add_revision, "game", d) for d in (b"a", b"b")]
    await store.write(lambda db: db.exec_driver_sql("UPDATE revisions SET wanted_at = '2000-1-1'"))

    await overlap(
        lambda db: set_queries.add_revision(db, "game", b"a"),
        lambda db: set_queries.delete_unused_revisions(db, []),
    )

    left = await store.read(lambda db: db.exec_driver_sql("SELECT id FROM revisions").all())
    assert left == [(wanted,)]


async def test_no_log_in_outlives_the_password_that_it_was_checked_against(store, overlap):
    now = datetime.now(UTC)
    await store.write(admin_queries.set_password, "old")

    assert not await overlap(
        lambda db: admin_queries.set_password(db, "new"),
        lambda db: admin_queries.add_login(db, "secret", "old", now, now + timedelta(hours=1)),
    )


async def test_two_servers_cant_both_claim_the_lab(store, overlap):
    parent = await store.write(set_queries.add_revision, "game", b"cards")
    for name in ("one", "two"):
        await store.write(set_queries.create_set, StoredSet(name, "game", name, b"", 1, parent))

    busy = await overlap(
        lambda db: lab_queries.claim(db, "one", "run", b""),
        lambda db: lab_queries.claim(db, "two", "run", b""),
    )

    assert busy == "one"
    assert not (await store.read(lab_queries.load_run, "one")).is_lapsed


async def test_two_servers_cant_give_two_sets_one_name(store, overlap):
    parent = await store.write(set_queries.add_revision, "game", b"cards")

    await overlap(
        lambda db: set_queries.create_set(db, StoredSet("one", "game", "Ours", b"", 1, parent)),
        lambda db: set_queries.create_set(db, StoredSet("two", "game", "ours", b"", 1, parent)),
    )

    assert [found.id for found in await store.read(set_queries.list_sets)] == ["one"]


async def test_a_read_sees_one_moment(engine, store):
    def load_around_a_deletion(db):
        before = queries.load_table(db, "CODE", 1)
        with engine.begin() as other:
            queries.delete_table(other, "CODE")
        return before, queries.load_table(db, "CODE", 1)

    before, after = await store.read(load_around_a_deletion)

    assert before == after
