"""Runs a generator in a process of its own, which can be stopped at any moment."""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from app.bots.simulator import holding_back_ctrl_c
from app.cardsets.errors import WorkshopError

T = TypeVar("T")
_POLL_SECONDS = 0.05


async def in_worker(job: Callable[[], Iterator[T]]) -> AsyncGenerator[T, None]:
    """Yield what `job` does. Closing this kills the process, so use `contextlib.aclosing`."""
    context = multiprocessing.get_context("spawn")
    results, far_end = context.Pipe(duplex=False)
    process = context.Process(target=_work, args=(job, far_end), daemon=True)
    starting = asyncio.ensure_future(asyncio.to_thread(_start, process))
    try:
        await asyncio.shield(starting)
        far_end.close()
        while True:
            while not results.poll():
                await asyncio.sleep(_POLL_SECONDS)
            if not (sent := results.recv()):
                return
            yield sent[0]
    except (EOFError, BrokenPipeError):
        raise WorkshopError("The bots stopped early. The server's log may say why.") from None
    finally:
        await starting
        process.kill()
        await asyncio.to_thread(process.join)
        results.close()


def _start(process: BaseProcess) -> None:
    with holding_back_ctrl_c():
        process.start()


def _work(job: Callable[[], Iterator[Any]], results: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(19)
    with suppress(BrokenPipeError):  # The server has gone.
        for result in job():
            results.send([result])
        results.send([])
