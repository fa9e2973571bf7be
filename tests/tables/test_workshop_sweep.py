"""The sweep of what the workshop leaves behind: sandboxes, and cards that nothing refers to."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from app.tables import changes
from app.tables.archive import Archive
from app.tables.errors import NoSuchTableError
from support.admin_client import own_set, tryout_of
from support.in_process import serving

pytestmark = pytest.mark.anyio


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path) as server:
        yield server


async def sweep(server, hours=0):
    await server.tables.sweep(datetime.now(UTC) + timedelta(hours=hours))


def revisions(server):
    with closing(sqlite3.connect(server.services.settings.data_dir / "kaijus.db")) as db:
        return {revision for (revision,) in db.execute("SELECT id FROM revisions")}


async def with_a_champion_fewer(server, draft):
    library, champion = (
        server.services.library,
        next(c for c in draft.cards if c.kind == "champion"),
    )
    await library.edit(draft.id, lambda newest: newest.without(champion.key, champion.stamp))
    return await library.open(draft.id)


async def sandbox_of(server, draft):
    ticket = await server.tables.create_sandbox(tryout_of(draft), "the admin's browser")
    return await server.tables.open(ticket.code)


@pytest.mark.parametrize("is_over", [False, True])
async def test_a_sandbox_and_its_cards_go_after_a_day_and_can_be_tried_again(server, is_over):
    draft = await with_a_champion_fewer(server, await own_set(server))
    sandbox, (game, _) = await sandbox_of(server, draft), await server.game()
    if is_over:
        await sandbox.change(changes.call_off)
    await sweep(server, hours=23)
    with sandbox.watchers.watch(None):
        await sweep(server, hours=25)
    assert revisions(server) == {draft.parent, sandbox.now.match.revision}

    await sweep(server, hours=25)

    with pytest.raises(NoSuchTableError):
        await server.tables.open(sandbox.now.code)
    assert await server.tables.open(game.now.code) is game
    assert revisions(server) == {draft.parent}
    assert (await sandbox_of(server, draft)).now.match.revision in revisions(server)


async def test_a_revision_stays_while_anything_refers_to_it_and_the_box_always(server):
    library, draft = server.services.library, await own_set(server)
    box = draft.parent
    await server.lobby()
    for _ in range(2):
        draft = await with_a_champion_fewer(server, draft)
        await library.publish(draft, draft.playable(), "")
    draft = await library.open(draft.id)
    second, first = (publication.revision for publication in draft.publications)
    copy = await library.open(await library.copy(draft, "Copy"))

    await sweep(server)
    assert revisions(server) == {box, first, second}
    for deleted, left in ((draft, {box, second}), (copy, {box})):
        await library.delete(deleted)
        await sweep(server)
        assert revisions(server) == left


async def test_a_sweep_spares_the_cards_of_a_sandbox_that_is_being_dealt(server, monkeypatch):
    draft = await with_a_champion_fewer(server, await own_set(server))
    create, sweeps = Archive.create, []

    async def create_after_a_sweep_begins(archive, first):
        sweeps.append(asyncio.create_task(archive.cards.delete_unused_revisions()))
        await asyncio.sleep(0)
        return await create(archive, first)

    monkeypatch.setattr(Archive, "create", create_after_a_sweep_begins)

    sandbox = await sandbox_of(server, draft)
    await asyncio.gather(*sweeps)

    assert sandbox.now.match.revision in revisions(server)
