"""The table options, and the difficulty presets made of them."""

from typing import Literal, Self

from pydantic import Field
from pydantic.config import JsonDict

from app.engine.card_fields import Slug
from app.engine.daily import Daily
from app.engine.game import TableOptions
from app.engine.space.cards.schema import MOST_ALERTS

Difficulty = Literal["easy", "normal", "hard"]

# Tokens needed, by the number of kaijus.
PRESET_TOKENS: dict[Difficulty, dict[int, int]] = {
    "easy": {2: 3, 3: 5, 4: 7, 5: 9},
    "normal": {2: 4, 3: 6, 4: 8, 5: 10},
    "hard": {2: 5, 3: 8, 4: 10, 5: 14},
}

HEAD_STARTS: dict[tuple[Difficulty, int], int] = {("hard", 3): 3}
"""Damage on both human dials, where one token fewer would be too easy."""

HIDDEN: JsonDict = {"x-hidden": True}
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
        json_schema_extra=HIDDEN,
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

    box: Literal["printed", "big"] = Field(
        default="printed",
        title="Box",
        description="The big box adds the second box's cards.",
        json_schema_extra=HIDDEN,
    )
    city: Slug | None = Field(default=None, title="City", json_schema_extra=HIDDEN)
    alert: int = Field(
        default=0, ge=0, le=MOST_ALERTS, title="Alert level", json_schema_extra=HIDDEN
    )
    daily: Daily = None
    mutations: tuple[Slug, ...] = Field(default=(), json_schema_extra=HIDDEN)
    scars: tuple[Slug, ...] = Field(default=(), json_schema_extra=HIDDEN)
    extra_cards: tuple[Slug, ...] = Field(default=(), json_schema_extra=HIDDEN)
    """Those of the second box that a crew has won."""

    def spelt_out(self) -> Self:
        return self.model_copy(update=SILENT | {"quiet": False}) if self.quiet else self

    def tokens_for(self, kaijus: int, extra: int = 0) -> int:
        return self.tokens_needed or max(PRESET_TOKENS[self.difficulty][kaijus] + extra, 1)

    def head_start(self, kaijus: int) -> int:
        return 0 if self.tokens_needed else HEAD_STARTS.get((self.difficulty, kaijus), 0)

    def has_entry_damage(self) -> bool:
        return self.difficulty != "easy" if self.entry_damage is None else self.entry_damage
