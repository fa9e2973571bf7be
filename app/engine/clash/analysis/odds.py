"""The dominance that a blow can be expected to win, judged only by what a seat may know."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb

from app.engine.clash import combat
from app.engine.clash.analysis import weights as w
from app.engine.clash.run import Position
from app.engine.game import Seat


@lru_cache(maxsize=1 << 14)
def haul(pool: tuple[int, ...], top: tuple[int, ...], damage: int, trophies: int) -> float:
    """`pool` is the dominance of each unseen card, and `top` that of those known to come first."""
    if damage <= 0:
        return 0
    top = top[:damage]
    draws, total = damage - len(top), 0.0
    # A trophy is worth one point for each level of dominance that it reaches.
    for level in range(1, max(pool + top, default=0) + 1):
        sure = sum(each >= level for each in top)
        share = sum(each >= level for each in pool) / max(len(pool), 1)
        for hits in range(draws + 1):
            chance = comb(draws, hits) * share**hits * (1 - share) ** (draws - hits)
            total += chance * min(sure + hits, trophies)
    return total


class Odds:
    """One monster as a target, in the eyes of `seat`."""

    def __init__(self, at: Position, seat: Seat, target: Seat) -> None:
        cards, monster = at.catalog.cards, at.monsters[target]
        known = max(monster.stacked, int(target in at.monsters[seat].peeking))
        unseen = [cards[card] for card in _unseen(at, seat, target, known)]
        self._top = tuple(cards[card].dominance for card in monster.deck[:known])
        drawn = unseen if monster.deck else [*unseen, *map(cards.__getitem__, monster.discards)]
        self._pool = tuple(sorted([card.dominance for card in drawn]))
        self._guards = sorted(
            combat.defence(card, monster)
            for card in unseen
            if card.defence and card.cost <= monster.energy
        )
        share = min(w.GUARDS_KEPT * len(self._guards) / max(len(unseen), 1), 1)
        self._guarded = 1 - (1 - share) ** len(monster.hand)
        self._blows: dict[tuple[int, int], tuple[float, float]] = {}

    def haul(self, damage: int, trophies: int) -> float:
        return haul(self._pool, self._top, damage, trophies)

    def blow(self, value: int, trophies: int) -> tuple[float, float]:
        """Return what a blow that may be defended is worth, and the chance that it gets through."""
        if (value, trophies) not in self._blows:
            worth, through = (1 - self._guarded) * self.haul(value, trophies), 1 - self._guarded
            for guard in self._guards:
                chance = self._guarded / len(self._guards)
                worth += chance * (self.haul(value - guard, trophies) + w.GUARD_DRAWN)
                through += chance * (value > guard)
            self._blows[value, trophies] = worth, through
        return self._blows[value, trophies]


def _unseen(at: Position, seat: Seat, owner: Seat, known: int) -> Sequence[str]:
    """Pool the cards that `seat` can't place. Which they are is no secret, only where they are."""
    cards, monster = at.catalog.cards, at.monsters[owner]
    held = () if owner == seat else monster.hand + monster.sifted
    taken = [
        card
        for holder in at.state.rivals(seat)
        for card in at.monsters[holder].trophies
        if cards[card].monster == monster.id
    ]
    return [*monster.deck[known:], *held, *taken]
