"""The table options."""

from typing import Literal

from pydantic import Field

from app.engine.game import TableOptions


class Options(TableOptions):
    teams: Literal["full", "half"] = Field(
        default="full",
        title="Teams",
        description="Half of each type of kaiju makes a game of about five minutes.",
    )
    head_start: bool = Field(
        default=False,
        title="Head start",
        description="Each player begins with a passive and an immediate card in hand.",
    )
