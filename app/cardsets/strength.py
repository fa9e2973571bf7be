"""A quick guess at a card's strength: what the bots make of it, beside the box's of its kind."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from app.cardsets.cards import Card
from app.cardsets.drafts import Draft
from app.cardsets.tryouts import in_the_box
from app.engine.game import BadCardsError, Strength
from app.engine.title import Game


class Peer(NamedTuple):
    value: float
    name: str


@dataclass(frozen=True)
class Scale:
    """One side of a card, such as its overdrive, among the same side of the box's cards."""

    label: str
    value: float
    peers: Sequence[Peer]
    """Weakest first."""

    @property
    def share(self) -> float:
        """Of the peers that it beats. A tie counts half."""
        wins = sum((self.value > peer.value) + (self.value >= peer.value) for peer in self.peers)
        return wins / 2 / len(self.peers)

    @property
    def below(self) -> Peer | None:
        return next((peer for peer in reversed(self.peers) if peer.value <= self.value), None)

    @property
    def above(self) -> Peer | None:
        return next((peer for peer in self.peers if peer.value > self.value), None)

    def along(self, value: float) -> float:
        """Where a value lies, from 0 to 1, on a scale that just holds the card and its peers."""
        least, most = min(self.value, self.peers[0].value), max(self.value, self.peers[-1].value)
        return (value - least) / (most - least) if most > least else 0.5


class Estimate(NamedTuple):
    scales: Sequence[Scale]
    is_partial: bool


def estimate(draft: Draft, card: Card, box: Draft, shipped: Game[Any]) -> Estimate | None:
    """There is none for a kind that the bots put no value on. `shipped` is the box's game."""
    rated = [
        (other, strength)
        for other in box.cards
        if other.kind == card.kind
        and other.id != card.id
        and (strength := _strength_in(shipped, other.id))
    ]
    if not rated:
        return None
    try:
        staged = in_the_box(draft, card, box)
    except BadCardsError:
        return None
    own = staged.game.analyst.strength(staged.key[1])
    if own is None:
        return None
    scales = []
    for label, value in own.sides.items():
        peers = (
            Peer(round(s.sides[label], 2), box.name_of(c)) for c, s in rated if label in s.sides
        )
        if value or not own.is_partial:  # Text by hand is worth something, but who knows what.
            scales.append(Scale(label, round(value, 2), sorted(peers)))
    return Estimate([scale for scale in scales if scale.peers], own.is_partial)


@cache
def _strength_in(shipped: Game[Any], card_id: str) -> Strength | None:
    return shipped.analyst.strength(card_id)
