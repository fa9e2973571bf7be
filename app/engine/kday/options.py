"""The table options."""

from typing import Literal

from pydantic import Field

from app.engine.daily import Daily
from app.engine.game import TableOptions

SHARE_OF_GOAL = {"easy": 0.8, "normal": 1, "hard": 1.1}


class Options(TableOptions):
    difficulty: Literal["easy", "normal", "hard"] = Field(
        default="normal",
        title="Difficulty",
        description="Normal is as printed. Easy needs 20% fewer points, and Hard 10% more.",
    )
    daily: Daily = None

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
