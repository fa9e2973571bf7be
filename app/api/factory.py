"""Wires the server together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from functools import partial

from fastapi import FastAPI
from starlette.types import ASGIApp

from app.access import Access
from app.api import admin, json_routes, json_socket, monitoring, pages
from app.api.dependencies import Services
from app.api.errors import answer_errors_in_json
from app.api.guards.headers import SafeHeaders
from app.api.guards.limits import FORM_FIELDS
from app.api.guards.middleware import GuardMiddleware
from app.api.rate_limits import RateLimits
from app.api.sub_path import SubPath
from app.bots.workers import BotWorkers
from app.cardsets.files import shipped_cards
from app.cardsets.lab.runner import Lab
from app.cardsets.library import Library
from app.cardsets.pictures import Pictures
from app.games import TITLES
from app.lan import Lan
from app.settings import Settings
from app.store.database import open_database
from app.store.store import Store
from app.tables.archive import Archive
from app.tables.cluster.registry import SharedTables
from app.tables.pairings import Pairings
from app.tables.registry import Tables
from app.tables.searches import search_in_worker
from app.tables.tray import Tray

API_PATH = "/api/v1"


class _GuardedApp(FastAPI):
    """`add_middleware` would put these inside the layer that answers for a crash."""

    def build_middleware_stack(self) -> ASGIApp:
        app: ASGIApp = GuardMiddleware(super().build_middleware_stack(), API_PATH)
        if self.state.sub_path:
            app = SubPath(app, self.state.sub_path)
        return SafeHeaders(app)


def create_app(settings: Settings) -> FastAPI:
    """Open and migrate the database, or raise `UnusableDatabaseError`, and build the app on it."""
    cards = {game: shipped_cards(title) for game, title in TITLES.items()}
    store = Store(open_database(settings.data_dir, settings.database_url))
    archive = Archive(store, TITLES, cards)
    bot_workers = BotWorkers()
    bot_search = partial(search_in_worker, bot_workers, archive)
    tables_class = SharedTables if store.is_shared else Tables
    tables = tables_class(
        archive, settings.bot_pace, settings.keep_days, bot_search, settings.grace
    )
    limits = RateLimits(enabled=settings.rate_limits)
    library = Library(store, TITLES, cards)
    lab, pairings = Lab(store, library), Pairings(archive.db)
    services = Services(
        settings,
        tables,
        limits,
        library,
        lab,
        Access(store),
        Lan(settings),
        pairings,
        Pictures(store),
        Tray(archive.db),
    )

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[dict[str, Services]]:
        with closing(store):
            upkeep = asyncio.create_task(tables.run())
            yield {"services": services}
            upkeep.cancel()
            await services.lab.aclose()
            await asyncio.wait([upkeep])
            await bot_workers.aclose()

    app = _GuardedApp(
        lifespan=lifespan, openapi_url=None, form_limits={"max_fields": FORM_FIELDS.maximum}
    )
    app.state.sub_path = settings.root_path
    app.include_router(monitoring.router)
    app.mount(API_PATH, _json_api())
    admin.install(app)
    pages.install(app)
    return app


def _json_api() -> FastAPI:
    """An app of its own, so that its errors are JSON while the pages' are HTML."""
    # The interactive documentation is off because it loads its scripts from the internet.
    api = FastAPI(title="Kaijus", version="1", docs_url=None, redoc_url=None)
    api.include_router(json_routes.router)
    api.include_router(json_socket.router)
    answer_errors_in_json(api)
    return api
