"""One of several servers in a test, and ways to wait for notices to get round."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import AsyncMock

from app.store.store import Store
from app.tables.live import LiveTable
from app.tables.registry import Tables
from app.tables.seating import AddBot
from support.waiting import until


class Node:
    """A server's tables. Until it listens, it hears nothing of the others."""

    def __init__(self, tables: Tables, store: Store) -> None:
        self.tables, self.store = tables, store
        self._running: asyncio.Task[None] | None = None

    @property
    def is_listening(self) -> bool:
        return self._running is not None and not self._running.done()

    def listen(self) -> None:
        self._running = asyncio.create_task(self.tables.run())

    def knows(self, other: "Node") -> bool:
        return self.tables._peers.knows(other.tables._peers.own_id)

    async def game(self, bots: int = 0, **options: object) -> tuple[LiveTable, str, str]:
        """Start a game of Countdown, and return it with the ids of its first two players."""
        ada = await self.tables.create("Ada", "countdown", options, browser="ada's browser")
        live = await self.tables.open(ada.code)
        await (live.do(ada.player_id, AddBot()) if bots else live.join("Bo"))
        table = await live.start(ada.player_id)
        return live, ada.player_id, table.players[1].id

    async def die(self) -> None:
        self.tables._relay.reporter.report_shutdown = AsyncMock()
        await self.stop()

    async def stop(self) -> None:
        if self._running:
            await asyncio.sleep(0)
            self._running.cancel()
            await asyncio.wait([self._running])

    async def close(self) -> None:
        await self.stop()
        self.tables.unload_idle(0)
        self.store.close()


async def notices_have_reached(listener: Node, sender: Node) -> None:
    """Notices come in order, so wait for one that is sent now."""
    ticket = await sender.tables.create("Cy", "countdown")
    with (await sender.tables.open(ticket.code)).watchers.watch(None):
        await until(lambda: ticket.code in listener.tables.on_screens())


@contextmanager
def counting_reads(node: Node) -> Iterator[list[str]]:
    """Yield a list that gains the name of each query."""
    names, read = [], node.store.read

    async def counted(query, *arguments):
        names.append(query.__name__)
        return await read(query, *arguments)

    node.store.read = counted
    yield names
    del node.store.read


def stones(live: LiveTable) -> int:
    return live.now.view(None).stones
