"""The admin's list of tables, ending and deleting one, and the backup."""

import re
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from random import Random

import pytest

from app.api.admin import tables as tables_page
from app.contents import ContentReader
from app.games import TITLES
from app.processes import ProcessPool
from app.store import files
from app.store.restore import restore_file
from app.tables import changes
from app.tables.archive import Archive
from app.tables.errors import NoSuchTableError
from app.tables.history import History
from support.admin_client import log_in
from support.in_process import play_on, serving

pytestmark = pytest.mark.anyio

LIST = "/admin/tables"


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path / "data") as server:
        await log_in(server)
        yield server


def codes_on(answer):
    assert answer.status_code == 200
    return re.findall(r'<h3 class="code">(\w+)</h3>', answer.text)


async def listed(server, **query):
    return codes_on(await server.http.get(LIST, params=query))


async def test_tables_are_filtered_and_found_without_being_loaded(server, monkeypatch):
    (playing, (ada, _)), (finished, _) = await server.game(), await server.game()
    await finished.change(changes.call_off)
    lobby = (await server.tables.create("<b>Émile*", "space")).code
    monkeypatch.delattr(Archive, "load")

    with playing.watchers.watch(ada.player_id), playing.watchers.watch(None):
        server.tables.unload_idle(0)
        html = (await server.http.get(LIST)).text
        assert await listed(server, show="live") == [ada.code]
    assert re.findall(r'>(\w+)</bdi>\s*<span class="here">', html) == [playing.now.players[0].name]
    assert "2 screens open" in html
    assert "&lt;b&gt;Émile*" in html
    for query, codes in [
        ({}, [lobby, finished.now.code, ada.code]),
        ({"show": "live"}, []),
        ({"show": "lobby"}, [lobby]),
        ({"show": "playing"}, [ada.code]),
        ({"show": "finished"}, [finished.now.code]),
        ({"q": f" {ada.code.lower()} "}, [ada.code]),
        ({"q": "e\u0301MIL"}, [lobby]),
        ({"q": "émil", "show": "playing"}, []),
        ({"q": "*"}, [lobby]),
        *[({"q": text}, []) for text in ("?", "[a-z]", "%", "'", "\0^")],
    ]:
        assert await listed(server, **query) == codes, query
    for query in ({"show": "odd"}, {"before": 2**63}, {"q": "x" * 101}):
        assert (await server.http.get(LIST, params=query)).status_code == 422


async def test_pages_keep_the_search_and_skip_nothing_when_a_table_goes(server, monkeypatch):
    monkeypatch.setattr(tables_page, "PAGE_SIZE", 2)
    _, *adas = [(await server.tables.create(name, "space")).code for name in ["Bo", *["Ada"] * 4]]

    first = await server.http.get(LIST, params={"q": "ada"})
    await server.tables.delete(adas[-1])
    second = await server.http.get(unescape(re.search(r'rel="next" href="(.*?)"', first.text)[1]))

    assert codes_on(first) + codes_on(second) == adas[::-1]
    assert 'rel="next"' not in second.text


async def test_an_ended_game_is_pushed_and_keeps_its_ending_recap_and_replay(server):
    live, (ada, _) = await server.game()
    await play_on(live, Random(0), until=lambda table: table.undo)
    moves = len((await History.of(live)).moves)
    phone = server.page(live, ada.player_id)
    phone.update()

    with live.watchers.watch(ada.player_id) as changed:
        changed.clear()
        answer = await server.http.post(f"{LIST}/{ada.code}/end?show=playing")
        assert changed.is_set()

    assert answer.headers["Location"] == f"{LIST}?show=playing&done=ended"
    assert "The admin ended it" in phone.update()
    await live.rematch(ada.player_id)
    server.tables.unload_idle(0)
    stored = await server.tables.open(ada.code)
    assert (stored.now.status, stored.now.undo) == ("lost", None)
    *_, last = steps = (await History.of(stored)).moves
    assert (len(steps), "called off" in last.log[0].text) == (moves + 1, True)
    for path, words in [
        ("ending", "called off"),
        ("recap", "Awards"),
        (f"replay/{moves}", "called off"),
    ]:
        assert words in (await server.http.get(f"/t/{ada.code}/{path}")).text


async def test_deleting_asks_first_and_then_tells_the_open_screens(server):
    live, (ada, _) = await server.game()
    path = f"{LIST}/{ada.code}/delete"

    with live.watchers.watch(ada.player_id) as changed:
        changed.clear()
        assert codes_on(await server.http.get(path)) == [ada.code]
        assert not changed.is_set()

        answer = await server.http.post(path, follow_redirects=True)
        assert changed.is_set()

    assert (codes_on(answer), "has been deleted" in answer.text) == ([], True)
    with pytest.raises(NoSuchTableError):
        live.require_not_deleted()


async def test_refusals_are_pages_of_the_workshop(server):
    (lobby, _), (over, _) = await server.lobby(), await server.game()
    await over.change(changes.call_off)

    for method, path, status, reason in [
        ("POST", f"{lobby.now.code}/end", 409, "t started yet"),
        ("POST", f"{over.now.code}/end", 409, "The game is over."),
        ("POST", "DDDDD/end", 404, "no table with that code"),
        ("POST", "DDDDD/delete", 404, "no table with that code"),
        ("GET", "DDDDD/delete", 404, "no table with that code"),
        ("GET", "nonsense/end", 404, "no table with that code"),
    ]:
        answer = await server.http.request(method, f"{LIST}/{path}")

        assert (answer.status_code, reason in answer.text) == (status, True), path
        assert "workshop-bar" in answer.text


async def test_a_backup_restores_and_leaves_no_file_even_if_it_fails(server, tmp_path, monkeypatch):
    def fill_the_disk(_database, target):
        target.write_bytes(b"half")
        raise OSError("No space left")

    live, (ada, _) = await server.game()
    before = set((tmp_path / "data").iterdir())

    answer = await server.http.post(f"{LIST}/backup")
    monkeypatch.setattr(ProcessPool, "submit", lambda _, task: ThreadPoolExecutor().submit(task))
    monkeypatch.setattr(files, "copy_database", fill_the_disk)
    failed = await server.http.post(f"{LIST}/backup")

    assert set((tmp_path / "data").iterdir()) == before
    assert (failed.status_code, "No space left" in failed.text) == (503, True)
    assert answer.headers["Content-Disposition"].startswith("attachment")
    (tmp_path / "download.db").write_bytes(answer.content)
    restore_file(tmp_path / "download.db", tmp_path / "kaijus.db", ContentReader(TITLES))
    async with serving(tmp_path) as restored:
        assert (await restored.tables.open(ada.code)).now.view(0) == live.now.view(0)
