"""The Jinja environment, and the responses that pages are sent in."""

from functools import cache
from typing import Any

from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, PackageLoader
from starlette.requests import HTTPConnection

from app.screens.assets import file_of, shipped_assets
from app.screens.fragments import inlined, place
from app.screens.jinja import Templates


def root_path(connection: HTTPConnection) -> str:
    """Return the sub-path that the server is published under, or an empty string."""
    prefix: str = connection.scope.get("root_path", "")
    return prefix


@cache
def environment(prefix: str) -> Environment:
    """Return the templates. Every URL that they write starts with `prefix`."""
    assets = shipped_assets()
    templates = Templates(PackageLoader("app"))
    templates.globals.update(
        url=lambda path: prefix + path,
        static_url=lambda name: prefix + assets.path(name),
        script_url=lambda name: prefix + assets.path(file_of(name, "js")),
        bundle_url=lambda sheets: prefix + assets.bundle_path(sheets),
        glyph_url=lambda name: prefix + assets.glyph_path(name),
        art_url=lambda name: prefix + assets.art_path(name),
        place=place,
        was_posted=False,
    )
    templates.filters["inlined"] = inlined
    return templates


def rendered(connection: HTTPConnection, template: str, /, **context: Any) -> str:
    return environment(root_path(connection)).get_template(template).render(context)


def page(
    connection: HTTPConnection, template: str, status: int = 200, /, **context: Any
) -> HTMLResponse:
    was_posted = connection.scope.get("method") == "POST"
    return HTMLResponse(rendered(connection, template, was_posted=was_posted, **context), status)


def redirect(connection: HTTPConnection, path: str) -> RedirectResponse:
    return RedirectResponse(root_path(connection) + path, 303)
