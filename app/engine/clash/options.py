"""The table options."""

from typing import Literal, TypeAlias

from pydantic import Field

from app.engine.game import TableOptions

EventChoice: TypeAlias = Literal[
    "tank", "train", "jet", "battleship", "saucer", "generator", "random"
]
"""An event is asked for by its vehicle, since that means the same in every card set."""


class Options(TableOptions):
    first_event: EventChoice = Field(
        default="tank",
        title="First event",
        description="What the humans send. Tanks and trains are best for a first game.",
    )
    second_event: EventChoice = Field(
        default="train",
        title="Second event",
        description="If it is the same as the first, another is drawn at random.",
    )
    length: Literal["full", "short"] = Field(
        default="full",
        title="Length",
        description="A short game starts with the Last Resort already on its way.",
    )
