"""The bodies of the JSON routes, as they are checked and as the OpenAPI document shows them."""

from typing import Any

from pydantic import BaseModel, Field

from app.api.guards import limits
from app.engine.game import Kind
from app.engine.registry import DEFAULT_GAME
from app.tables.table import Status


class NewTable(BaseModel):
    name: str
    game: str = DEFAULT_GAME
    options: dict[str, Any] | None = None


class NewSeat(BaseModel):
    name: str


class NewMove(BaseModel):
    # `check_move` enforces the lengths, for the socket too.
    action: str = Field(json_schema_extra={"maxLength": limits.ACTION_LENGTH.most})
    key: str = Field(json_schema_extra={"maxLength": limits.KEY_LENGTH.most})


def check_move(action: str, key: str) -> None:
    limits.KEY_LENGTH.check(len(key))
    limits.ACTION_LENGTH.check(len(action))


class Refusal(BaseModel):
    detail: str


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


class Occupant(BaseModel):
    name: str
    bot: bool
    connected: bool


class Action(BaseModel):
    id: str
    kind: Kind
    label: str
    slot: int | None = None


class LogEntry(BaseModel):
    version: int
    index: int
    kind: str
    text: str
    why: str
    facts: dict[str, Any]


# For the document only: `app.api.snapshots` builds the real ones, and much faster.
class Snapshot(BaseModel):
    game: str
    version: int
    status: Status
    seat: int | None
    seats: list[Occupant]
    host: int | None
    options: dict[str, Any]
    rematch: str | None
    view: dict[str, Any] | None
    actions: list[Action]
    log: list[LogEntry]
