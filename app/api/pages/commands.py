"""What a page may ask for over its socket. Templates send these with the `sends` macro."""

from typing import TypeAlias

import msgspec

from app.tables.errors import BadInputError
from app.tables.live import LiveTable


class _Command(msgspec.Struct, tag_field="do"):
    """htmx adds fields of its own to each message, so unknown ones are let through."""


class Act(_Command, tag="act"):
    action: str
    seen: int
    """The version on the screen. It is the move's key, so one screen gives at most one move."""


class SetOption(_Command, tag="option"):
    name: str
    value: str | int | bool | None


class ChooseCards(_Command, tag="cards"):
    card_set: str | None


class AddBot(_Command, tag="add_bot"):
    pass


class Remove(_Command, tag="remove"):
    player: str


class Start(_Command, tag="start"):
    pass


class HandToBot(_Command, tag="hand_to_bot"):
    player: str


class TakeBack(_Command, tag="take_back"):
    pass


class Reclaim(_Command, tag="reclaim"):
    pass


class Approve(_Command, tag="approve"):
    asker: str


class Decline(_Command, tag="decline"):
    asker: str


class MakeHost(_Command, tag="make_host"):
    player: str


class Lock(_Command, tag="lock"):
    locked: bool


class SetTimer(_Command, tag="timer"):
    seconds: int | None


class AskForHint(_Command, tag="hint"):
    pass


class AskForPreview(_Command, tag="preview"):
    action: str
    brief: bool = False


class AskForDetail(_Command, tag="detail"):
    sheet: str
    whole: bool = False
    """For the story so far: from its beginning, and not only the latest lines."""


class AskForCardSets(_Command, tag="card_sets"):
    pass


class AskForLink(_Command, tag="private_link"):
    pass


SeatChange: TypeAlias = (
    AddBot | Remove | HandToBot | TakeBack | Reclaim | Approve | Decline | MakeHost
)
Change: TypeAlias = Act | SetOption | ChooseCards | Start | Lock | SetTimer | SeatChange
Command: TypeAlias = (
    Change | AskForHint | AskForPreview | AskForDetail | AskForCardSets | AskForLink
)

_decoder: msgspec.json.Decoder[Command] = msgspec.json.Decoder(Command)


def read_command(message: str) -> Command:
    try:
        return _decoder.decode(message)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInputError("The server couldn't read that. Try reloading the page.") from error


def is_goodbye(command: Change, by: str) -> bool:
    """Whether the sender is giving up their own seat, or their request for one."""
    return command in (Remove(by), Decline(by))


async def obey(command: Change, live: LiveTable, by: str) -> None:
    """Carry out a player's command, or raise `TableError`."""
    match command:
        case Act(action, seen):
            await live.act(by, action, key=f"page:{seen}")
        case SetOption(name, value):
            # A <select> can only send text, and sends none for "Auto".
            chosen = {name: None if value == "" else value}
            await live.set_options(by, live.now.options.model_dump() | chosen)
        case ChooseCards(card_set):
            await live.choose_cards(by, card_set)
        case Start():
            await live.start(by)
        case Lock(locked):
            await live.set_locked(by, locked)
        case SetTimer(seconds):
            await live.set_timer(by, seconds)
        case _:
            await _change_seats(command, live, by)


async def _change_seats(command: SeatChange, live: LiveTable, by: str) -> None:
    match command:
        case AddBot():
            await live.add_bot(by)
        case Remove(player):
            await live.remove(by, player)
        case HandToBot(player):
            await live.hand_to_bot(by, player)
        case TakeBack():
            await live.take_back(by)
        case Reclaim():
            await live.reclaim(by)
        case Approve(asker):
            await live.approve(by, asker)
        case Decline(asker):
            await live.decline(by, asker)
        case MakeHost(player):
            await live.make_host(by, player)
