"""What can happen in a game, and why. A `card` is the cause, by its id in the catalog's names."""

from typing import Literal

from app.engine.game import ByChance, Event, Reveal, Seat
from app.engine.space.cards.schema import Symbol
from app.engine.space.cards.terms import AttackChange, Humans, PlotSide, Side
from app.engine.space.dials import Form
from app.engine.space.frames import Target
from app.engine.space.state import Stall


class Fork(ByChance, frozen=True):
    """A reveal that decides how the move goes on."""


class Turn(Event, frozen=True):
    """A dial turns. It counts a kaiju's total damage, 0 to 17, or the humans' position."""

    target: Target
    before: int
    after: int


class TurnBegan(Event, frozen=True):
    round: int
    extra: bool


class HumanTurnBegan(Event, frozen=True):
    pass


class HumansActed(Event, frozen=True):
    side: Humans
    symbols: tuple[Symbol, ...]


class AttackChanged(Event, frozen=True):
    side: Humans
    change: AttackChange
    card: str


class AttackSkipped(Event, frozen=True):
    side: Humans
    card: str


class Played(Event, frozen=True):
    seat: Seat
    skill: str
    overdrive: bool


class Copied(Event, frozen=True):
    seat: Seat
    skill: str
    card: str


class PassiveUsed(Event, frozen=True):
    seat: Seat
    sheet: str


class Passed(Event, frozen=True):
    seat: Seat


class Resumed(Event, frozen=True):
    seat: Seat


class Rolled(Fork, frozen=True):
    seat: Seat | None
    die: int
    result: int
    at_least: int
    card: str


class Rerolled(Event, frozen=True):
    seat: Seat
    card: str


class Answered(Event, frozen=True):
    seat: Seat
    prompt: str
    label: str
    card: str


class AnsweredByChance(Fork, frozen=True):
    prompt: str
    label: str
    card: str


class Voted(Event, frozen=True):
    seat: Seat
    abstained: bool


class AudienceVoted(Fork, frozen=True):
    seat: Seat


class VoteClosed(Fork, frozen=True):
    prompt: str
    seat: Seat
    votes: int
    tied: bool
    card: str


class Damaged(Turn, frozen=True):
    amount: int
    printed: int
    dealer: Seat | None
    card: str
    modifiers: tuple[tuple[str, str], ...]
    """Each card that changed the amount, and how."""


class Healed(Turn, frozen=True):
    amount: int
    card: str


class Guarded(Event, frozen=True):
    seat: Seat
    friend: Seat
    card: str


class Prevented(Event, frozen=True):
    target: Target
    what: Literal["be_damaged", "heal", "be_stunned", "unleash"]
    card: str


class DialTurned(Turn, frozen=True):
    position: int
    card: str


class Transformed(Reveal, frozen=True):
    seat: Seat
    form: Form
    healing: bool


class MeltedDown(Event, frozen=True):
    seat: Seat


class Stunned(Event, frozen=True):
    seat: Seat
    card: str


class StunLifted(Event, frozen=True):
    seat: Seat
    card: str


class StackReplaced(Reveal, frozen=True):
    seat: Seat
    side: Side
    old: str
    new: str


class StacksSwapped(Event, frozen=True):
    seat: Seat
    side: Side
    other: Seat
    other_side: Side
    card: str


class StacksPassed(Event, frozen=True):
    stack: Side
    to: Side
    card: str


class Looked(Fork, frozen=True):
    seat: Seat
    card: str


class Unleashed(Reveal, frozen=True):
    seat: Seat
    side: Side
    skill: str


class SheetSwapped(Fork, frozen=True):
    seat: Seat
    sheet: str
    card: str


class PlaysGained(Event, frozen=True):
    seat: Seat
    count: int
    card: str


class PlayLost(Event, frozen=True):
    seat: Seat
    card: str


class ExtraTurnGained(Event, frozen=True):
    card: str


class EffectBegan(Event, frozen=True):
    path: str
    on: tuple[Target, ...]
    you: Seat | None
    card: str
    starts_later: bool


class ByHandBegan(Event, frozen=True):
    text: str
    card: str


class Adjusted(Event, frozen=True):
    """Something is done by hand: by a seat, or else by the team. Its effects follow."""

    seat: Seat | None
    deed: str
    card: str


class ByHandEnded(Event, frozen=True):
    seat: Seat | None
    card: str


class Triggered(Event, frozen=True):
    card: str


class TokenEarned(Event, frozen=True):
    side: Humans
    tokens: int


class ChampionEntered(Fork, frozen=True):
    champion: str


class NoChampionLeft(Event, frozen=True):
    pass


class ChampionDestroyed(Event, frozen=True):
    champion: str
    seat: Seat | None
    card: str


class Briefed(Event, frozen=True):
    city: str


class BossArrived(Event, frozen=True):
    boss: str
    health: int


class BossHealthChanged(Event, frozen=True):
    boss: str
    change: int
    health: int
    card: str


class BossBeaten(Event, frozen=True):
    boss: str


class TokenBlocked(Event, frozen=True):
    """A dial has gone round for the last token, but the boss still stands."""

    side: Humans
    boss: str


class PlotDrawn(Fork, frozen=True):
    plot: str
    side: PlotSide


class Peeked(Fork, frozen=True):
    """It names no plot card, since every event is public."""

    seat: Seat
    count: int
    card: str


class Twisted(Fork, frozen=True):
    side: PlotSide
    """The side that the next card will be read on."""


class Fizzled(Event, frozen=True):
    """Something had nothing to work on."""

    reason: str
    card: str = ""


class CutShort(Event, frozen=True):
    pass


class Won(Event, frozen=True):
    pass


class Lost(Event, frozen=True):
    pass


class StalemateNeared(Event, frozen=True):
    rounds_left: int
    """With the one that has just begun."""


class Stalemate(Event, frozen=True):
    stall: Stall


class CalledOff(Event, frozen=True):
    pass
