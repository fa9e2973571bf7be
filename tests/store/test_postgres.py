"""Opening PostgreSQL, and losing it."""

import asyncio
import logging
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from app.access import Access
from app.store import location, models, notices, postgres, postgres_runner, queries, schema
from app.store.database import open_database
from app.store.errors import ConflictError, StoreError, UnsureError, UnusableDatabaseError
from app.store.location import locate
from app.store.notices import Notices
from app.store.records import Edit, Header, Move, Player, Step
from app.store.store import Store
from support import databases
from support.live_server import PATIENCE_SECONDS
from support.postgres import PASSWORD, Postgres, sql
from tests.store.line import Line

pytestmark = pytest.mark.anyio

HEADER = Header("CODE", "game", "lobby", {}, (Player("a", "Ada"),), revision=None)
MOVE = Step(2, b"the deck's order", move=Move(0, "take", "key"))


def refusal(tmp_path, url):
    with pytest.raises(UnusableDatabaseError) as refused:
        open_database(tmp_path, url)
    [line] = str(refused.value).splitlines()
    return line


def of_the_first_release(url):
    with postgres.maintaining(locate(None, url)) as db:
        schema.migrate(db, "0001")


def revision_at(url):
    return sql(url, schema.REVISION)[0][0]


@pytest.fixture
def line(postgres_url):
    with Line(postgres_url) as line:
        yield line


@pytest.fixture
async def store(tmp_path, line):
    with closing(Store(open_database(tmp_path, line.url))) as store:
        await store.write(queries.create_table, HEADER, Step(1))
        yield store


def test_the_migrations_build_the_models_and_a_stand_in_for_sqlites_rowid(tmp_path, postgres_url):
    engine = open_database(tmp_path, postgres_url.replace("postgresql:", "postgres:"))
    with engine.connect() as db:
        extras = compare_metadata(MigrationContext.configure(db), models.TableRow.metadata)
    engine.dispose()

    assert sorted(extra[-1].name for extra in extras) == ["ix_tables_rowid", "rowid"]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda url: url.replace(PASSWORD, "hunter2"), "authentication failed"),
        (lambda url: url.replace(PASSWORD, "a@hunter2"), "%40"),
        (lambda url: f"{url}?password=hunter2", "authentication failed"),
        (lambda url: f"{url}?nonsense=1&password=hunter2", "nonsense"),
        (lambda url: f"{url}x", "does not exist"),
    ],
)
def test_a_bad_url_is_one_line_without_its_password(tmp_path, postgres, spoil, cause):
    line = refusal(tmp_path, spoil(postgres.url()))

    assert cause in line
    assert "hunter2" not in line
    assert PASSWORD not in line


@pytest.mark.parametrize(
    ("ending", "cure"),
    [
        ("?password=wrong", "the user and the password"),
        ("?nonsense=1", "the parameters after the ?"),
        ("?sslmode=require", "the SSL parameters"),
        ("x", "that PostgreSQL accepts it"),
    ],
)
def test_the_advice_on_a_failed_connection_fits_its_cause(tmp_path, postgres, ending, cure):
    line = refusal(tmp_path, postgres.url() + ending)

    assert cure in line
    assert "is running" not in line


def test_without_psycopg_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setattr(location, "find_spec", lambda _name: None)

    assert "[postgres]" in refusal(tmp_path, "postgresql://127.0.0.1/kaijus")


def test_a_newer_releases_database_or_somebody_elses_is_left_alone(tmp_path, postgres_url):
    sql(postgres_url, "CREATE TABLE recipes (name text)")
    assert "not a Kaijus database" in refusal(tmp_path, postgres_url)
    assert sql(postgres_url, "SELECT to_regclass('alembic_version')") == [(None,)]

    sql(postgres_url, "DROP TABLE recipes")
    of_the_first_release(postgres_url)
    sql(postgres_url, "UPDATE alembic_version SET version_num = '9999'")
    assert "newer release of Kaijus: upgrade" in refusal(tmp_path, postgres_url)


def test_a_database_that_cant_hold_every_name_is_refused(tmp_path, postgres):
    url = postgres.new_database("ENCODING LATIN1 TEMPLATE template0")

    assert "--encoding=UTF8" in refusal(tmp_path, url)


@pytest.mark.parametrize("is_upgrade", [False, True])
async def test_servers_that_start_together_migrate_once_and_agree_on_a_password(
    tmp_path, postgres_url, is_upgrade, caplog
):
    caplog.set_level(logging.INFO, "alembic")
    if is_upgrade:
        of_the_first_release(postgres_url)
    with ThreadPoolExecutor() as pool:
        engines = list(pool.map(open_database, [tmp_path] * 3, [postgres_url] * 3))
    stores = [Store(engine) for engine in engines]

    told = await asyncio.gather(*(Access(store).ensure_password(None) for store in stores))

    [password] = filter(None, told)
    assert await Access(stores[0]).log_in(password)
    assert caplog.text.count("upgrade 0001 -> 0002") == 1
    copies = [databases.sql(copy, schema.REVISION) for copy in tmp_path.iterdir()]
    assert copies == [[("0001",)]] * is_upgrade
    for store in stores:
        store.close()


def test_an_upgrade_needs_older_servers_gone_a_backup_and_success(
    tmp_path, postgres_url, monkeypatch
):
    def fail_half_way(db):
        db.exec_driver_sql("DROP TABLE holders")
        db.exec_driver_sql("DROP TABLE holders")

    of_the_first_release(postgres_url)
    with postgres.snapshot(locate(tmp_path, postgres_url)):
        assert "stop them all first" in refusal(tmp_path, postgres_url)
    (tmp_path / "file").touch()
    assert "Can't make the data folder" in refusal(tmp_path / "file", postgres_url)
    monkeypatch.setattr(schema, "migrate", fail_half_way)
    assert "does not exist" in refusal(tmp_path / "data", postgres_url)

    assert (revision_at(postgres_url), sql(postgres_url, "TABLE holders")) == ("0001", [])
    assert list((tmp_path / "data").iterdir()) == []


async def test_each_commit_is_announced_and_no_failure_is(store, postgres_url):
    with psycopg.connect(postgres_url, autocommit=True) as listener:
        listener.execute("LISTEN kaijus_tables")
        await store.edit_table("CODE", Edit(MOVE))
        for header in (None, HEADER):
            with pytest.raises(ConflictError):
                await store.edit_table("CODE", Edit(MOVE, header))
        await store.edit_table("CODE", Edit(Step(3), HEADER))
        await store.write(queries.add_holder, "a", "browser")
        await store.write(queries.delete_table, "CODE")

        heard = [n.payload for n in listener.notifies(timeout=PATIENCE_SECONDS, stop_after=4)]

    assert heard == ["CODE 2", "CODE 3", "CODE changed", "CODE deleted"]


@pytest.mark.parametrize(("header", "answer"), [(None, b"pg_notify"), (HEADER, b"COMMIT")])
async def test_a_commit_whose_answer_is_lost_is_unsure_and_counts_once(store, line, header, answer):
    line.cut_at(answer)

    with pytest.raises(UnsureError):
        await store.edit_table("CODE", Edit(MOVE, header))

    assert await store.read(queries.has_key, "CODE", 0, "key")
    with pytest.raises(ConflictError):
        await store.edit_table("CODE", Edit(Step(3, move=MOVE.move), header))


async def test_a_connection_lost_before_the_commit_surely_stored_nothing(store, line):
    line.cut_at(b"UPDATE 1")

    with pytest.raises(StoreError) as failure:
        await store.edit_table("CODE", Edit(MOVE, HEADER))

    assert failure.type is StoreError
    await store.edit_table("CODE", Edit(MOVE, HEADER))


async def test_a_silent_database_is_given_up_on_until_it_answers(store, line, monkeypatch):
    with line.silent(), monkeypatch.context() as patch:
        patch.setattr(postgres_runner, "TIMEOUT_SECONDS", 0.05)
        for _ in range(postgres.CONNECTIONS + 1):
            with pytest.raises(StoreError, match="no answer"):
                await store.read(queries.ping)

    await store.edit_table("CODE", Edit(MOVE))


async def test_after_a_restart_of_the_database_the_very_first_write_works(tmp_path):
    with Postgres() as server, closing(Store(open_database(tmp_path, server.url()))) as store:
        await store.write(queries.create_table, HEADER, Step(1))
        server.restart()
        await store.edit_table("CODE", Edit(MOVE))

        server.stop()
        with pytest.raises(StoreError) as failure:
            await store.edit_table("CODE", Edit(Step(3)))
        assert failure.type is StoreError
        assert PASSWORD not in str(failure.value)

        server.start()
        assert (await store.read(queries.load_table, "CODE", 1)).state == MOVE.state


async def test_a_broadcast_doesnt_wait_for_other_work(store):
    is_sent = threading.Event()
    work = [store.read(lambda _db: is_sent.wait()) for _ in range(postgres.CONNECTIONS)]
    working = asyncio.gather(*work, return_exceptions=True)
    await asyncio.sleep(0)

    try:
        await Notices(store).broadcast("alive")
    finally:
        is_sent.set()
        await working


async def test_a_broadcast_cant_overtake_one_that_was_given_up_on(store, postgres_url, monkeypatch):
    is_begun, may_go_on, send = threading.Event(), threading.Event(), notices._broadcast

    def hold_the_first(db, text):
        if text == "first":
            is_begun.set()
            may_go_on.wait()
        send(db, text)

    monkeypatch.setattr(notices, "_broadcast", hold_the_first)
    with psycopg.connect(postgres_url, autocommit=True) as listener:
        listener.execute("LISTEN kaijus_servers")
        first = asyncio.create_task(Notices(store).broadcast("first"))
        await asyncio.to_thread(is_begun.wait)
        first.cancel()
        second = asyncio.create_task(Notices(store).broadcast("second"))
        await asyncio.wait([second], timeout=0.2)  # Its chance to overtake.
        may_go_on.set()
        await second

        heard = [n.payload for n in listener.notifies(timeout=PATIENCE_SECONDS, stop_after=2)]

    assert heard == ["0 first", "0 second"]


async def test_a_cancellation_that_comes_with_the_answer_is_not_lost(store):
    """If it were, a loop that was told to stop would go on, and the server with it."""
    for turns_of_the_loop in range(4):
        reading = asyncio.create_task(store.read(lambda _db: None))
        await asyncio.sleep(0)
        time.sleep(0.05)  # The answer must be waiting when the loop turns again.
        for _ in range(turns_of_the_loop):
            await asyncio.sleep(0)

        is_told_to_stop = reading.cancel()
        await asyncio.wait([reading])

        assert reading.cancelled() == is_told_to_stop
