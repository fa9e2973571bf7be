"""The workshop's bot games run in a process of their own."""

import os
import subprocess
import sys
from contextlib import aclosing, suppress
from functools import partial

import psutil
import pytest

from app.cardsets.errors import WorkshopError
from app.cardsets.lab.worker import in_worker
from support.live_server import PATIENCE_SECONDS, ROOT

pytestmark = pytest.mark.anyio

# The worker prints its id, and is then busy for longer than any test waits.
BUSY_PARENT = """
import asyncio, functools
from app.processes import WorkerProcess
task = functools.partial(exec, "import os, time; print(os.getpid(), flush=True); time.sleep(200)")
asyncio.run(WorkerProcess(0).run(task))
"""


async def test_every_result_arrives_even_an_empty_one():
    assert [result async for result in in_worker(partial(iter, [1, None, []]))] == [1, None, []]


async def test_the_process_has_the_lowest_priority_and_is_gone_once_closed():
    async with aclosing(in_worker(partial(iter, os.getpid, None))) as pids:
        process = psutil.Process(await anext(pids))
        assert process.nice() == 19

    assert not process.is_running()


@pytest.mark.parametrize(
    ("job", "logged"),
    [(partial(map, int, ["x"]), "ValueError"), (partial(os._exit, 1), "terminated")],
)
async def test_an_error_or_a_crash_is_logged_and_reported(job, logged, caplog):
    with pytest.raises(WorkshopError, match="stopped early"):
        await anext(in_worker(job))

    assert logged in caplog.text


def test_a_busy_worker_goes_with_a_killed_parent():
    command = [sys.executable, "-c", BUSY_PARENT]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as parent:
        worker = psutil.Process(int(parent.stdout.readline()))
        parent.kill()
        try:
            parent.communicate(timeout=PATIENCE_SECONDS)  # The worker holds the pipe open.
        except subprocess.TimeoutExpired:
            with suppress(psutil.NoSuchProcess):
                worker.kill()
            pytest.fail("The worker outlived its parent.")
