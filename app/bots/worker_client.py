"""Hands bots' searches to a worker process, where they can't hold up the event loop."""

import asyncio
import atexit
import logging
import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from app.bots.jobs import Failure, Job, NeedsCards
from app.bots.team import Move

logger = logging.getLogger(__name__)

_GONE = (EOFError, OSError, pickle.UnpicklingError)


class SearchError(Exception):
    """The search raised an error in the worker. The message is its traceback."""


class WorkerClient:
    """Starts the worker when it is first needed, and another if that one dies."""

    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        # It only waits on pipes, and so leaves the GIL alone.
        self._thread = ThreadPoolExecutor(1, "bots")
        atexit.register(self.stop)

    async def search(self, job: Job, cards: bytes) -> Move | None:
        """Jobs are done in turn. The cards are sent only if the worker doesn't have them."""
        return await asyncio.wrap_future(self._thread.submit(self._search, job, cards))

    def stop(self) -> None:
        if process := self.process:
            self.process = None
            with suppress(OSError), process:  # This closes its pipes, and waits for it.
                process.kill()

    def _search(self, job: Job, cards: bytes) -> Move | None:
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


WORKER = WorkerClient()
"""One for the whole process, so that bots never take more than one core."""
