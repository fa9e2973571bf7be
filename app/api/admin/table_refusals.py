"""Shows a `TableError` on a page of the workshop."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute

from app.api.errors import STATUS_HEADERS, status_of
from app.api.pages.templating import page
from app.tables.errors import TableError


class WorkshopErrorRoute(APIRoute):
    """The players' error page would lead away from the workshop."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_or_refuse(request: Request) -> Response:
            try:
                return await handle(request)
            except TableError as error:
                status = status_of(error)
                response = page(request, "admin/table_refusal.html", status, reason=str(error))
                response.headers.update(STATUS_HEADERS.get(status, {}))
                return response

        return handle_or_refuse
