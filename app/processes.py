"""Worker processes, for work that would hold up the event loop or needs more than one core.

The pools are loky's, because the standard library's can't kill a busy worker before Python 3.14.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

import loky
import psutil

T = TypeVar("T")

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
"""Ctrl-C and systemd send these to every process. The parent stops its workers itself."""

loky.set_loky_pickler("pickle")  # Its default, cloudpickle, takes three times as long.
# The resource tracker inherits this. It tidies up after a killed server, which needs no warning.
sys.warnoptions.append("ignore:resource_tracker")


class ProcessPool:
    """Its processes start with the first task, and exit when their parent does."""

    def __init__(
        self, size: int, *, niceness: int = 0, setup: Callable[[], None] | None = None
    ) -> None:
        self._executor = loky.ProcessPoolExecutor(
            size,
            context=multiprocessing.get_context("spawn"),
            initializer=_set_up_worker,
            initargs=(niceness, setup),
        )

    def submit(self, task: Callable[[], T]) -> Future[T]:
        """If a process dies, this task and every later one fail with `BrokenProcessPool`."""
        with _stop_signals_blocked():
            future: Future[T] = self._executor.submit(task)
        return future

    def kill(self) -> None:
        """Return once the processes are gone."""
        self._executor.shutdown(kill_workers=True)


class WorkerProcess:
    """One process for one task at a time. If it dies or is killed, the next task starts another."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._pool: ProcessPool | None = None
        self._closing = asyncio.Lock()

    async def run(self, task: Callable[[], T]) -> T:
        """Raise `BrokenProcessPool` if the process has died. Cancelling this kills it."""
        self._pool = self._pool or ProcessPool(1, niceness=self._niceness)
        try:
            result = asyncio.wrap_future(self._pool.submit(task))
            # loky's shutdown fails on a cancelled future, so it is left to end with an error.
            result.add_done_callback(asyncio.Future.exception)  # Or asyncio would log that.
            return await asyncio.shield(result)
        except (BrokenProcessPool, asyncio.CancelledError):
            await self.aclose()
            raise

    async def aclose(self) -> None:
        """Return once the process is gone, even if another call is already killing it."""
        async with self._closing:
            if pool := self._pool:
                self._pool = None
                await asyncio.to_thread(pool.kill)


def on_parent_exit(action: Callable[[], object]) -> None:
    """In a child process, call `action` on a thread when the parent ends, even by ``kill -9``."""
    parent = multiprocessing.parent_process()
    assert parent

    def watch() -> None:
        parent.join()
        action()

    threading.Thread(target=watch, daemon=True).start()


def _set_up_worker(niceness: int, setup: Callable[[], None] | None) -> None:
    for stop in _STOP_SIGNALS:
        signal.signal(stop, signal.SIG_IGN)
    on_parent_exit(partial(os._exit, 0))
    if sys.platform != "win32":
        os.nice(niceness)
    elif niceness:
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    if setup:
        setup()


@contextmanager
def _stop_signals_blocked() -> Iterator[None]:
    """A process started meanwhile inherits the block, so no signal interrupts its imports."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
