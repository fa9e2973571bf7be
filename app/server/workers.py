"""Keeps several server processes going, for as long as this one does."""

import logging
import multiprocessing
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

logger = logging.getLogger(__name__)

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)

_PAUSE_SECONDS = 1.0  # A worker that can't start must not be replaced in a tight loop.
_CONTEXT = multiprocessing.get_context("spawn")


def supervise(count: int, work: Callable[[], None], stop_seconds: float) -> None:
    """Run `work`, which must stop on SIGTERM, in so many processes until asked to stop."""
    # Workers stop when the pipe closes, which it does even if this process is killed.
    lifeline, our_end = _CONTEXT.Pipe(duplex=False)
    workers: list[BaseProcess] = []
    for request_to_stop in STOP_SIGNALS:
        signal.signal(request_to_stop, signal.default_int_handler)
    with suppress(KeyboardInterrupt), our_end:
        while True:
            while len(workers) < count:
                worker = _CONTEXT.Process(target=_work_until_cut_off, args=(work, lifeline))
                worker.start()
                workers.append(worker)
            wait([worker.sentinel for worker in workers])
            time.sleep(_PAUSE_SECONDS)
            for dead in [worker for worker in workers if not worker.is_alive()]:
                logger.warning("Replacing worker %s, which ended with %s", dead.pid, dead.exitcode)
                workers.remove(dead)
    for request_to_stop in STOP_SIGNALS:
        signal.signal(request_to_stop, signal.SIG_IGN)
    _await_end(workers, time.monotonic() + stop_seconds)


def _await_end(workers: list[BaseProcess], deadline: float) -> None:
    for worker in workers:
        worker.join(max(0, deadline - time.monotonic()))
        worker.kill()
        worker.join()


def _work_until_cut_off(work: Callable[[], None], lifeline: Connection) -> None:
    def stop_when_it_closes() -> None:
        wait([lifeline])
        signal.raise_signal(signal.SIGTERM)

    threading.Thread(target=stop_when_it_closes, daemon=True).start()
    with suppress(KeyboardInterrupt):  # Ctrl-C reaches every process, even one that is starting.
        work()
