"""A server that can't hear says so, and a bug in one step doesn't cut it off from the others."""

import asyncio

import psycopg
import pytest

from app.store import notices
from app.tables.errors import UnavailableError
from support.in_process import serving
from support.live_server import PATIENCE_SECONDS
from support.waiting import until
from tests.tables.cluster.servers import notices_have_reached, stones

pytestmark = pytest.mark.anyio


@pytest.fixture(params=["refused", "pooled"])
def deafen(request, monkeypatch):
    """Call it, and new listeners hear nothing until what it returns is called. Queries work."""
    execute, patch = psycopg.Connection.execute, pytest.MonkeyPatch()

    def all_but_listen(db, statement, *arguments, **options):
        if not statement.startswith("LISTEN"):
            return execute(db, statement, *arguments, **options)
        if request.param == "refused":
            raise psycopg.OperationalError("too many connections")
        monkeypatch.setattr(notices, "SILENCE_SECONDS", 0.5)
        return None  # A pooler in transaction mode accepts it, and passes nothing on.

    def deafen():
        patch.setattr(psycopg.Connection, "execute", all_but_listen)
        return patch.undo

    yield deafen
    patch.undo()


def fail_once(monkeypatch, owner, name):
    original = getattr(owner, name)

    def fail(*_):
        monkeypatch.setattr(owner, name, original)
        raise ZeroDivisionError("a bug")

    monkeypatch.setattr(owner, name, fail)


@pytest.mark.usefixtures("quick_heartbeats")
async def test_a_server_that_cant_hear_is_unhealthy_until_it_can(shared_url, tmp_path, deafen):
    cure = deafen()
    async with serving(tmp_path, shared_url) as app, asyncio.timeout(PATIENCE_SECONDS):
        while (answer := await app.http.get("/healthz")).status_code == 200:
            await asyncio.sleep(0.1)
        assert answer.status_code == 503
        assert "can't hear" in answer.text

        cure()
        while (await app.http.get("/healthz")).status_code != 200:
            await asyncio.sleep(0.1)


@pytest.mark.usefixtures("quick_heartbeats")
async def test_a_server_that_cant_hear_polls_for_its_screens_and_leaves_the_bots(boot, deafen):
    # With a second server, `boot` waits until the first is listening.
    a, _, deaf = await boot(), await boot(), await boot(listening=False)
    here, ada, bo = await a.game()
    there = await deaf.tables.open(here.now.code)
    cure = deafen()

    with there.watchers.watch(bo):
        deaf.listen()
        await until(
            lambda: (
                deaf.tables._relay.reporter.has_lost_notices
                and a.knows(deaf)
                and not here.presence.connected
            )
        )
        with pytest.raises(UnavailableError):
            await deaf.tables.check_health()
        assert a.tables._peers.should_run_bots(here.now.code)
        await here.act(ada, "take")
        await until(lambda: stones(there) == 99)

        cure()
        await until(lambda: here.presence.connected == {bo})


@pytest.mark.parametrize("step", ["read", "hear", "show", "compose", "send"])
async def test_a_bug_in_one_report_is_logged_and_the_next_arrives(boot, monkeypatch, caplog, step):
    a, b = await boot(), await boot()
    here, ada, _ = await a.game()
    there = await b.tables.open(here.now.code)
    await notices_have_reached(b, a)
    await notices_have_reached(a, b)
    steps = {
        "read": (notices, "Broadcast"),
        "hear": (b.tables._peers, "update"),
        "show": (there, "set_remote_presence"),
        "compose": (a.tables._relay.reporter, "_table_report"),
        "send": (a.tables._relay._notices, "broadcast"),
    }

    fail_once(monkeypatch, *steps[step])
    with here.watchers.watch(ada):
        await until(lambda: "a bug" in caplog.text or not (a.is_listening and b.is_listening))
        assert "a bug" in caplog.text
        with here.watchers.watch(None):
            await here.act(ada, "take")

            await until(lambda: stones(there) == 99 and there.presence.connected == {ada})
