"""Runs a generator in a process of its own, which can be stopped at any moment."""

import logging
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import aclosing
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from app.cardsets.errors import WorkshopError
from app.processes import WorkerProcess

logger = logging.getLogger(__name__)

T = TypeVar("T")
NICENESS = 19

_results: Iterator[Any]
"""In a worker, its job's generator."""


async def in_worker(job: Callable[[], Iterator[T]]) -> AsyncGenerator[T, None]:
    """Yield what `job` does. Closing this kills the process, so use `contextlib.aclosing`."""
    try:
        async with aclosing(WorkerProcess(NICENESS)) as worker:
            await worker.run(partial(_start, job))
            while result := await worker.run(_next_result):
                yield result[0]
    except Exception as error:
        logger.exception("The workshop's bot games failed")
        raise WorkshopError("The bots stopped early. The server's log may say why.") from error


def _start(job: Callable[[], Iterator[Any]]) -> None:
    global _results
    _results = job()


def _next_result() -> list[Any]:
    return list(islice(_results, 1))
