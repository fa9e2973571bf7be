"""Starts and stops the balance lab's runs. All that others need to know is in the database."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Iterator
from contextlib import aclosing
from datetime import UTC, datetime
from functools import partial

import msgspec
from msgspec.structs import replace
from pydantic import BaseModel

from app.cardsets.drafts import Draft
from app.cardsets.errors import StaleError, WorkshopError
from app.cardsets.lab.comparison import compare
from app.cardsets.lab.findings import Findings
from app.cardsets.lab.plan import Plan
from app.cardsets.lab.runs import Run, run_from
from app.cardsets.lab.worker import in_worker
from app.cardsets.library import Library
from app.store import lab_queries
from app.store.store import ConflictError, Store, StoreError

logger = logging.getLogger(__name__)

BOT = "planner"
STORE_EVERY_SECONDS = 1.0
"""Storing is also how a run learns that it was cancelled, or that its set is gone."""


class Lab:
    """One run goes at a time, so the lab never takes more than one core."""

    def __init__(self, store: Store, library: Library) -> None:
        self._store = store
        self._library = library
        self._tasks: set[asyncio.Task[None]] = set()

    async def latest(self, draft: Draft) -> Run | None:
        stored = await self._store.read(lab_queries.load_run, draft.id)
        return run_from(stored) if stored else None

    async def start(self, draft: Draft, games: int, options: BaseModel) -> None:
        """Replace the set's last run, or raise `WorkshopError` or `BadCardsError`."""
        draft.require_own()
        assert draft.parent is not None
        documents = (
            await asyncio.to_thread(draft.playable),
            await self._library.document(draft.parent),
        )
        # With fixed seeds, a second run would seem to confirm the luck of the first.
        seed = secrets.randbelow(1_000_000)
        plan = Plan(draft.title.id, games, options.model_dump(mode="json"), BOT, seed)
        run = Run(secrets.token_hex(8), plan, draft.edition, draft.parent, datetime.now(UTC))
        await self._claim(draft.id, run)
        tracker = _RunTracker(self._store, draft.id, run)
        task = asyncio.create_task(tracker.track(partial(compare, draft.title, plan, *documents)))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def cancel(self, draft: Draft, run_id: str) -> None:
        """Keep its results so far. The id spares a newer run from a page that is out of date."""
        await self._store.write(lab_queries.release, draft.id, run_id)

    async def aclose(self) -> None:
        """Interrupt this process's runs, and return once their workers are gone."""
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _claim(self, set_id: str, run: Run) -> None:
        try:
            busy = await self._store.write(
                lab_queries.claim, set_id, run.id, msgspec.json.encode(run)
            )
        except ConflictError:
            raise StaleError("This set has just been deleted elsewhere.") from None
        if busy:
            raise StaleError(
                f"The lab does one run at a time, and is busy with “{busy}”. "
                "Wait for that run to end, or cancel it."
            )


class _RunTracker:
    """Stores by the clock rather than by the game, because one game may take minutes."""

    def __init__(self, store: Store, set_id: str, run: Run) -> None:
        self._store = store
        self._set_id = set_id
        self._run = run

    async def track(self, job: Callable[[], Iterator[Findings]]) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                following = tasks.create_task(self._follow(job))
                while await self._store_progress():
                    await asyncio.sleep(STORE_EVERY_SECONDS)
                following.cancel()
        except asyncio.CancelledError:
            if self._run.status == "running":
                self._run = replace(self._run, status="interrupted")
            await self._store_progress()
            raise

    async def _follow(self, job: Callable[[], Iterator[Findings]]) -> None:
        try:
            async with aclosing(in_worker(job)) as updates:
                async for findings in updates:
                    self._run = replace(self._run, findings=findings)
        except WorkshopError:
            self._run = replace(self._run, status="failed")
        else:
            self._run = replace(self._run, status="finished")

    async def _store_progress(self) -> bool:
        """Return whether the run should go on."""
        run = self._run
        report, is_last = msgspec.json.encode(run), run.status != "running"
        try:
            return await self._store.write(
                lab_queries.store_report, self._set_id, run.id, report, is_last
            )
        except StoreError as error:
            logger.warning("The balance lab couldn't store its progress: %s", error)
            return True
