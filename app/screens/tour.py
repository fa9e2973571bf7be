"""What a table's screens are told about its crew."""

from typing import NamedTuple

from app.engine.tours import Atlas, Decision, Progress, Visit
from app.tables import touring
from app.tables.table import Table


class Tour(NamedTuple):
    crew: str
    name: str
    atlas: Atlas
    progress: Progress
    decision: Decision | None
    destination: str | None
    visit: Visit | None
    """This table's game, once it has ended and counted."""


def tour_of(table: Table) -> Tour | None:
    crew, atlas = table.crew, table.atlas
    if crew is None or atlas is None:
        return None
    progress = crew.progress
    visit = next((each for each in progress.visits if each.code == table.code), None)
    decision = touring.decision_of(table)
    return Tour(crew.id, crew.name, atlas, progress, decision, progress.destination(atlas), visit)
