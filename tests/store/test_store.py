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
async def store(tmp_path):
    with closing(Store(open_database(tmp_path))) as store:
        await store.write(queries.create_table, HEADER, Step(1))
        yield store


async def test_the_first_write_of_a_version_wins(store):
    await store.write(queries.append, "CODE", Step(2, b"first"), None)

    with pytest.raises(ConflictError):
        await store.write(queries.append, "CODE", Step(2, b"second"), None)

    saved = await store.read(queries.load_table, "CODE", 1)
    assert (saved.version, saved.state) == (2, b"first")


async def test_a_write_that_fails_half_way_leaves_nothing(store):
    dangling = replace(HEADER, status="playing", revision="not stored")

    with pytest.raises(ConflictError):
        await store.write(queries.append, "CODE", Step(2, b"state"), dangling)

    saved = await store.read(queries.load_table, "CODE", 1)
    assert (saved.version, saved.header) == (1, HEADER)
