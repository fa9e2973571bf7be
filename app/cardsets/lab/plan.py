"""What a run is to play."""

from typing import Any

from msgspec import Struct

from app.bots.simulator import Series
from app.engine.game import Game, Title
from app.engine.registry import TITLES

FULLY_TESTED = 3
"""More cards than this share the games of so many, so that a run isn't much longer."""


class Plan(Struct, frozen=True):
    game: str
    games: int
    """For each set, at each table size."""
    options: dict[str, Any]
    bot: str
    seed: int

    @property
    def title(self) -> Title:
        return TITLES[self.game]

    @property
    def pairs(self) -> int:
        return self.games * len(self.title.seats)

    def pairs_for_each_of(self, cards: int) -> int:
        return max(self.pairs * FULLY_TESTED // max(cards, FULLY_TESTED), self.games)

    def series(self, game: Game[Any], players: int) -> Series:
        return Series.of(self.title, game, players, self.options, self.bot, self.seed)
