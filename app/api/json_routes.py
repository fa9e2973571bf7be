"""The JSON routes under ``/api/v1``."""

import json
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPBearer

from app.api.dependencies import (
    COSTLY,
    PresentDep,
    TableDep,
    TablesDep,
    bearer_token,
    call_rematch,
    carry_out,
    limit_new_tables,
    own_base_url,
)
from app.api.guards import limits
from app.api.json_models import (
    GuestAdmitted,
    Message,
    NewGame,
    NewGuest,
    NewMessage,
    NewMove,
    NewPencil,
    NewSeat,
    NewTable,
    NextTable,
    Refusal,
    Rematch,
    SeatTaken,
    Snapshot,
    Suggestion,
)
from app.api.snapshots import messages_json, snapshot
from app.screens.paths import private_path
from app.tables.chat import Say
from app.tables.credentials import Ticket
from app.tables.errors import UnknownSeatError
from app.tables.hints import hint_for
from app.tables.live import LiveTable
from app.tables.pencilling import PencilLast, RubOut
from app.tables.plan import Plan
from app.tables.seating import AddBot, Rename
from app.tables.table import Table


def _refusals(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Refusal} for status in statuses}


_TO_A_SEAT = _refusals(401, 404, 409)
_SEAT_TOKEN = HTTPBearer(scheme_name="seat", description="A seat's token.", auto_error=False)

router = APIRouter(prefix="/tables", responses=_refusals(400, 403, 408, 413, 422, 429, 503))


async def sent_token(
    request: Request, _documented: Annotated[object, Depends(_SEAT_TOKEN)]
) -> str | None:
    """A spectator sends none."""
    if "Authorization" not in request.headers:
        return None
    if (token := bearer_token(request)) is None:
        raise UnknownSeatError("Send your seat's token as 'Authorization: Bearer TOKEN'.")
    return token


Token = Annotated[str | None, Depends(sent_token)]


async def seated(live: TableDep, token: Token) -> str:
    if token is None:
        raise UnknownSeatError("Only a player can do that. Send your seat's token.")
    return live.now.player_with(token).id


async def in_the_room(live: PresentDep, token: Token) -> str:
    return await seated(live, token)


Seated = Annotated[str, Depends(seated)]
InTheRoom = Annotated[str, Depends(in_the_room)]
"""The caller's id at the night's present table."""


@router.post("", status_code=201, dependencies=[Depends(limit_new_tables)])
async def create_table(request: Request, tables: TablesDep, body: NewTable) -> SeatTaken:
    _check_options(body.options)
    return _seat_taken(request, await tables.create(body.name, body.game, body.options))


@router.get(
    "/{code}",
    response_model=Snapshot,
    responses=_refusals(401, 404),
    openapi_extra={"security": [{}]},
)
async def read_table(live: TableDep, tables: TablesDep, token: Token) -> Response:
    if token is None:
        return _snapshot(live, live.now, None)
    # The chat has gone on with the night, and a token may be newer than this table.
    present = (await tables.present(live)).now
    if not present.knows(token):
        return _snapshot(live, live.now, live.now.player_with(token).id)
    player_id = live.now.player_with(token).id if live.now.knows(token) else None
    return _snapshot(live, live.now, player_id, messages=messages_json(present.room.messages))


@router.post("/{code}/seats", status_code=201, responses=_refusals(404, 409), dependencies=[COSTLY])
async def join(request: Request, live: TableDep, body: NewSeat) -> SeatTaken:
    return _seat_taken(request, await live.join(body.name))


@router.post(
    "/{code}/audience", status_code=201, responses=_refusals(404, 409), dependencies=[COSTLY]
)
async def join_audience(request: Request, live: PresentDep, body: NewGuest) -> GuestAdmitted:
    ticket = await live.join_audience(body.name, wants_seat=body.wants_seat)
    return GuestAdmitted(code=ticket.code, token=ticket.token, url=_link(request, ticket))


@router.post("/{code}/messages", status_code=201, responses=_TO_A_SEAT, dependencies=[COSTLY])
async def say(request: Request, live: PresentDep, by: InTheRoom, body: NewMessage) -> Message:
    message = (await carry_out(request, live, by, Say(body.text))).room.messages[-1]
    return Message(name=message.name, text=message.text)


@router.patch("/{code}/seat", response_model=Snapshot, responses=_TO_A_SEAT, dependencies=[COSTLY])
async def rename(request: Request, live: PresentDep, by: InTheRoom, body: NewSeat) -> Response:
    return _snapshot(live, await carry_out(request, live, by, Rename(body.name)), by)


@router.put("/{code}/game", response_model=Snapshot, responses=_TO_A_SEAT, dependencies=[COSTLY])
async def choose_game(live: TableDep, player_id: Seated, body: NewGame) -> Response:
    return _snapshot(live, await live.choose_game(player_id, body.game), player_id)


@router.post(
    "/{code}/bots",
    status_code=201,
    response_model=Snapshot,
    responses=_TO_A_SEAT,
    dependencies=[COSTLY],
)
async def add_bot(live: TableDep, player_id: Seated) -> Response:
    return _snapshot(live, await live.do(player_id, AddBot()), player_id, status=201)


@router.put("/{code}/options", response_model=Snapshot, responses=_TO_A_SEAT, dependencies=[COSTLY])
async def set_options(live: TableDep, player_id: Seated, options: dict[str, Any]) -> Response:
    _check_options(options)
    return _snapshot(live, await live.set_options(player_id, options), player_id)


@router.post("/{code}/start", response_model=Snapshot, responses=_TO_A_SEAT, dependencies=[COSTLY])
async def start(live: TableDep, tables: TablesDep, player_id: Seated) -> Response:
    return _snapshot(live, await tables.start(live, player_id), player_id)


@router.post("/{code}/actions", response_model=Snapshot, responses=_TO_A_SEAT)
async def act(live: TableDep, player_id: Seated, body: NewMove) -> Response:
    return _snapshot(live, await live.act(player_id, body.action, body.key), player_id)


@router.put("/{code}/plan", response_model=Snapshot, responses=_TO_A_SEAT, dependencies=[COSTLY])
async def pencil_in(live: TableDep, player_id: Seated, body: NewPencil) -> Response:
    live.say(player_id, RubOut() if body.action is None else PencilLast(body.action))
    return _snapshot(live, live.now, player_id)


@router.post("/{code}/rematch", responses=_TO_A_SEAT, dependencies=[COSTLY])
async def rematch(
    request: Request, live: TableDep, player_id: Seated, body: NextTable | None = None
) -> Rematch:
    to_lobby = body is not None and body.lobby
    return Rematch(code=await call_rematch(request, live, player_id, to_lobby=to_lobby))


@router.get("/{code}/hint", responses=_TO_A_SEAT, dependencies=[COSTLY])
async def hint(live: TableDep, player_id: Seated) -> Suggestion:
    version, found = live.now.version, await hint_for(live.now, player_id)
    return Suggestion(
        version=version,
        action=found.action.id,
        label=found.action.label,
        then=list(found.then),
        reason=found.reason,
    )


def _check_options(options: dict[str, Any] | None) -> None:
    limits.OPTIONS_LENGTH.check(len(json.dumps(options, ensure_ascii=False)))


def _seat_taken(request: Request, ticket: Ticket) -> SeatTaken:
    assert ticket.seat is not None
    url = _link(request, ticket)
    return SeatTaken(code=ticket.code, seat=ticket.seat, token=ticket.token, url=url)


def _link(request: Request, ticket: Ticket) -> str:
    return own_base_url(request) + private_path(ticket.code, ticket.token)


def _snapshot(
    live: LiveTable, table: Table, player_id: str | None, status: int = 200, **fields: object
) -> Response:
    plan = live.plan if table is live.now else Plan(table, live.signals)
    body = msgspec.json.encode(snapshot(plan, live.presence.connected, player_id) | fields)
    return Response(body, status, media_type="application/json")
