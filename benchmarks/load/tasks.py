"""Waiting for the server in such a way that a failure ends the run, with one plain message."""

import asyncio
from collections.abc import AsyncIterator, Coroutine, Iterable
from contextlib import asynccontextmanager

from benchmarks.load.errors import LoadError
from support.live_server import PATIENCE_SECONDS


@asynccontextmanager
async def patience(awaited: str, seconds: float = PATIENCE_SECONDS) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(seconds):
            yield
    except TimeoutError:
        raise LoadError(f"Waited {seconds:g} s in vain for {awaited}.") from None


@asynccontextmanager
async def task_group() -> AsyncIterator[asyncio.TaskGroup]:
    """Raises only the first failure, because a server that fails one table fails hundreds."""
    try:
        async with asyncio.TaskGroup() as group:
            yield group
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None


async def together(jobs: Iterable[Coroutine]) -> list:
    async with task_group() as group:
        tasks = [group.create_task(job) for job in jobs]
    return [task.result() for task in tasks]
