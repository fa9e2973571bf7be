"""The admin's view of every table: finding one, ending or deleting it, and a backup of all."""

import unicodedata
from collections.abc import Callable, Coroutine, Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import FileResponse
from fastapi.routing import APIRoute
from pydantic import BaseModel, Field

from app.api.dependencies import COSTLY, TablesDep, services
from app.api.errors import STATUS_HEADERS, status_of
from app.api.pages.games import ago
from app.api.pages.templating import page, redirect
from app.cardsets.library import SHIPPED_NAME
from app.engine.registry import TITLES
from app.store.backup import BackupError, passing_backup
from app.store.database import database_file
from app.store.table_list import TableFilter
from app.tables.codes import no_such_table, read_code
from app.tables.errors import TableError, UnavailableError
from app.tables.registry import Tables
from app.tables.table import FINISHED

PAGE_SIZE = 25
LONGEST_SEARCH = 100
_STATUSES = {"lobby": ("lobby",), "playing": ("playing",), "finished": FINISHED}


class _RefusingInTheWorkshop(APIRoute):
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


router = APIRouter(prefix="/admin/tables", route_class=_RefusingInTheWorkshop)


class Place(BaseModel):
    """Where the admin is in the list. Ending or deleting a table leads back to there."""

    show: Literal["all", "live", "lobby", "playing", "finished"] = "all"
    q: str = Field(default="", max_length=LONGEST_SEARCH)
    before: int | None = Field(default=None, ge=0, lt=2**63)
    done: Literal["ended", "deleted"] | None = None

    @property
    def text(self) -> str:
        """The search, spelt as names are stored."""
        return " ".join(unicodedata.normalize("NFC", self.q).replace("\0", " ").split())

    def query(self, **changed: object) -> str:
        kept = self.model_copy(update={"done": None} | changed).model_dump(exclude_defaults=True)
        return f"?{urlencode(kept)}" if kept else ""


PlaceDep = Annotated[Place, Query()]


@router.get("")
async def list_tables(request: Request, tables: TablesDep, place: PlaceDep) -> Response:
    codes = tables.on_screens().keys() if place.show == "live" else None
    wanted = TableFilter(_STATUSES.get(place.show), codes, place.text, place.before)
    found = await tables.listed(wanted, PAGE_SIZE + 1)
    return _page(
        request,
        tables,
        "admin/tables.html",
        place=place,
        found=found[:PAGE_SIZE],
        has_more=len(found) > PAGE_SIZE,
        longest=LONGEST_SEARCH,
    )


@router.get("/{code}/{deed}")
async def confirm(
    request: Request, tables: TablesDep, code: str, deed: Literal["end", "delete"], place: PlaceDep
) -> Response:
    found = await tables.listed(TableFilter(codes=[read_code(code)]), 1)
    if not found:
        raise no_such_table()
    return _page(
        request, tables, "admin/table_confirm.html", place=place, table=found[0], deed=deed
    )


@router.post("/{code}/end")
async def end(request: Request, tables: TablesDep, code: str, place: PlaceDep) -> Response:
    live = await tables.open(code)
    await live.call_off()
    return redirect(request, router.prefix + place.query(done="ended"))


@router.post("/{code}/delete")
async def delete(request: Request, tables: TablesDep, code: str, place: PlaceDep) -> Response:
    if not await tables.delete(read_code(code)):
        raise no_such_table()
    return redirect(request, router.prefix + place.query(done="deleted"))


def _backup(request: Request) -> Iterator[Path]:
    """FastAPI runs this in a thread, and finishes it once the download has ended in any way."""
    settings = services(request).settings
    try:
        with passing_backup(database_file(settings.data_dir, settings.database_url)) as file:
            yield file
    except BackupError as error:
        raise UnavailableError(str(error)) from error


@router.post("/backup", dependencies=[COSTLY])
async def download_backup(file: Annotated[Path, Depends(_backup)]) -> Response:
    name = f"kaijus-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
    headers = {"Cache-Control": "no-store"}
    return FileResponse(file, headers=headers, media_type="application/vnd.sqlite3", filename=name)


def _page(request: Request, tables: Tables, template: str, **context: object) -> Response:
    now = datetime.now(UTC)
    return page(
        request,
        template,
        on_screens=tables.on_screens(),
        titles=TITLES,
        shipped_name=SHIPPED_NAME,
        age=lambda table: ago(now - table.changed_at),
        **context,
    )
