"""A finished game, summed up from its log."""

from collections.abc import Sequence

from msgspec import Struct

from app.engine.game import LogEntry
from app.engine.kday.state import State


class Feat(Struct, frozen=True):
    """A change to the score: a city, a wall, a foe or the objective."""

    day: int
    card: str
    points: int


class Recap(Struct, frozen=True):
    feats: tuple[Feat, ...]
    battles: int
    health_lost: int
    spaces_travelled: int


def recap(state: State, log: Sequence[LogEntry]) -> Recap:
    day, last_ended, feats = 1, 0, []
    for entry in log:
        facts = entry.facts
        match entry.kind:
            case "day_began":
                day = facts["day"]
            case "day_ended":
                last_ended = facts["day"]
            case "day_lost":
                last_ended, day = facts["day"], facts["day"] + 1
            case "destroyed":
                feats.append(Feat(day, facts["target"], facts["points"]))
            case "foe_defeated":
                feats.append(Feat(day, facts["foe"], facts["points"]))
            case "objective_met" if facts["points"]:
                feats.append(Feat(day, facts["objective"], facts["points"]))
            case "objective_failed" if facts["points"]:
                feats.append(Feat(last_ended, facts["objective"], -facts["points"]))
    return Recap(
        tuple(feats),
        battles=sum(entry.kind == "battle_began" for entry in log),
        health_lost=sum(entry.facts["amount"] for entry in log if entry.kind == "hurt"),
        spaces_travelled=sum(len(entry.facts["path"]) for entry in log if entry.kind == "moved"),
    )
