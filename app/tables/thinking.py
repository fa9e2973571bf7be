"""Where bots, hints and previews search: off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

# One thread, so that however many tables think, the event loop has a single rival for the GIL.
_thinker = ThreadPoolExecutor(1, "think")


async def think(search: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return await asyncio.wrap_future(_thinker.submit(search, *args, **kwargs))
