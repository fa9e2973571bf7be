"""Where searches run: hints and previews on threads, and bots in processes of their own."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import Any, ParamSpec, TypeAlias, TypeVar

from app.bots.team import Thought
from app.bots.workers import BotWorkers, Search
from app.tables.archive import Archive
from app.tables.table import Table

P = ParamSpec("P")
T = TypeVar("T")
BotSearch: TypeAlias = Callable[[Thought[Any], Table, int], Awaitable[Any]]
"""Runs a policy on a started game, with a seed for its guesses."""

# Enough that a slow search holds up no other table. Each busy one competes for the loop's GIL.
_threads = ThreadPoolExecutor(4, "search")


async def run_in_thread(search: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return await asyncio.wrap_future(_threads.submit(search, *args, **kwargs))


async def search_here(policy: Thought[T], table: Table, seed: int) -> T:
    match = table.match
    assert match
    return await run_in_thread(policy, match.game, match.state, table.seats_of_people, Random(seed))


async def search_in_worker(
    workers: BotWorkers, archive: Archive, policy: Thought[T], table: Table, seed: int
) -> T:
    match, title = table.match, table.title
    assert match
    cards = await archive.cards.document(title, match.revision)
    state, people = match.game.save(match.state), table.seats_of_people
    return await workers.run(Search(policy, title, match.revision, cards, state, people, seed))
