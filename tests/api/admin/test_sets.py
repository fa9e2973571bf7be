"""Copying a set, publishing it, going back, and its files."""

import re

import pytest
from msgspec.structs import replace

from app.api.admin import revisions
from app.api.guards.limits import PICTURE_BYTES
from app.cardsets.errors import NotFoundError, WorkshopError
from app.cardsets.formats import FORMATS, read_file, write_cards
from app.games import TITLES
from support.admin_client import log_in, own_set
from support.in_process import serving

pytestmark = pytest.mark.anyio

GOLIATH = ("champion", "goliath-alpha")
MARKUP = '<b>"Us" & 汉</b>'


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path) as server:
        await log_in(server)
        yield server


@pytest.fixture
async def mine(server, monkeypatch):
    async def bots_finish(title, document):
        title.with_cards(document)

    monkeypatch.setattr(revisions, "check_bots_finish", bots_finish)
    return Workbench(server, (await own_set(server)).id)


class Workbench:
    def __init__(self, server, set_id):
        self.http, self.library, self.id = server.http, server.services.library, set_id

    async def draft(self):
        return await self.library.open(self.id)

    async def get(self, path):
        return await self.http.get(f"/admin/sets/{self.id}{path}")

    async def post(self, path, files=None, **data):
        data = {"edition": (await self.draft()).edition} | data
        return await self.http.post(f"/admin/sets/{self.id}{path}", data=data, files=files)

    async def rename_goliath(self, name):
        old = (await self.draft()).card(GOLIATH)
        new = replace(old, fields=old.fields | {"name": name})
        await self.library.edit(self.id, lambda draft: draft.with_changed(GOLIATH, old.stamp, new))

    async def published_names(self):
        draft = await self.draft()
        documents = [await self.library.document(p.revision) for p in reversed(draft.publications)]
        return [document["champions"][0]["name"] for document in documents]


async def test_a_sets_name_stays_text_in_pages_and_headers(server):
    copied = await server.http.post("/admin/sets/space/copy", data={"name": MARKUP})
    path = copied.headers["Location"]

    for page in ("/admin", f"{path}/settings", f"{path}/files", f"{path}/publish"):
        html = (await server.http.get(page)).text
        assert "&lt;b&gt;&#34;Us&#34; &amp; 汉" in html
        assert MARKUP not in html
    download = (await server.http.get(f"{path}/export.csv")).headers["Content-Disposition"]
    assert download == "attachment; filename=\"b-us-b.csv\"; filename*=UTF-8''b-us-%E6%B1%89-b.csv"


@pytest.mark.parametrize(
    ("name", "reason"), [(" ", "Give the set a name"), ("MINE", "already"), ("x" * 41, "up to 40")]
)
async def test_a_bad_name_is_refused_and_kept_in_its_field(mine, name, reason):
    answer = await mine.post("/copy", name=name)

    assert (answer.status_code, len(await mine.library.sets())) == (422, 1)
    assert reason in answer.text
    assert f'value="{name}"' in answer.text


@pytest.mark.parametrize("deed", ["rename", "delete", "publish", "import"])
async def test_the_shipped_set_cant_be_changed(server, deed):
    shipped = Workbench(server, "space")

    answer = await shipped.post(f"/{deed}", {"file": ("a.csv", b"")}, name="The original box")

    assert answer.status_code == 422
    assert "be changed" in answer.text or deed == "rename"
    assert (await shipped.draft()).name == "The original box"


async def test_a_set_is_deleted_only_by_its_name(mine):
    assert (await mine.post("/delete", name="Other")).status_code == 422
    assert (await mine.post("/rename", name="Other")).status_code == 303
    assert (await mine.post("/delete", name="Other")).status_code == 303

    with pytest.raises(NotFoundError):
        await mine.draft()


async def test_revisions_never_change_and_a_rollback_keeps_the_draft(mine):
    await mine.post("/publish")
    await mine.rename_goliath("Goliath Beta")
    assert "Goliath <del>Alpha</del><ins>Beta</ins>" in (await mine.get("/publish")).text
    await mine.post("/publish", note="Renamed")
    assert "published already" in (await mine.post("/publish")).text
    await mine.rename_goliath("Goliath Gamma")

    for _ in range(2):
        await mine.post("/revisions/1/roll-back")

    assert await mine.published_names() == ["Goliath Alpha", "Goliath Beta", "Goliath Alpha"]
    assert (await mine.draft()).card(GOLIATH).fields["name"] == "Goliath Gamma"
    assert "<del>Gamma</del><ins>Beta</ins>" in (await mine.get("/revisions/2")).text
    assert (await mine.post("/revisions/2/reopen", edition=1)).status_code == 409
    await mine.post("/revisions/2/reopen")
    assert (await mine.draft()).card(GOLIATH).fields["name"] == "Goliath Beta"
    assert (await mine.get("/revisions/4")).status_code == 404


async def test_the_bench_is_not_published_and_outlasts_a_reset_and_a_copy(mine):
    await mine.post("/publish")
    first = (await mine.draft()).parent
    stomp = (await mine.draft()).card(("skill", "big-stomp"))
    joke = replace(stomp, fields=stomp.fields | {"id": "joke", "name": "Joke"}, parent=None)
    await mine.library.edit(mine.id, lambda draft: draft.with_new(joke))

    assert "published already" in (await mine.post("/publish")).text
    await mine.rename_goliath("Goliath Beta")
    assert (await mine.post("/publish")).status_code == 303
    await mine.post("/revisions/1/reopen")
    await mine.post("/publish")
    copy = await mine.library.open(await mine.library.copy(await mine.draft(), "Copy"))

    assert (len((await mine.draft()).publications), copy.parent) == (3, first)
    assert copy.bench() == [joke]


async def test_only_the_draft_that_the_admin_saw_is_published(mine):
    await mine.rename_goliath("Unseen")

    answer = await mine.post("/publish", edition=1, note="My note")

    assert (answer.status_code, await mine.published_names()) == (409, [])
    assert 'value="My note"' in answer.text


async def test_a_set_that_cant_seat_five_isnt_published(mine):
    stack = (await mine.draft()).cards[0]
    await mine.library.edit(
        mine.id, lambda draft: draft.without(stack.key, draft.whole_stamp(stack))
    )

    for answer in (await mine.get("/publish"), await mine.post("/publish")):
        assert "at least 12 stacks, not 11" in answer.text
    assert await mine.published_names() == []


async def test_a_set_that_bots_cant_finish_isnt_published(mine, monkeypatch):
    async def never_ends(title, document):
        raise WorkshopError("A game for 2 never ended.")

    monkeypatch.setattr(revisions, "check_bots_finish", never_ends)

    assert "never ended" in (await mine.post("/publish")).text
    assert await mine.published_names() == []


@pytest.mark.parametrize("ending", FORMATS)
async def test_an_import_is_previewed_and_then_applied(mine, ending):
    await mine.rename_goliath("=Goliath()")
    wanted, file = await mine.draft(), (await mine.get(f"/export.{ending}")).content
    await mine.rename_goliath("Someone else")
    files = {"file": (f"mine.{ending}", file)}

    preview = await mine.post("/import", files)
    assert "<del>Someone else</del><ins>=Goliath()</ins>" in preview.text
    assert (await mine.draft()).cards != wanted.cards

    mark = re.search(r'name="previewed" value="(.+?)"', preview.text)[1]
    assert "Imported" in (await mine.post("/import", files, previewed=mark)).text
    assert (await mine.draft()).cards == wanted.cards


async def test_an_import_that_is_confirmed_twice_succeeds_once(mine):
    before = await mine.draft()
    files = {"file": ("few.csv", write_cards(before.title, before.cards[5:], "csv"))}
    mark = re.search(r'name="previewed" value="(.+?)"', (await mine.post("/import", files)).text)[1]

    answers = [await mine.post("/import", files, previewed=mark) for _ in range(2)]

    assert all("Imported" in answer.text for answer in answers)
    assert (await mine.draft()).edition == before.edition + 1


async def test_a_download_keeps_the_letters_of_the_sets_name(mine):
    await mine.post("/rename", name="Größe 2")

    assert (await mine.get("/export.csv")).headers["Content-Disposition"] == (
        "attachment; filename=\"grosse-2.csv\"; filename*=UTF-8''gr%C3%B6%C3%9Fe-2.csv"
    )


@pytest.mark.parametrize(("written", "typed"), ["'\u2019", "\u2019'"])
async def test_a_search_takes_either_apostrophe_for_the_other(mine, written, typed):
    await mine.rename_goliath(f"Zed{written}s Tank")

    assert "goliath-alpha" in (await mine.get(f"?q=zed{typed}s")).text


async def test_an_import_doesnt_overwrite_an_edit_made_since_its_preview(mine):
    draft = await mine.draft()
    files = {"file": ("few.csv", write_cards(draft.title, draft.cards[5:], "csv"))}
    preview = (await mine.post("/import", files)).text
    assert "not 11" in preview
    await mine.rename_goliath("Newer")

    mark = re.search(r'name="previewed" value="(.+?)"', preview)[1]

    assert (await mine.post("/import", files, previewed=mark)).status_code == 409
    assert len((await mine.draft()).cards) == len(draft.cards)


@pytest.mark.parametrize("ending", FORMATS)
async def test_another_games_export_is_refused_in_one_line(mine, ending):
    other = await mine.library.open("kday")
    files = {"file": ("theirs", write_cards(other.title, other.cards, ending))}

    answer = await mine.post("/import", files)

    assert answer.status_code == 422
    assert "is for “K-Day” (kday), not for “Kaijus from Space!” (space)" in answer.text
    assert "no known column" not in answer.text


async def test_one_bad_row_or_too_large_a_file_imports_nothing(mine):
    before = await mine.draft()
    rows = (await mine.get("/export.csv")).content.replace(b"Digestion", b"Indigestion")

    bad = await mine.post("/import", {"file": ("a.csv", rows.replace(b"ALALAL", b"ALALAX"))})
    large = await mine.post("/import", {"file": ("a.csv", b" " * PICTURE_BYTES.maximum)})

    assert (bad.status_code, large.status_code, await mine.draft()) == (422, 413, before)
    assert re.search(r"row \d+.*sectors", bad.text, re.IGNORECASE)


async def test_an_old_revision_can_be_exported(mine):
    first = await mine.draft()
    await mine.post("/publish")
    await mine.rename_goliath("Later")

    file = (await mine.get("/export.json?revision=1")).content

    assert read_file(TITLES, first.title, file, "a.json").cards == list(first.cards)
    assert (await mine.get("/export.pdf")).status_code == 404


async def test_an_overfull_stack_comes_back_from_a_spreadsheet_as_it_was(mine):
    old = (await mine.draft()).card(("skill", "foul-breath"))
    moved = replace(old, parent="brawling")
    await mine.library.edit(mine.id, lambda draft: [*draft.without(old.key, old.stamp), moved])

    exported = (await mine.get("/export.csv")).content
    preview = await mine.post("/import", files={"file": ("mine.csv", exported)})

    assert "holds the same cards as the draft" in preview.text
    assert "export.json" not in (await mine.get("/files")).text
