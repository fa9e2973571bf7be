"""Starting, watching and stopping a run in the balance lab."""

import asyncio
import multiprocessing
from datetime import timedelta

import pytest
from msgspec.structs import replace

from app.api.admin import lab as routes
from app.cardsets.errors import WorkshopError
from app.cardsets.lab import runner, runs
from app.cardsets.lab.findings import Findings, Tally
from app.store import lab_queries
from app.store.store import Store, StoreError
from support.admin_client import own_set
from support.in_process import serving
from support.live_server import PATIENCE_SECONDS

pytestmark = pytest.mark.anyio

GOLIATH = ("champion", "goliath-alpha")
MARKUP = "<b>Us & them</b>"
EVEN = Tally(pairs=20, both_won=10, only_draft_won=3, only_parent_won=2)


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(runner, "STORE_EVERY_SECONDS", 0.01)


@pytest.fixture
def worker(monkeypatch):
    worker = ScriptedWorker()
    monkeypatch.setattr(runner, "in_worker", worker.run)
    return worker


@pytest.fixture
async def mine(workshop):
    yield Bench(workshop, await own_set(workshop))
    library = workshop.services.library
    await workshop.services.lab.aclose()
    for left in await library.sets():
        await library.delete(await library.open(left.id))


async def until(is_true):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not await is_true():
            await asyncio.sleep(0.01)


class ScriptedWorker:
    """Stands in for the process. It reports what the test gives it, and never finishes."""

    def __init__(self):
        self.script, self.ended = asyncio.Queue(), asyncio.Event()

    async def run(self, job):
        try:
            while isinstance(step := await self.script.get(), Findings):
                yield step
            raise step
        finally:
            self.ended.set()

    async def report(self, bench, tally):
        async def is_stored():
            return (await bench.run()).findings.total == tally

        self.script.put_nowait(Findings({2: tally}))
        await until(is_stored)

    async def has_ended(self):
        return self.ended.is_set()


class Bench:
    def __init__(self, workshop, draft):
        self.http, self.services, self.draft = workshop.http, workshop.services, draft
        self.path = f"/admin/sets/{draft.id}/lab"

    async def start(self, games=25, **options):
        data = {f"option-{name}": label for name, label in options.items()}
        return await self.http.post(self.path, data=data | {"games": games})

    async def cancel(self, run_id=None):
        await self.http.post(f"{self.path}/cancel", data={"run": run_id or (await self.run()).id})

    async def page(self):
        return (await self.http.get(self.path)).raise_for_status().text

    async def run(self):
        return await self.services.lab.latest(self.draft)

    async def has_ended(self):
        return (await self.run()).status != "running"

    async def change(self, key, **fields):
        def changed(draft):
            old = draft.card(key)
            return draft.with_changed(key, old.stamp, replace(old, fields=old.fields | fields))

        await self.services.library.edit(self.draft.id, changed)

    async def rename_goliath(self, name):
        await self.change(GOLIATH, name=name)


async def test_a_real_run_ends_with_a_plot_and_the_changed_card(mine, monkeypatch):
    monkeypatch.setattr(runner, "BOT", "random")
    monkeypatch.setitem(routes.PRESETS, 10, "A peek")
    await mine.rename_goliath(MARKUP)

    await mine.start(10, difficulty="Easy", dares="Off", tokens_needed="2")
    await until(mine.has_ended)

    run, html = await mine.run(), await mine.page()
    options = {"difficulty": "easy", "dares": False, "questions": True, "quiet": False}
    options |= {"tokens_needed": 2, "entry_damage": None}
    assert (run.status, run.findings.total.pairs) == ("finished", 40)
    assert run.plan.options.items() >= options.items()
    assert run.findings.total.change.value == 0, "A name changes no game."
    assert all(f"{players} players" in html for players in (2, 3, 4, 5))
    assert "Too close to tell" in html
    assert "Met in play" in html
    assert "Only words or pictures differ" in html
    assert '/cards/champion/goliath-alpha"><bdi>&lt;b&gt;Us &amp; them' in html
    assert MARKUP not in html
    assert "hx-trigger" not in html
    assert "older than the draft" not in html

    await mine.rename_goliath("Gus")
    assert "older than the draft" in await mine.page()


async def test_a_short_run_blames_a_big_stomp_of_20_among_other_edits(mine, monkeypatch):
    async def up_to_the_ordinary_games(job):
        for findings in job():
            yield findings
            if findings.tallies:
                return

    monkeypatch.setattr(runner, "in_worker", up_to_the_ordinary_games)
    monkeypatch.setitem(routes.PRESETS, 6, "A peek")
    monkeypatch.setattr(runner.secrets, "randbelow", lambda _: 0)
    stomp = [{"op": "damage", "target": "defenders", "amount": 20}]
    await mine.change(("skill", "big-stomp"), effects=stomp)
    await mine.rename_goliath("Gus")

    await mine.start(6)
    await until(mine.has_ended)

    html = await mine.page()
    assert 'class="verdict"><bdi>Big Stomp</bdi> is overpowered<' in html
    assert html.count("chip clear") == 1


@pytest.mark.parametrize(
    ("tally", "verdict"),
    [
        (Tally(pairs=5, only_draft_won=5), "Too few games to tell"),
        (EVEN, "Too close to tell"),
        (Tally(pairs=20, only_draft_won=12), "The draft looks easier"),
        (Tally(pairs=20, only_parent_won=12), "The draft looks harder"),
    ],
)
async def test_results_fill_in_with_a_verdict(mine, worker, tally, verdict):
    await mine.start()
    assert "0 of 100" in await mine.page()

    await worker.report(mine, tally)

    html = await mine.page()
    assert f"{tally.pairs} of 100" in html
    assert f'class="verdict">{verdict}<' in html
    assert html.count(verdict) == 1, "Each further verdict would be another chance for luck."


async def test_a_copy_of_an_edited_set_is_compared_with_what_was_published(workshop, mine, worker):
    library = workshop.services.library
    await mine.rename_goliath("Gus")
    copy_id = await library.copy(await library.open(mine.draft.id), "Copy")
    copy = Bench(workshop, await library.open(copy_id))
    baseline = "as they were last published, or else the original box"
    assert baseline in await copy.page()

    await copy.start()
    await worker.report(copy, EVEN)

    assert (await copy.run()).parent == mine.draft.parent
    assert baseline in await copy.page()


async def test_another_process_can_watch_and_cancel_and_the_results_stay(mine, worker):
    await mine.start()
    await worker.report(mine, EVEN)

    async with serving(mine.services.settings.data_dir) as other:
        other.http.cookies = mine.http.cookies
        elsewhere = Bench(other, mine.draft)
        await elsewhere.cancel("an-earlier-run")
        assert "Cancel the run" in await elsewhere.page()
        await elsewhere.cancel()
    await until(worker.has_ended)

    assert "cancelled after 20 of 100" in await mine.page()
    assert (await mine.run()).findings.total == EVEN


async def test_one_run_goes_at_a_time(workshop, mine, worker):
    other = Bench(workshop, await own_set(workshop, "Other"))

    answers = await asyncio.gather(mine.start(), mine.start())
    refused = await other.start(100, difficulty="Hard")

    assert sorted(answer.status_code for answer in answers) == [303, 409]
    assert refused.status_code == 409
    assert "busy with “Mine”" in refused.text
    assert "<option selected>Hard" in refused.text
    await mine.cancel()
    assert (await other.start()).status_code == 303


async def test_deleting_the_set_ends_the_worker(mine, worker):
    await mine.start()
    await worker.report(mine, EVEN)

    await mine.services.library.delete(mine.draft)

    await until(worker.has_ended)


async def test_stopping_the_server_ends_the_process_and_the_run_says_so(mine):
    async def workers():
        return set(multiprocessing.active_children()) - others

    others = set(multiprocessing.active_children())
    async with serving(mine.services.settings.data_dir) as stopping:
        stopping.http.cookies = mine.http.cookies
        await Bench(stopping, mine.draft).start(400)
        await until(workers)

    assert not await workers()
    assert "interrupted when the server stopped" in await mine.page()


async def test_a_run_that_falls_silent_is_interrupted_and_frees_the_lab(mine, worker, monkeypatch):
    await mine.start()

    monkeypatch.setattr(lab_queries, "LEASE", timedelta(0))

    assert (await mine.run()).status == "interrupted"
    assert (await mine.start()).status_code == 303


async def test_a_run_outlasts_a_locked_database_and_reports_a_crash(mine, worker, monkeypatch):
    async def locked_once(store, *query):
        monkeypatch.setattr(Store, "write", write)
        raise StoreError("database is locked")

    await mine.start()
    write = Store.write
    monkeypatch.setattr(Store, "write", locked_once)
    await worker.report(mine, replace(EVEN, draft_unfinished=4))

    worker.script.put_nowait(WorkshopError("It crashed."))
    await until(mine.has_ended)

    html = await mine.page()
    assert "The bots stopped early" in html
    assert "never ended, and count as not won: 4 with the draft" in html


async def test_a_run_in_another_format_is_left_out(mine, worker, monkeypatch):
    await mine.start()

    monkeypatch.setattr(runs, "FORMAT", runs.FORMAT + 1)

    assert "Test the draft" in await mine.page()


async def test_what_cant_be_played_is_refused_with_the_reason(workshop, mine):
    shipped = Bench(workshop, await workshop.services.library.open("space"))
    refusals = {
        "Choose how many games": await mine.start("1000000"),
        "Choose “Difficulty”": await mine.start(difficulty="Impossible"),
        "Copy it": await shipped.start(),
    }
    stomp = mine.draft.card(("skill", "big-stomp"))
    await mine.services.library.edit(mine.draft.id, lambda d: d.without(stomp.key, stomp.stamp))
    refusals["needs 3 skills, not 2"] = await mine.start()

    for reason, answer in refusals.items():
        assert answer.status_code == 422
        assert reason in answer.text
    assert await mine.run() is None
    assert "Start the bots" not in await mine.page()
