"""The JSON routes under ``/api/v1``."""

from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel

from app.api.dependencies import TableDep, TablesDep, limit_new_tables, own_base_url
from app.api.snapshots import snapshot
from app.engine.registry import DEFAULT_GAME
from app.tables.errors import UnknownSeatError
from app.tables.live import LiveTable, Ticket
from app.tables.table import Table

router = APIRouter(prefix="/tables")


class NewTable(BaseModel):
    name: str
    game: str = DEFAULT_GAME
    options: dict[str, Any] | None = None


class NewSeat(BaseModel):
    name: str


class NewMove(BaseModel):
    action: str
    key: str


class SeatTaken(BaseModel):
    code: str
    seat: int
    token: str
    url: str


class Rematch(BaseModel):
    code: str


class Suggestion(BaseModel):
    version: int
    action: str
    label: str
    then: list[str]
    reason: str


async def viewer(request: Request, live: TableDep) -> str | None:
    """Return the id of the player whose token was sent. A spectator sends none."""
    header = request.headers.get("Authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise UnknownSeatError("Send your seat's token as 'Authorization: Bearer TOKEN'.")
    return live.now.player_with(token.strip()).id


Viewer = Annotated[str | None, Depends(viewer)]


async def seated(player_id: Viewer) -> str:
    if player_id is None:
        raise UnknownSeatError("Only a player can do that. Send your seat's token.")
    return player_id


Seated = Annotated[str, Depends(seated)]


@router.post("", status_code=201, dependencies=[Depends(limit_new_tables)])
async def create_table(request: Request, tables: TablesDep, body: NewTable) -> SeatTaken:
    return _seat_taken(request, await tables.create(body.name, body.game, body.options))


@router.get("/{code}")
async def read_table(live: TableDep, player_id: Viewer) -> Response:
    return _snapshot(live, live.now, player_id)


@router.post("/{code}/seats", status_code=201)
async def join(request: Request, live: TableDep, body: NewSeat) -> SeatTaken:
    return _seat_taken(request, await live.join(body.name))


@router.post("/{code}/bots", status_code=201)
async def add_bot(live: TableDep, player_id: Seated) -> Response:
    return _snapshot(live, await live.add_bot(player_id), player_id, status=201)


@router.put("/{code}/options")
async def set_options(live: TableDep, player_id: Seated, options: dict[str, Any]) -> Response:
    return _snapshot(live, await live.set_options(player_id, options), player_id)


@router.post("/{code}/start")
async def start(live: TableDep, player_id: Seated) -> Response:
    return _snapshot(live, await live.start(player_id), player_id)


@router.post("/{code}/actions")
async def act(live: TableDep, player_id: Seated, body: NewMove) -> Response:
    return _snapshot(live, await live.act(player_id, body.action, body.key), player_id)


@router.post("/{code}/rematch", dependencies=[Depends(limit_new_tables)])
async def rematch(live: TableDep, player_id: Seated) -> Rematch:
    return Rematch(code=await live.rematch(player_id))


@router.get("/{code}/hint")
async def hint(live: TableDep, player_id: Seated, response: Response) -> Suggestion:
    found, version = await live.hint(player_id)
    response.headers["Cache-Control"] = "no-store"
    return Suggestion(
        version=version,
        action=found.action.id,
        label=found.action.label,
        then=list(found.then),
        reason=found.reason,
    )


def _seat_taken(request: Request, ticket: Ticket) -> SeatTaken:
    url = f"{own_base_url(request)}/t/{ticket.code}/seat/{ticket.token}"
    return SeatTaken(code=ticket.code, seat=ticket.seat, token=ticket.token, url=url)


def _snapshot(live: LiveTable, table: Table, player_id: str | None, status: int = 200) -> Response:
    body = msgspec.json.encode(snapshot(table, live.connected, player_id))
    return Response(body, status, {"Cache-Control": "no-store"}, "application/json")
