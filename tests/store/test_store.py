from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from app.store import browser_queries, queries, set_queries
from app.store.database import open_database
from app.store.records import Edit, Header, Player, Step
from app.store.store import ConflictError, Store
from app.store.table_list import TableFilter, list_tables

pytestmark = pytest.mark.anyio

HEADER = Header("CODE", "game", "lobby", {}, (Player("a", "Ada"),), revision=None)


@pytest.fixture
async def store(tmp_path, database_url):
    with closing(Store(open_database(tmp_path, database_url))) as store:
        await store.write(queries.create_table, HEADER, Step(1))
        yield store


async def test_the_first_write_of_a_version_wins(store):
    await store.edit_table("CODE", Edit(Step(2, b"first")))

    with pytest.raises(ConflictError):
        await store.edit_table("CODE", Edit(Step(2, b"second")))

    saved = await store.read(queries.load_table, "CODE", 1)
    assert (saved.version, saved.state) == (2, b"first")


async def test_a_write_that_fails_half_way_leaves_nothing(store):
    dangling = replace(HEADER, status="playing", revision="not stored")

    with pytest.raises(ConflictError):
        await store.edit_table("CODE", Edit(Step(2, b"state"), dangling))

    saved = await store.read(queries.load_table, "CODE", 1)
    assert (saved.version, saved.header) == (1, HEADER)


async def test_times_come_back_as_they_went_in(store):
    before = datetime.now(UTC)
    await store.edit_table("CODE", Edit(Step(2)))

    [listed] = await store.read(list_tables, TableFilter(), 1)

    assert before <= listed.changed_at <= datetime.now(UTC)
    assert not await store.write(queries.delete_table, "CODE", before)
    assert await store.write(queries.delete_table, "CODE", datetime.now(UTC))


async def test_a_nul_in_an_id_finds_nothing(store):
    assert await store.read(queries.load_table, "CODE\0", 1) is None
    assert await store.read(set_queries.load_set, "\0") is None


async def test_the_list_of_tables_is_paged_newest_first_and_searched_in_any_case(store):
    async def found(**wanted):
        return [table.code for table in await store.read(list_tables, TableFilter(**wanted), 9)]

    names = {"Z": "Émile Ж", "A": "a.b [c]*", "M": "100%_\\d (^$)"}
    for code, name in names.items():
        table = replace(HEADER, code=code, players=(Player(code, name),))
        await store.write(queries.create_table, table, Step(1))
    [newest] = await store.read(list_tables, TableFilter(), 1)

    assert await found(before=2**63 - 1) == ["M", "A", "Z", "CODE"]
    assert await found(before=newest.number) == ["A", "Z", "CODE"]
    for code, name in names.items():
        assert await found(text=name.swapcase()) == [code]
    for text, codes in {".": ["A"], "*": ["A"], "%": ["M"], "?": [], "***=": []}.items():
        assert await found(text=text) == codes


NOW = datetime.now(UTC)
EVERYDAY_QUERIES = {
    "opening a table": lambda db: queries.load_table(db, "CODE", 1),
    "a browser's tables": lambda db: browser_queries.tables_of(
        db, "mine", ("playing",), 10, "sandbox"
    ),
    "a browser's scores": lambda db: browser_queries.best_scores(db, "mine", "game", "today", 5),
    "the admin's list": lambda db: list_tables(db, TableFilter(), 1),
    "the admin's lobbies": lambda db: list_tables(db, TableFilter(["lobby"]), 1),
    "old lobbies": lambda db: queries.untouched_since(db, NOW, ("lobby",), None),
    "old sandboxes": lambda db: queries.untouched_since(db, NOW, ("playing", "won"), "sandbox"),
    "unused cards": lambda db: set_queries.delete_unused_revisions(db, []),
}


def test_everyday_queries_cost_the_same_among_many_saved_games(tmp_path):
    def steps_of(query):
        steps = []
        db.connection.set_progress_handler(lambda: steps.append(1), 1)
        query(db)
        db.connection.set_progress_handler(None, 1)
        return len(steps)

    me = Player("me", "Ada", browser_hashes=frozenset({"mine"}))
    engine = open_database(tmp_path)
    with engine.begin() as db:
        revision = set_queries.add_revision(db, "game", b"cards")
        playing = replace(HEADER, status="playing", players=(me,), revision=revision)
        queries.create_table(db, playing, Step(1))
        alone = {name: steps_of(query) for name, query in EVERYDAY_QUERIES.items()}
        for number in range(200):
            queries.create_table(db, replace(playing, code=str(number), players=()), Step(1))
        for name, query in EVERYDAY_QUERIES.items():
            assert steps_of(query) < alone[name] * 1.5, name
    engine.dispose()
