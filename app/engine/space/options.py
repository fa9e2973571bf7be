"""The table options, and the difficulty presets made of them."""

from typing import Literal, Self

from pydantic import Field

from app.engine.game import TableOptions

Difficulty = Literal["easy", "normal", "hard"]

# Tokens needed, by the number of kaijus.
PRESET_TOKENS: dict[Difficulty, dict[int, int]] = {
    "easy": {2: 3, 3: 5, 4: 7, 5: 9},
    "normal": {2: 4, 3: 6, 4: 8, 5: 10},
    "hard": {2: 5, 3: 8, 4: 10, 5: 14},
}

SILENT = {"dares": False, "questions": False}
COMPANY = {
    "Same room": {"dares": True, "questions": True},
    "On a call": {"dares": False, "questions": True},
    "Chat only": SILENT,
}


class Options(TableOptions):
    """What the host chose in the lobby. An option left empty follows the difficulty."""

    difficulty: Difficulty = Field(
        default="normal", title="Difficulty", description="Normal is the game as printed."
    )
    dares: bool = Field(
        default=True, title="Dares", description="Some skills have their player act something out."
    )
    questions: bool = Field(
        default=True,
        title="Asks and votes",
        description="Some cards ask about real life. Off, chance answers.",
    )
    quiet: bool = Field(
        default=False,
        title="Quiet table",
        description="No dares, asks or votes, whatever their own switches say.",
        json_schema_extra={"x-hidden": True},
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

    def spelt_out(self) -> Self:
        return self.model_copy(update=SILENT | {"quiet": False}) if self.quiet else self

    def tokens_for(self, kaijus: int) -> int:
        return self.tokens_needed or PRESET_TOKENS[self.difficulty][kaijus]

    def has_entry_damage(self) -> bool:
        return self.difficulty != "easy" if self.entry_damage is None else self.entry_damage
