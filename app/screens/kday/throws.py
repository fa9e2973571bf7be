"""Dice that have been thrown, read back from the log."""

from collections.abc import Sequence
from typing import NamedTuple

from app.engine.game import LogEntry
from app.engine.kday.catalog import Catalog
from app.engine.kday.rolls import die_for
from app.tables.table import LogLine


class Throw(NamedTuple):
    thrower: str
    """Empty for the kaiju."""
    dice: tuple[tuple[int, str], ...]
    """Each die's pips and meaning."""
    fresh: int = 0
    """How many, counting from the end, have just been rolled."""


def throw_in(entry: LogEntry, catalog: Catalog) -> Throw | None:
    facts = entry.facts
    match entry.kind:
        case "rolled":
            return Throw("", _read(entry, die_for(catalog, facts["purpose"])), facts["fresh"])
        case "settled":
            uses = iter(facts["wilds"])
            dice = _read(entry, die_for(catalog, facts["purpose"]))
            return Throw("", tuple((n, next(uses) if face == "wild" else face) for n, face in dice))
        case "foe_rolled":
            foe = catalog.foes[facts["foe"]]
            return Throw(foe.name, _read(entry, foe.die), len(facts["dice"]))
        case "air_strike":
            die = ["strike" if n >= catalog.sheet.strike_from else "miss" for n in range(1, 7)]
            return Throw("Air strike", _read(entry, die), len(facts["dice"]))
    return None


def _read(entry: LogEntry, die: Sequence[str]) -> tuple[tuple[int, str], ...]:
    return tuple((pips, die[pips - 1]) for pips in entry.facts["dice"])


def exchange(move: Sequence[LogLine], catalog: Catalog) -> tuple[Throw, ...]:
    """The kaiju's dice in one move, and the enemy's reply."""
    return tuple(throw for line in move if (throw := throw_in(line.entry, catalog)))
