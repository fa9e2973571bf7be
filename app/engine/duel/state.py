"""All that there is to a game. The secrets are `chance`, `decks`, the hands and a draw's cards."""

from typing import Literal, TypeAlias

from msgspec import Struct, field
from msgspec.structs import replace

from app.engine.duel.arena import ARENAS, Arena, Space
from app.engine.duel.cards.terms import Deck
from app.engine.game import Seat
from app.engine.kit.state import BaseState, without

SEATS = (0, 1)

Ending: TypeAlias = Literal["last_standing", "stronger", "draw", "called_off"]
"""When both sides lose their last kaijus at once, it is "stronger" or "draw"."""
Result: TypeAlias = Literal["won", "lost", "tied", "missed", "escaped", "both_fell"]
"""Of a combat, for the attacker. An attack from afar that loses has only missed."""


def rival_of(seat: Seat) -> Seat:
    return 1 - seat


class Bonus(Struct, frozen=True, gc=False):
    card: str
    amount: int


class Piece(Struct, frozen=True, gc=False):
    id: str
    seat: Seat
    kaiju: str
    dice: int
    space: Space
    is_snared: bool = False
    has_returned: bool = False
    boosts: tuple[Bonus, ...] = ()
    """Added to its attacks until the turn ends."""


class Fighter(Struct, frozen=True):
    piece: Piece
    bonuses: tuple[Bonus, ...]
    wins_ties: bool
    steady: Bonus | None
    """The least that each of its dice counts as, if a card says so."""
    faces: tuple[int, ...] = ()

    @property
    def least(self) -> int:
        return self.steady.amount if self.steady else 1

    @property
    def extras(self) -> tuple[Bonus, ...]:
        """All that is added to the faces."""
        lift = sum(max(0, self.least - face) for face in self.faces)
        if self.steady and lift:
            return (*self.bonuses, Bonus(self.steady.card, lift))
        return self.bonuses

    @property
    def total(self) -> int:
        return sum(self.faces) + sum(bonus.amount for bonus in self.extras)


class Combat(Struct, frozen=True):
    attacker: Fighter
    defender: Fighter
    is_ranged: bool = False
    asked: Seat | None = None
    passed: tuple[Seat, ...] = ()
    """Who has declined to play a card since the last one was played."""
    result: Result | None = None

    def fighter(self, seat: Seat) -> Fighter:
        return self.attacker if self.attacker.piece.seat == seat else self.defender

    def having(self, fighter: Fighter) -> "Combat":
        """Return the combat with one side's fighter changed."""
        if fighter.piece.seat == self.attacker.piece.seat:
            return replace(self, attacker=fighter)
        return replace(self, defender=fighter)

    @property
    def leader(self) -> Seat | None:
        """Who would win as the dice lie."""
        attack, counter = ((f.total, f.wins_ties) for f in (self.attacker, self.defender))
        if attack == counter:
            return None
        return (self.attacker if attack > counter else self.defender).piece.seat


class Claim(Struct, frozen=True):
    """A draw that is owed, as for an artifact."""

    seat: Seat
    deck: Deck


class Draw(Struct, frozen=True):
    """The cards that a player is choosing between."""

    seat: Seat
    deck: Deck
    cards: tuple[str, ...]


class Side(Struct):
    name: str
    hand: tuple[str, ...] = ()
    known: tuple[str, ...] = ()
    """The cards in the hand that the rival has seen go there."""
    equipped: tuple[str, ...] = ()
    used: tuple[str, ...] = ()
    """The equipped passives that have been played in this turn."""

    def take(self, *cards: str, is_known: bool = False) -> None:
        self.hand = tuple(sorted((*self.hand, *cards)))
        if is_known:
            self.known = tuple(sorted((*self.known, *cards)))

    def give_up(self, card: str) -> None:
        """A known copy goes first, or the rival would learn that there were two."""
        self.hand, self.known = without(self.hand, card), without(self.known, card)


class State(BaseState, kw_only=True):
    sides: tuple[Side, Side]
    first: Seat
    ending: Ending | None = None
    winner: Seat | None = None

    turn: int = 0
    active: Seat
    is_equipping: bool = False
    points: int = 0
    combats: int = 0
    """How many the active player may still start."""

    pieces: tuple[Piece, ...]
    fallen: tuple[Piece, ...] = ()
    crumbled: int = 0
    countdown: int
    """The edge crumbles when this many more turns have ended."""

    # Decks and the pouch have no order: chance picks at the moment of drawing.
    pouch: tuple[Deck, ...]
    aside: tuple[Deck, ...] = ()
    stacks: dict[Space, tuple[Deck, ...]] = field(default_factory=dict)
    """Each from the top down."""
    decks: dict[Deck, tuple[str, ...]]
    discards: tuple[str, ...] = ()
    spent: tuple[str, ...] = ()
    """Immediates played in this turn. They can't be reshuffled yet, so no turn is endless."""

    claims: tuple[Claim, ...] = ()
    draw: Draw | None = None
    combat: Combat | None = None
    last_combat: Combat | None = None

    def copy(self) -> "State":
        twin, (first, second) = super().copy(), self.sides
        twin.sides = replace(first), replace(second)
        return twin

    def rename(self, seat: Seat, name: str) -> None:
        self.sides[seat].name = name

    @property
    def arena(self) -> Arena:
        return ARENAS[self.crumbled]

    def grid(self) -> dict[Space, Piece]:
        return {piece.space: piece for piece in self.pieces}

    def team(self, seat: Seat) -> list[Piece]:
        return [piece for piece in self.pieces if piece.seat == seat]

    def update(self, piece: Piece) -> None:
        self.pieces = tuple(piece if other.id == piece.id else other for other in self.pieces)
