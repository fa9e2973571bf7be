"""Work that is waiting, as plain data, so that a game can be saved in the middle of a card.

A question is a frame that `seat` settles by picking a `Choice`. In any other frame, `seat` is
whoever acts. `resolve.py` says what carries each one out.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

from app.engine.clash.cards.operations import Wanted
from app.engine.clash.cards.terms import Piece
from app.engine.game import Seat

Blow: TypeAlias = Literal["melee", "ranged", "follow_up", "vehicle", "collision", "generator"]
Source: TypeAlias = Literal["card", "discard_action", "defence"]
"""What a step is written on."""
EnergyCause: TypeAlias = Source | Literal["income", "destruction", "forage", "drain", "tank"]
LossCause: TypeAlias = Literal["spent", "jet"]


class _Frame(Struct, frozen=True, tag=True, gc=False):
    pass


class _Own(_Frame, frozen=True):
    seat: Seat


class Question(_Own, frozen=True):
    pass


class ChooseMove(Question, frozen=True):
    spaces: int
    straight: bool


class ChooseAttack(Question, frozen=True):
    value: int
    range: int
    leap: int
    trophies: int


class ChooseThrow(Question, frozen=True):
    spaces: int


class ChoosePush(Question, frozen=True):
    spaces: int


class ChooseBetween(Question, frozen=True):
    """Which building between the monster and its target is destroyed."""


class ChooseWreck(Question, frozen=True):
    """What a thrown monster destroys in one space of its path."""

    space: str


class ChooseDefence(Question, frozen=True):
    attacker: Seat
    value: int
    trophies: int
    blow: Blow


class ChooseFetch(Question, frozen=True):
    wanted: Wanted


class ChooseStack(Question, frozen=True):
    """Which discard goes on top of the deck."""

    is_optional: bool


class ChooseSifted(Question, frozen=True):
    pass


class ChoosePeek(Question, frozen=True):
    pass


class ChooseForage(Question, frozen=True):
    pass


class ChooseRoute(Question, frozen=True):
    vehicle: str
    spaces: tuple[str, ...]


class ChooseLoss(Question, frozen=True):
    """Which enhancement a jet removes."""


class ChooseDiscard(Question, frozen=True):
    """Which card a saucer takes."""


class Walk(_Own, frozen=True):
    to: str


class Push(_Own, frozen=True):
    target: Seat
    to: str


class Attack(_Own, frozen=True):
    target: Seat
    value: int
    trophies: int
    is_ranged: bool


class Strike(_Own, frozen=True):
    value: int
    trophies: int


class Hit(_Own, frozen=True):
    """Damage from a throw or a generator."""

    targets: tuple[Seat, ...]
    value: int
    blow: Blow


class Defend(_Own, frozen=True):
    against: ChooseDefence
    card: str | None


class Destroy(_Own, frozen=True):
    space: str
    piece: Piece
    vehicle: str | None = None
    """Its id, unless the piece is a building."""


class ThrowVehicle(_Own, frozen=True):
    """A throw ends on a monster, which is its `victim`, on a piece, its `wreck`, or on neither."""

    vehicle: str
    to: str
    victim: Seat | None
    wreck: Destroy | None


class ThrowMonster(_Own, frozen=True):
    target: Seat
    to: str
    victim: Seat | None
    wreck: Destroy | None


class Forage(_Own, frozen=True):
    space: str


class Gain(_Own, frozen=True):
    amount: int
    cause: EnergyCause


class Drain(_Own, frozen=True):
    amount: int


class Charge(_Own, frozen=True):
    amount: int


class Barrage(_Own, frozen=True):
    card: str


class Draw(_Own, frozen=True):
    count: int


class Refill(_Own, frozen=True):
    pass


class Sift(_Own, frozen=True):
    count: int
    per_charge: bool


class Keep(_Own, frozen=True):
    card: str


class Fetch(_Own, frozen=True):
    card: str


class Stack(_Own, frozen=True):
    card: str


class Peek(_Own, frozen=True):
    target: Seat


class Surrender(_Own, frozen=True):
    card: str


class LoseEnhancement(_Own, frozen=True):
    card: str
    cause: LossCause


class Finish(_Own, frozen=True):
    """Ends an action. It lies at the bottom of the stack for as long as one is under way."""


class BeginEvent(_Frame, frozen=True):
    event: str


class Activate(_Frame, frozen=True):
    vehicle: str


class Advance(_Frame, frozen=True):
    vehicle: str
    to: str


class RunAhead(_Frame, frozen=True):
    vehicle: str
    spaces: int


class Reinforce(_Frame, frozen=True):
    event: str


class EndRound(_Frame, frozen=True):
    pass


Frame: TypeAlias = (
    ChooseMove | ChooseAttack | ChooseThrow | ChoosePush | ChooseBetween | ChooseWreck
    | ChooseDefence | ChooseFetch | ChooseStack | ChooseSifted | ChoosePeek | ChooseForage
    | ChooseRoute | ChooseLoss | ChooseDiscard
    | Walk | Push | Attack | Strike | Hit | Defend | ThrowVehicle | ThrowMonster | Destroy | Forage
    | Gain | Drain | Charge | Barrage | Draw | Refill | Sift | Keep | Fetch | Stack | Peek
    | Surrender | LoseEnhancement | Finish | BeginEvent | Activate | Advance | RunAhead
    | Reinforce | EndRound
)  # fmt: skip
