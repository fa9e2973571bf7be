"""Uploaded pictures are backed up and verified, and swept only long after their last use."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from msgspec.structs import replace

from app.store import picture_queries
from support.admin_client import log_in, own_set, tryout_of
from support.databases import released, sql
from support.in_process import serving
from support.photos import BLUE, GREEN, RED, WHOLE, YELLOW, photo
from tests.store.commands import kaijus, refusal

GOLIATH = ("champion", "goliath-alpha")


def test_a_picture_is_restored_and_a_damaged_one_is_named(tmp_path):
    database, home = released(tmp_path / "data/kaijus.db", 10), tmp_path / "home/kaijus.db"
    [(name, webp)] = sql(database, "SELECT name, webp FROM pictures")

    assert kaijus("backup", tmp_path / "backup.db", database).exit_code == 0
    assert kaijus("restore", tmp_path / "backup.db", home).exit_code == 0
    assert sql(home, "SELECT name, webp FROM pictures") == [(name, webp)]

    sql(database, "UPDATE pictures SET webp = substr(webp, 1, 99)")
    assert f"the picture {name}" in refusal(kaijus("backup", tmp_path / "backup.db", database))


@pytest.mark.anyio
async def test_a_sweep_spares_drafts_revisions_games_and_unsaved_work(
    tmp_path, database_url, monkeypatch
):
    async with serving(tmp_path, database_url) as server:
        await log_in(server)
        library, pictures, draft = (
            server.services.library,
            server.services.pictures,
            await own_set(server),
        )
        now, goliath = datetime.now(UTC), draft.card(GOLIATH)

        async def put_on_goliath(art):
            card = replace(goliath, fields=goliath.fields | {"art": art})
            await library.edit(draft.id, lambda _: draft.with_changed(GOLIATH, goliath.stamp, card))
            return await library.open(draft.id)

        with monkeypatch.context() as past:
            past.setattr(picture_queries, "database_time", lambda _: now - timedelta(days=31))
            colours = (RED, GREEN, BLUE, YELLOW, "black")
            *used, unused = [await pictures.crop(photo(colour), **WHOLE) for colour in colours]
        published, played, drafted, unsaved = used
        await library.publish(draft, (await put_on_goliath(published)).playable(), "")
        await server.tables.create_sandbox(tryout_of(await put_on_goliath(played)), "a browser")
        await put_on_goliath(drafted)
        work = {"card": json.dumps(goliath.fields | {"art": unsaved})}
        await server.http.post(f"/admin/sets/{draft.id}/previews/champion", data=work)

        await server.tables.sweep(now)
        assert (await pictures.load([*used, unused])).keys() == set(used)

        await put_on_goliath("megabot")  # Its last use has only just gone.
        await server.tables.sweep(now)
        assert await pictures.load([drafted])
