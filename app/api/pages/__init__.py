"""The HTML side of the server. It knows no game: each has its own folder of templates."""

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from app.api.pages import (
    crews,
    ending,
    gallery,
    games,
    home,
    pairing,
    quick_starts,
    replay,
    rules,
    socket,
    static,
    table,
)
from app.api.pages.errors import answer_errors_in_html

AROUND_TABLES = (home, pairing, quick_starts, crews, games, rules, gallery)
AT_A_TABLE = (table, ending, replay, socket)


def install(app: FastAPI) -> None:
    for module in (*AROUND_TABLES, *AT_A_TABLE, static):
        app.include_router(module.router, include_in_schema=False)
    answer_errors_in_html(app)
    app.add_middleware(GZipMiddleware, compresslevel=5)
