"""The table options, and the difficulty presets made of them."""

from typing import Literal

from pydantic import Field

from app.engine.game import TableOptions

Difficulty = Literal["easy", "normal", "hard"]

# Tokens needed, by the number of kaijus.
PRESET_TOKENS: dict[Difficulty, dict[int, int]] = {
    "easy": {2: 3, 3: 5, 4: 7, 5: 9},
    "normal": {2: 4, 3: 6, 4: 8, 5: 10},
    "hard": {2: 5, 3: 8, 4: 10, 5: 14},
}


class Options(TableOptions):
    """What the host chose in the lobby. An option left empty follows the difficulty."""

    difficulty: Difficulty = Field(
        default="normal", title="Difficulty", description="Normal is the game as printed."
    )
    quiet: bool = Field(
        default=False,
        title="Quiet table",
        description="For remote play: no dares, and chance settles asks and votes.",
    )
    tokens_needed: int | None = Field(
        default=None,
        ge=1,
        le=30,
        title="Tokens to win",
        description="On Normal, two for each kaiju.",
    )
    entry_damage: bool | None = Field(
        default=None,
        title="Champions hit on entry",
        description="On, except on Easy.",
    )

    def tokens_for(self, kaijus: int) -> int:
        return self.tokens_needed or PRESET_TOKENS[self.difficulty][kaijus]

    def has_entry_damage(self) -> bool:
        return self.difficulty != "easy" if self.entry_damage is None else self.entry_damage
