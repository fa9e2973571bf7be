"""What kaijus and cards are worth, where a small kaiju is 1. A card is judged by what it does."""

from statistics import fmean

from app.engine.duel.cards import deeds as d
from app.engine.duel.cards import traits as t
from app.engine.duel.cards import tricks as c
from app.engine.duel.cards.schema import ArtifactCard
from app.engine.duel.cards.terms import Operation, Sized
from app.engine.duel.cards.traits import Occasion
from app.engine.duel.catalog import Catalog
from app.engine.duel.state import Piece, State

LAST_KAIJU = 4.0
"""What winning is worth, beyond the kaiju that falls last."""
ARTIFACT = 0.45
"""Less than a card, since the rival gets one too."""
HELD = 0.5
"""The share of its worth that a card has in the hand. It is played when it gains more."""
REPLAYED = 1.5
"""A passive that is played, beside the same as an immediate."""
ONE_SIZE = 0.6
POINT_SPENT = 0.85

OFTEN: dict[Occasion, float] = {
    "always": 1.0,
    "attacking": 0.7,
    "defending": 0.5,
    "underdog": 0.3,
    "outnumbered": 0.4,
    "centre": 0.3,
    "edge": 0.3,
    "pack": 0.5,
}
PLAIN: dict[type[Operation], float] = {
    t.WinTies: 0.7, t.Greed: 0.9, t.Trophy: 0.6, t.Rooted: 0.3,
    d.Leap: 0.5, d.Swap: 0.5, d.Pull: 0.5, d.Blast: 1.0, d.Snare: 0.4, d.Grow: 2.2, d.Hatch: 1.0,
    d.Frenzy: 0.7, d.Snatch: 0.4, d.Shower: 0.1, d.Steal: 1.0, d.Shatter: 0.9,
    c.ExtraDie: 1.5, c.Reroll: 1.0, c.Flip: 1.3, c.Parry: 1.5, c.Escape: 1.2, c.Spite: 1.4,
}  # fmt: skip


def of_kaiju(piece: Piece) -> float:
    """One die seldom beats two, so a second die more than doubles a kaiju."""
    return 2.0 * piece.dice - 1


def at_stake(state: State, piece: Piece) -> float:
    return of_kaiju(piece) + LAST_KAIJU * (len(state.team(piece.seat)) == 1)


class Worths:
    def __init__(self, catalog: Catalog) -> None:
        self.of = {card.id: _of_card(card) for card in catalog.cards.values()}
        self.average = fmean(self.of.values()) if self.of else 0.0

    def of_hand(self, cards: tuple[str, ...], limit: int) -> float:
        """Count only as many as may be kept."""
        return sum(sorted((self.of[card] for card in cards), reverse=True)[:limit])


def _of_card(card: ArtifactCard) -> float:
    effect = card.effect
    worth = _of_operation(effect)
    if isinstance(effect, Sized) and effect.size != "any":
        worth *= ONE_SIZE
    if isinstance(effect, d.Deed):
        worth *= POINT_SPENT**effect.cost
    return worth * REPLAYED if card.deck == "passive" and not isinstance(effect, t.Trait) else worth


def _of_operation(effect: Operation) -> float:
    match effect:
        case t.Might():
            return 1.5 * effect.amount * OFTEN[effect.when]
        case t.Steady():
            return 0.35 * effect.least * (effect.least - 1)
        case t.Stride():
            return 0.8 * effect.points
        case t.Pockets():
            return 0.2 * effect.count
        case d.Charge():
            return 0.4 + 0.3 * effect.bonus
        case d.Shove():
            return 2.0 if effect.over_the_edge else 0.3
        case d.Hurry():
            return 0.25 * effect.points
        case c.Surge():
            return 0.45 * effect.amount
    return PLAIN[type(effect)]
