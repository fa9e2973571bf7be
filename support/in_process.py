"""The whole server inside the test's own event loop, with no port: quick to start and restart."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random

import httpx
from starlette.requests import HTTPConnection

from app.api.dependencies import Services, services
from app.api.factory import create_app
from app.api.pages.socket import LivePage
from app.engine.game import Action, Kind
from app.settings import Settings
from app.tables.credentials import Ticket
from app.tables.live import LiveTable
from app.tables.registry import Tables
from app.tables.table import Table
from support.json_client import NAMES
from support.live_server import PATIENCE_SECONDS

HOST = "game.lan"


@dataclass(frozen=True)
class Server:
    tables: Tables
    http: httpx.AsyncClient
    connection: HTTPConnection

    @property
    def services(self) -> Services:
        return services(self.connection)

    def page(self, live: LiveTable, player_id: str | None) -> LivePage:
        """Return the server's side of a page's socket."""
        return LivePage(self.connection, live, player_id)

    async def lobby(
        self, people: int = 2, game: str = "space", **options: object
    ) -> tuple[LiveTable, list[Ticket]]:
        host = await self.tables.create(NAMES[0], game, options)
        live = await self.tables.open(host.code)
        return live, [host, *[await live.join(name) for name in NAMES[1:people]]]

    async def game(
        self, people: int = 2, game: str = "space", **options: object
    ) -> tuple[LiveTable, list[Ticket]]:
        live, tickets = await self.lobby(people, game, **options)
        await live.start(tickets[0].player_id)
        return live, tickets


@asynccontextmanager
async def serving(
    data_dir: Path, database_url: str | None = None, **changes: object
) -> AsyncIterator[Server]:
    usual = {"host": "127.0.0.1", "rate_limits": False, "bot_pace": 0, "grace": 0}
    app = create_app(Settings(data_dir=data_dir, database_url=database_url, **usual | changes))
    async with app.router.lifespan_context(app) as state:

        async def with_state(scope, receive, send):
            await app(scope | {"state": dict(state)}, receive, send)

        headers = [(b"host", HOST.encode())]
        scope = {"type": "websocket", "path": "/", "headers": headers, "state": state}
        transport = httpx.ASGITransport(with_state)
        async with httpx.AsyncClient(transport=transport, base_url=f"http://{HOST}") as http:
            await asyncio.sleep(0)  # The upkeep must have begun, if it is to stop the bots.
            yield Server(state["services"].tables, http, HTTPConnection(scope))


def bearer(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


def random_move(table: Table, rng: Random) -> tuple[str, Action] | None:
    """Return the id of a person who is awaited, and an action that moves the game on."""
    if not table.awaited_people:
        return None
    seat = rng.choice(table.awaited_people)
    actions = table.match.actions(seat)
    action = rng.choice([a for a in actions if a.kind is not Kind.PASS] or actions)
    return table.players[seat].id, action


async def play_on(live: LiveTable, rng: Random, until=lambda table: False) -> Table:
    """Play the people's seats at random, to the end of the game or until the table is as wanted."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while live.now.status == "playing" and not until(live.now):
            if move := random_move(live.now, rng):
                await live.act(move[0], move[1].id)
            await bots_at_rest()
    return live.now


async def bots_at_rest() -> None:
    """Return once no bot has anything that it wants to do."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while bots := [t for t in asyncio.all_tasks() if "BotSeats" in t.get_coro().__qualname__]:
            await asyncio.wait(bots)
