"""Hands bots' searches to worker processes, where they can't hold up the event loop."""

import asyncio
import atexit
import logging
import os
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import Empty, LifoQueue

from app.bots.jobs import Failure, Job, NeedsCards
from app.bots.team import Move

logger = logging.getLogger(__name__)

MOST_WORKERS = 4
SLOW_SECONDS = 1.0
_GONE = (EOFError, OSError, pickle.UnpicklingError)


class SearchError(Exception):
    """The search raised an error in the worker. The message is its traceback."""


class WorkerPool:
    """One worker does the jobs in turn. Another is added only when a slow job holds them up."""

    def __init__(self) -> None:
        # They only wait on pipes, and so leave the GIL alone.
        self._threads = ThreadPoolExecutor(MOST_WORKERS, "bots")
        self._next_in_line = threading.Lock()
        self._idle: LifoQueue[WorkerClient] = LifoQueue()
        self._idle.put(WorkerClient())

    async def search(self, job: Job, cards: bytes) -> Move | None:
        return await asyncio.wrap_future(self._threads.submit(self._search, job, cards))

    def _search(self, job: Job, cards: bytes) -> Move | None:
        with self._next_in_line:
            try:
                worker = self._idle.get(timeout=SLOW_SECONDS)
            except Empty:
                worker = WorkerClient()
        try:
            return worker.search(job, cards)
        finally:
            self._idle.put(worker)


class WorkerClient:
    """Starts its worker when it is first needed, and another if that one dies."""

    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        atexit.register(self.stop)

    def stop(self) -> None:
        if process := self.process:
            self.process = None
            with suppress(OSError), process:  # This closes its pipes, and waits for it.
                process.kill()

    def search(self, job: Job, cards: bytes) -> Move | None:
        """The cards are sent only if the worker doesn't have them."""
        try:
            return self._converse(job, cards)
        except _GONE:
            logger.warning("The bots' worker has stopped, so another is being started")
            self.stop()
            return self._converse(job, cards)

    def _converse(self, job: Job, cards: bytes) -> Move | None:
        answer = self._ask(job)
        if isinstance(answer, NeedsCards):
            answer = self._ask(cards)
        if isinstance(answer, Failure):
            raise SearchError(answer.traceback)
        assert not isinstance(answer, NeedsCards)
        return answer

    def _ask(self, message: Job | bytes) -> Move | NeedsCards | Failure | None:
        process = self.process = self.process or _start()
        assert process.stdin
        assert process.stdout
        process.stdin.write(pickle.dumps(message))
        process.stdin.flush()
        answer: Move | NeedsCards | Failure | None = pickle.load(process.stdout)
        return answer


def _start() -> "subprocess.Popen[bytes]":
    # It has a process group of its own, so that Ctrl-C reaches only the server.
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NEW_PROCESS_GROUP
    return subprocess.Popen(
        # It must import the same `app` as we did, whatever is in the current folder.
        [sys.executable, "-P", "-m", "app.bots.worker"],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        process_group=0,
        creationflags=flags,
    )


WORKERS = WorkerPool()
