from contextlib import closing
from dataclasses import replace

import pytest

from app.store import queries
from app.store.database import open_database
from app.store.records import Header, Player, Step
from app.store.store import ConflictError, Store

pytestmark = pytest.mark.anyio

HEADER = Header("CODE", "game", "lobby", {}, (Player("a", "Ada"),), revision=None)


@pytest.fixture
async def store(tmp_path, database_url):
    with closing(Store(open_database(tmp_path, database_url))) as store:
        await store.write(queries.create_table, HEADER, Step(1))
        yield store


async def test_the_first_write_of_a_version_wins(store):
    await store.append("CODE", Step(2, b"first"), None)

    with pytest.raises(ConflictError):
        await store.append("CODE", Step(2, b"second"), None)

    saved = await store.read(queries.load_table, "CODE", 1)
    assert (saved.version, saved.state) == (2, b"first")


async def test_a_write_that_fails_half_way_leaves_nothing(store):
    dangling = replace(HEADER, status="playing", revision="not stored")

    with pytest.raises(ConflictError):
        await store.append("CODE", Step(2, b"state"), dangling)

    saved = await store.read(queries.load_table, "CODE", 1)
    assert (saved.version, saved.header) == (1, HEADER)


def test_finding_a_browsers_tables_costs_the_same_among_many_others(tmp_path):
    def steps_to_find_mine(db):
        steps = []
        db.connection.set_progress_handler(lambda: steps.append(1), 1)
        (found,) = queries.tables_of(db, "mine", ("playing",), 10)
        db.connection.set_progress_handler(None, 1)
        assert found.code == "CODE"
        return len(steps)

    me = Player("me", "Ada", browser_hashes=frozenset({"mine"}))
    playing = replace(HEADER, status="playing", players=(me,))
    engine = open_database(tmp_path)
    with engine.begin() as db:
        queries.create_table(db, playing, Step(1))
        alone = steps_to_find_mine(db)
        for number in range(200):
            queries.create_table(db, replace(playing, code=str(number), players=()), Step(1))
        assert steps_to_find_mine(db) < alone * 1.5
    engine.dispose()
