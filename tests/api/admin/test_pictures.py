"""Uploading a picture, serving it, and taking it to another server."""

import json
import re

import pytest
from msgspec.structs import replace

from app.api.guards.limits import PICTURE_BYTES
from support.admin_client import log_in, own_set
from support.in_process import serving
from support.photos import photo

pytestmark = pytest.mark.anyio
UPLOAD = "/admin/sets/duel/pictures"


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path) as server:
        yield server


async def test_only_the_admin_uploads_and_a_refusal_says_why(server):
    assert (await server.http.post(UPLOAD, content=photo())).status_code == 401
    await log_in(server)

    large = await server.http.post(UPLOAD, content=photo().ljust(6_000_000, b"\0"))
    huge = await server.http.post(UPLOAD, content=bytes(PICTURE_BYTES.maximum + 1))
    words = await server.http.post(f"{UPLOAD}/uncropped", content=b"Dear Dave")

    assert [answer.status_code for answer in (large, huge, words)] == [200, 413, 422]
    assert "The limit is 25 MB" in huge.text
    assert "is not a picture" in words.text


async def test_a_set_brings_its_pictures_to_another_server_only_as_a_zip(server, tmp_path):
    await log_in(server)
    draft = await own_set(server, game="duel")
    art = (await server.http.post(UPLOAD, content=photo())).json()["art"]
    first, *rest = draft.cards
    pictured = replace(first, fields=first.fields | {"art": art})
    await server.services.library.edit(draft.id, lambda _: [pictured, *rest])
    exports = {
        ending: (await server.http.get(f"/admin/sets/{draft.id}/export.{ending}")).content
        for ending in ("json", "zip")
    }
    assert json.loads(exports["json"])["passives"][0]["art"] == art

    async with serving(tmp_path / "other") as other:
        await log_in(other)
        path = f"/admin/sets/{(await own_set(other, game='duel')).id}/import"

        async def preview_and_import(ending):
            files = {"file": exports[ending]}
            preview = (await other.http.post(path, files=files)).text
            mark = re.search(r'name="previewed" value="(.+?)"', preview)[1]
            (await other.http.post(path, files=files, data={"previewed": mark})).raise_for_status()
            return preview, await other.http.get(f"/pictures/{art}.webp")

        preview, stand_in = await preview_and_import("json")
        assert re.search(r"pictures of 1 card:\s*<bdi>Serrated Claws", preview)
        assert stand_in.headers["Cache-Control"] == "no-store"
        assert 'href="#claw-slashes"' in stand_in.text

        preview, served = await preview_and_import("zip")
        assert "It brings 1 new picture" in preview
        assert "immutable" in served.headers["Cache-Control"]
        assert served.content == (await server.http.get(f"/pictures/{art}.webp")).content
