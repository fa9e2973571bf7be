"""The table options."""

from typing import Literal

from pydantic import Field, field_validator
from pydantic_core import SchemaValidator, core_schema

from app.engine.game import TableOptions

SHARE_OF_GOAL = {"easy": 0.8, "normal": 1, "hard": 1.1}
# The engine may not import datetime, which has a clock.
CALENDAR = SchemaValidator(core_schema.date_schema())


def is_date(text: str) -> bool:
    return CALENDAR.isinstance_python(text) and str(CALENDAR.validate_python(text)) == text


class Options(TableOptions):
    difficulty: Literal["easy", "normal", "hard"] = Field(
        default="normal",
        title="Difficulty",
        description="Normal is as printed. Easy needs 20% fewer points, and Hard 10% more.",
    )
    daily: str | None = Field(
        default=None,
        title="Daily challenge",
        description="All games of one date have the same start, with an event or a mission.",
        json_schema_extra={"x-hidden": True, "format": "date"},
    )

    @field_validator("daily")
    @classmethod
    def _check_date(cls, daily: str | None) -> str | None:
        if daily is not None and not is_date(daily):
            raise ValueError("Give a date such as 2030-01-31.")
        return daily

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
