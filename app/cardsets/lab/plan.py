"""What a run is to play."""

from typing import Any

from msgspec import Struct

from app.bots.simulator import Series
from app.engine.title import Game, Title

FULLY_TESTED = 3
"""More cards than this share the games of so many, so that a run isn't much longer."""


class Plan(Struct, frozen=True):
    game: str
    games: int
    """For each set, at each table size."""
    options: dict[str, Any]
    bot: str
    seed: int

    def pairs(self, title: Title) -> int:
        return self.games * len(title.seats)

    def pairs_per_card(self, title: Title, cards: int) -> int:
        return max(self.pairs(title) * FULLY_TESTED // max(cards, FULLY_TESTED), self.games)

    def series(self, title: Title, game: Game[Any], players: int) -> Series:
        return Series.of(title, game, players, self.options, self.bot, self.seed)
