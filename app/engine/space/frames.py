"""Work that is waiting to resolve, as plain data, so that a game can be saved in mid-card."""

from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from app.engine.game import Seat
from app.engine.space.cards.schema import Symbol
from app.engine.space.cards.terms import Humans, PlotSide, Side

Target: TypeAlias = Seat | Humans


class Scope(Struct, frozen=True, omit_defaults=True, gc=False):
    """Which card is resolving, and whom its words refer to."""

    card: str
    you: Seat | None = None
    chosen: Seat | None = None
    number: int = 0
    player: Seat | None = None
    """The kaiju that began the card. It gets to finish, even if it is stunned on the way."""
    skill: bool = False
    fired: tuple[int, ...] = ()
    """The triggers that led here, which must not fire off their own consequences."""
    earlier_number: int = 0

    def numbered(self, number: int) -> "Scope":
        return replace(self, number=number, earlier_number=self.number)


class Work(Struct, frozen=True, tag=True, omit_defaults=True, gc=False):
    """A frame of the agenda. Saved games hold its class name as its tag."""


class Perform(Work, frozen=True):
    """The effect at `path`, from step `index` on."""

    path: str
    scope: Scope
    index: int = 0


class Firing(Struct, frozen=True, gc=False):
    """A trigger that has been set off."""

    serial: int
    effect: Perform
    once: bool = False
    """It was for the skill that has just used it up, so it fires though no longer in force."""


class Triggers(Work, frozen=True):
    """Triggers that were set off together."""

    firings: tuple[Firing, ...]


class Chain(Struct, frozen=True, omit_defaults=True, gc=False):
    """What a hit on kaijus and its blasts have caused so far."""

    waiting: tuple[Seat, ...] = ()
    blasted: tuple[Seat, ...] = ()
    firings: tuple[Firing, ...] = ()


class Hit(Work, frozen=True):
    """Damage on its way. `settled` holds the final amounts of the first targets."""

    targets: tuple[Target, ...]
    amount: int
    dealer: Seat | None
    scope: Scope
    settled: tuple[int, ...] = ()
    chain: Chain = Chain()
    is_guarded: bool = False
    """Guards have stepped in already, so a kaiju may be among the targets more than once."""


class RestOfHit(Work, frozen=True):
    """What is left of a hit on the humans after it earned a token."""

    side: Humans
    amount: int
    scope: Scope


class OfferDestroy(Work, frozen=True):
    count: int
    optional: bool
    scope: Scope


class DestroyChampion(Work, frozen=True):
    champion: str
    scope: Scope


class OfferUnleash(Work, frozen=True):
    seat: Seat
    count: int
    scope: Scope


class Flip(Work, frozen=True):
    seat: Seat
    side: Side


class OfferTrade(Work, frozen=True):
    seat: Seat
    scope: Scope


class TradeStack(Work, frozen=True):
    seat: Seat
    side: Side


class OfferSwap(Work, frozen=True):
    """The `you` of the scope swaps a stack with one of `others`."""

    others: tuple[Seat, ...]
    scope: Scope


class SwapStacks(Work, frozen=True):
    seat: Seat
    side: Side
    other: Seat
    other_side: Side
    card: str


class ReturnStack(Work, frozen=True):
    stack: str


class OfferTurn(Work, frozen=True):
    seat: Seat
    up_to: int
    scope: Scope


class SetDial(Work, frozen=True):
    seat: Seat
    position: int
    card: str


class HandDie(Work, frozen=True):
    """In a relay, the `you` of the scope picks who rolls next."""

    path: str
    at_least: int
    scope: Scope


class RelayRoll(Work, frozen=True):
    path: str
    at_least: int
    scope: Scope


class OfferRoll(Work, frozen=True):
    """The `roll` step at `path` has succeeded, and may be taken again."""

    path: str
    scope: Scope


class RollAgain(Work, frozen=True):
    path: str
    scope: Scope


class DrawLots(Work, frozen=True):
    """Chance picks who is chosen for the steps inside the one at `path`."""

    seats: tuple[Seat, ...]
    path: str
    scope: Scope


class Adjust(Work, frozen=True):
    """A text to apply by hand, and as much of the next adjustment as has been picked."""

    text: str
    scope: Scope
    what: str = ""
    target: Seat | str | None = None
    amount: int = 0


class FinishSkill(Work, frozen=True):
    seat: Seat
    skill: str
    firings: tuple[Firing, ...]
    """What playing it set off, which waits until it has resolved."""
    serial: int = 0
    """The state's as it began, which tells the effects that it uses up from those that it makes."""


class DrawPlot(Work, frozen=True):
    side: PlotSide
    scope: Scope
    twisted: bool = False


class ReturnPlot(Work, frozen=True):
    card: str


class LookAtPlots(Work, frozen=True):
    seat: Seat
    count: int
    card: str


class MovePlot(Work, frozen=True):
    """A card that `seat` has looked at moves up the deck. Places count from 0, at the top."""

    seat: Seat
    origin: int
    place: int
    count: int
    card: str


class EndKaijuTurn(Work, frozen=True):
    pass


class HumansAct(Work, frozen=True):
    side: Humans
    is_repeat: bool = False


class Attack(Work, frozen=True):
    side: Humans
    symbol: Symbol


class EndHumanTurn(Work, frozen=True):
    pass


class BeginRound(Work, frozen=True):
    pass


Frame: TypeAlias = (
    Perform
    | Triggers
    | Hit
    | RestOfHit
    | OfferDestroy
    | DestroyChampion
    | OfferUnleash
    | Flip
    | OfferTrade
    | TradeStack
    | OfferSwap
    | SwapStacks
    | ReturnStack
    | OfferTurn
    | SetDial
    | HandDie
    | RelayRoll
    | OfferRoll
    | RollAgain
    | DrawLots
    | Adjust
    | FinishSkill
    | DrawPlot
    | ReturnPlot
    | LookAtPlots
    | MovePlot
    | EndKaijuTurn
    | HumansAct
    | Attack
    | EndHumanTurn
    | BeginRound
)
