"""The responses that pages are sent in."""

from typing import Any

from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment
from starlette.requests import HTTPConnection

from app.screens.jinja import environment


def root_path(connection: HTTPConnection) -> str:
    """Return the sub-path that the server is published under, or an empty string."""
    prefix: str = connection.scope.get("root_path", "")
    return prefix


def templates_for(connection: HTTPConnection) -> Environment:
    return environment(root_path(connection))


def render_template(connection: HTTPConnection, template: str, /, **context: Any) -> str:
    return templates_for(connection).get_template(template).render(context)


def page(
    connection: HTTPConnection, template: str, status: int = 200, /, **context: Any
) -> HTMLResponse:
    was_posted = connection.scope.get("method") == "POST"
    return HTMLResponse(
        render_template(connection, template, was_posted=was_posted, **context), status
    )


def redirect(connection: HTTPConnection, path: str) -> RedirectResponse:
    return RedirectResponse(root_path(connection) + path, 303)
