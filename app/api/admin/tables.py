"""The admin's view of every table: finding one, handing back its seats, ending or deleting it."""

import unicodedata
from datetime import UTC, datetime
from typing import Annotated, Literal
from urllib.parse import urlencode

from fastapi import APIRouter, Form, Query, Request, Response
from pydantic import BaseModel, Field

from app.api.dependencies import TablesDep, services
from app.api.pages.games import ago
from app.api.pages.on_demand import render_private_link
from app.api.pages.templating import page, redirect
from app.cardsets.library import SHIPPED_NAME
from app.store.table_list import TableFilter
from app.tables import changes
from app.tables.codes import no_such_table, read_code
from app.tables.registry import Tables
from app.tables.table import FINISHED

PAGE_SIZE = 25
MAX_SEARCH_LENGTH = 100
_STATUSES = {"lobby": ("lobby",), "playing": ("playing",), "finished": FINISHED}


router = APIRouter(prefix="/admin/tables")


class Listing(BaseModel):
    """Where the admin is in the list. Ending or deleting a table leads back to there."""

    show: Literal["all", "live", "lobby", "playing", "finished"] = "all"
    q: str = Field(default="", max_length=MAX_SEARCH_LENGTH)
    before: int | None = Field(default=None, ge=0, lt=2**63)
    done: Literal["ended", "deleted"] | None = None

    @property
    def text(self) -> str:
        """The search, spelt as names are stored."""
        return " ".join(unicodedata.normalize("NFC", self.q).replace("\0", " ").split())

    def query(self, **changed: object) -> str:
        kept = self.model_copy(update={"done": None} | changed).model_dump(exclude_defaults=True)
        return f"?{urlencode(kept)}" if kept else ""


ListingDep = Annotated[Listing, Query()]


@router.get("")
async def list_tables(request: Request, tables: TablesDep, listing: ListingDep) -> Response:
    codes = tables.on_screens().keys() if listing.show == "live" else None
    wanted = TableFilter(_STATUSES.get(listing.show), codes, listing.text, listing.before)
    found = await tables.listed(wanted, PAGE_SIZE + 1)
    return _page(
        request,
        tables,
        "admin/tables.html",
        listing=listing,
        found=found[:PAGE_SIZE],
        has_more=len(found) > PAGE_SIZE,
        longest=MAX_SEARCH_LENGTH,
        command=services(request).settings.command,
    )


@router.get("/{code}/{deed}")
async def confirm(
    request: Request,
    tables: TablesDep,
    code: str,
    deed: Literal["end", "delete", "seats"],
    listing: ListingDep,
) -> Response:
    found = await tables.listed(TableFilter(codes=[read_code(code)]), 1)
    if not found:
        raise no_such_table()
    template = "admin/table_confirm.html"
    return _page(request, tables, template, listing=listing, table=found[0], deed=deed)


@router.post("/{code}/seats")
async def hand_back(
    request: Request, tables: TablesDep, code: str, player: Annotated[str, Form()]
) -> Response:
    live = await tables.open(code)
    ticket = await live.hand_back(player)
    name = live.now.require_member(ticket.player_id).name
    link = render_private_link(request, ticket.code, ticket.token)
    return page(request, "admin/seat_link.html", code=ticket.code, name=name, link=link)


@router.post("/{code}/end")
async def end(request: Request, tables: TablesDep, code: str, listing: ListingDep) -> Response:
    live = await tables.open(code)
    await live.change(changes.call_off)
    return redirect(request, router.prefix + listing.query(done="ended"))


@router.post("/{code}/delete")
async def delete(request: Request, tables: TablesDep, code: str, listing: ListingDep) -> Response:
    if not await tables.delete(read_code(code)):
        raise no_such_table()
    return redirect(request, router.prefix + listing.query(done="deleted"))


def _page(request: Request, tables: Tables, template: str, **context: object) -> Response:
    now = datetime.now(UTC)
    return page(
        request,
        template,
        on_screens=tables.on_screens(),
        titles=services(request).library.titles,
        shipped_name=SHIPPED_NAME,
        age=lambda table: ago(now - table.changed_at),
        **context,
    )
