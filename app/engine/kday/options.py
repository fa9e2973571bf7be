"""The table options."""

from datetime import date
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

SHARE_OF_GOAL = {"easy": 0.8, "normal": 1, "hard": 1.1}


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    difficulty: Literal["easy", "normal", "hard"] = Field(
        default="normal",
        title="Difficulty",
        description="Normal is as printed. Easy needs 20% fewer points, and Hard 10% more.",
    )
    daily: date | None = Field(
        default=None,
        title="Daily challenge",
        description="All games of one date have the same start, with an event or a mission.",
        json_schema_extra={"x-hidden": True},
    )

    @property
    def has_objective(self) -> bool:
        return self.daily is not None

    def goal(self, printed: int) -> int:
        return round(printed * SHARE_OF_GOAL[self.difficulty])


class JapanOptions(Options):
    event: bool = Field(
        default=False, title="Event", description="A random twist. Leave it off for a first game."
    )

    @property
    def has_objective(self) -> bool:
        return self.event or super().has_objective


class PacificOptions(Options):
    mission: bool = Field(default=True, title="Mission", description="A random goal, for a bonus.")

    @property
    def has_objective(self) -> bool:
        return self.mission or super().has_objective
