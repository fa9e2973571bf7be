"""What can happen. No event names a card that is still hidden."""

from typing import ClassVar, Literal, TypeAlias

from app.engine.duel.arena import Space
from app.engine.duel.cards.terms import Deck
from app.engine.duel.state import Bonus, Ending, Result
from app.engine.game import ByChance, Event, Final, Seat

Role: TypeAlias = Literal["attack", "counter"]
FallCause: TypeAlias = Literal["combat", "shoved", "crumbled"]
DiscardCause: TypeAlias = Literal["unwanted", "rejected", "hand_limit", "shattered"]


class OfPiece(Event, frozen=True):
    seat: Seat
    piece: str
    kaiju: str


class Began(ByChance, frozen=True):
    first: Seat


class Dealt(ByChance, frozen=True):
    seat: Seat
    deck: Deck


class TurnBegan(Event, frozen=True):
    seat: Seat
    turn: int
    countdown: int


class Equipped(Final, frozen=True):
    seat: Seat
    card: str


class Discarded(Final, frozen=True):
    seat: Seat
    cards: tuple[str, ...]
    cause: DiscardCause


class ArtifactPlaced(ByChance, frozen=True):
    blue: int
    red: int
    space: Space
    artifact: Deck
    height: int


class PouchRefilled(Event, frozen=True):
    count: int


class PickedUp(Event, frozen=True):
    seat: Seat
    space: Space
    artifacts: tuple[Deck, ...]


class Reshuffled(Event, frozen=True):
    deck: Deck


class Drew(ByChance, frozen=True):
    seat: Seat
    deck: Deck
    count: int


class DeckEmpty(Event, frozen=True):
    seat: Seat
    deck: Deck


class Kept(Final, frozen=True):
    seat: Seat
    deck: Deck
    kept: int
    given: int


class Played(Event, frozen=True):
    seat: Seat
    card: str
    deck: Deck
    cost: int

    @property
    def is_final(self) -> bool:
        """A passive was on the table already."""
        return self.deck == "immediate"


class Moved(OfPiece, frozen=True):
    start: Space
    to: Space
    card: str | None


class Stuck(Event, frozen=True):
    seat: Seat
    points: int


class PointsGained(Event, frozen=True):
    seat: Seat
    points: int


class CombatGained(Event, frozen=True):
    seat: Seat


class Snared(OfPiece, frozen=True):
    space: Space


class Grew(OfPiece, frozen=True):
    space: Space
    dice: int


class Hatched(OfPiece, frozen=True):
    space: Space


class Stole(ByChance, frozen=True):
    seat: Seat
    deck: Deck


class Attacked(OfPiece, frozen=True):
    space: Space
    target: str
    target_kaiju: str
    target_space: Space
    is_ranged: bool


class OfDice(OfPiece, frozen=True):
    role: Role
    faces: tuple[int, ...]
    bonuses: tuple[Bonus, ...]
    total: int
    card: str | None
    """The card that changed the dice, if this isn't their first roll."""


class Rolled(OfDice, frozen=True):
    by_chance: ClassVar[bool] = True
    forks: ClassVar[bool] = True


class Adjusted(OfDice, Final, frozen=True):
    """The rival may be answering these very totals, so they stand."""


class Declined(Event, frozen=True):
    seat: Seat


class CombatEnded(Event, frozen=True):
    seat: Seat
    """The attacker."""
    result: Result
    attack: int
    counter: int
    attack_dice: int
    counter_dice: int


class Fell(OfPiece, frozen=True):
    space: Space
    cause: FallCause


class Crumbled(Event, frozen=True):
    spaces: tuple[Space, ...]


class Ended(Event, frozen=True):
    ending: Ending
    winner: Seat | None
