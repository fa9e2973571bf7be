"""The bodies of the JSON routes, as they are checked and as the OpenAPI document shows them."""

from typing import Any

from pydantic import BaseModel

from app.engine.game import Kind
from app.games import DEFAULT_GAME
from app.tables.table import Status


class NewTable(BaseModel):
    name: str
    game: str = DEFAULT_GAME
    options: dict[str, Any] | None = None


class NewSeat(BaseModel):
    name: str


class NewGuest(BaseModel):
    name: str
    wants_seat: bool = False


class NewMessage(BaseModel):
    text: str


class NewGame(BaseModel):
    game: str


class NextTable(BaseModel):
    lobby: bool = False


class NewMove(BaseModel):
    action: str
    key: str


class NewPencil(BaseModel):
    action: str | None


class Refusal(BaseModel):
    detail: str


class SeatTaken(BaseModel):
    code: str
    seat: int
    token: str
    url: str


class GuestAdmitted(BaseModel):
    code: str
    token: str
    url: str


class Message(BaseModel):
    name: str
    text: str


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


class Step(BaseModel):
    seat: int
    action: str
    label: str
    after: dict[str, int] | None


class Plan(BaseModel):
    steps: list[Step]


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
    plan: Plan
    log: list[LogEntry]
    messages: list[Message] = []
