"""What a page may send over its socket. Templates send these with `sends` in `screens/jinja.py`.

Every `Command`, `Saying` or `Shout` of `app.tables` is such a message. A `Request` needs more than
the table's current version, so `LivePage._answer` has a case for each.
"""

from typing import TypeAlias

import msgspec

from app.tables.audience import AnswerGuest, AskForBotSeat, SitOut, WantSeat
from app.tables.chat import Say
from app.tables.crowd import Cheer, Vote
from app.tables.errors import BadInputError
from app.tables.giving_up import GiveUp, KeepPlaying
from app.tables.handover import Approve, Decline, Reclaim
from app.tables.lobby import ChooseCharacter, SetOption, UsePreset
from app.tables.moderation import HearAudience, HideCode, Mute
from app.tables.next_game import PlayOn
from app.tables.outings import ChooseOuting
from app.tables.pencilling import Accept, Dismiss, PencilAgain, PencilIn, Reorder, RubOut, Suggest
from app.tables.seating import (
    AddBot,
    HandToBot,
    MakeHost,
    Remove,
    Rename,
    SetLocked,
    SetTimer,
    TakeBack,
)
from app.tables.touring import CloseCrewVote, CrewVote, FoundCrew, RenameCrew


class Request(msgspec.Struct, tag_field="do"):
    """The page adds `seen` to each message, so unknown fields are let through."""


class Act(Request, tag="act"):
    action: str
    seen: int
    """The version on the screen. It is the move's key, so one screen gives at most one move."""


class ChooseCards(Request, tag="cards"):
    card_set: str | None


class ChooseGame(Request, tag="game"):
    game: str


class ChooseCrew(Request, tag="crew"):
    crew: str | None


class NextGame(Request, tag="next_game"):
    lobby: bool


class Restart(Request, tag="restart"):
    """Give up, and deal again if that needed nobody else's yes."""


class Start(Request, tag="start"):
    pass


class AskForHint(Request, tag="hint"):
    pass


class AskForTeamTurn(Request, tag="team_turn"):
    pass


class ProposeTeamTurn(Request, tag="propose"):
    seen: int


class AskForPreview(Request, tag="preview"):
    action: str
    brief: bool = False


class AskForDetail(Request, tag="detail"):
    sheet: str
    whole: bool = False
    """For the story so far: from its beginning, and not only the latest lines."""


class AskForCardSets(Request, tag="card_sets"):
    pass


class AskForCharacters(Request, tag="characters"):
    pass


class AskForCities(Request, tag="cities"):
    pass


class AskForCrews(Request, tag="crews"):
    pass


class AskForLink(Request, tag="private_link"):
    pass


class PickAddress(Request, tag="address"):
    ip: str


class SendToTv(Request, tag="send_to_tv"):
    code: str


class ProposeCard(Request, tag="propose_card"):
    name: str
    text: str


Message: TypeAlias = (
    (Act | Start | SetLocked | SetTimer | Rename)
    | (ChooseGame | ChooseCards | ChooseCharacter | SetOption | UsePreset)
    | (ChooseOuting | FoundCrew | RenameCrew | ChooseCrew | CrewVote | CloseCrewVote)
    | (GiveUp | KeepPlaying | Restart | PlayOn | NextGame)
    | (WantSeat | SitOut | AskForBotSeat | AnswerGuest | Cheer | Vote)
    | (Say | Mute | HearAudience | HideCode)
    | (AddBot | Remove | HandToBot | TakeBack | MakeHost | Approve | Decline | Reclaim)
    | (PencilIn | PencilAgain | RubOut | Reorder | Suggest | Accept | Dismiss)
    | (AskForTeamTurn | ProposeTeamTurn)
    | (AskForHint | AskForPreview | AskForDetail | AskForCardSets | AskForCharacters | AskForLink)
    | (AskForCities | AskForCrews | PickAddress | SendToTv | ProposeCard)
)
_decoder: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


def read_message(text: str) -> Message:
    try:
        return _decoder.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInputError("The server couldn't read that. Try reloading the page.") from error


def is_leaving(message: Message, by: str) -> bool:
    """Whether the sender is giving up their own seat, or their request for one."""
    return message in (Remove(by), Decline(by))
