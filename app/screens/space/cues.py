"""The newest move as a script for the TV's stage."""

from typing import NamedTuple

import msgspec

from app.engine.game import LogEntry, Seat
from app.engine.space.catalog import Catalog
from app.engine.space.view import View
from app.screens.protocol import Scene

_PHASES = {"turn_began": "kaijus", "human_turn_began": "humans"}
_STAGED_FACTS = frozenset(
    "seat target dealer side before after amount card champion tokens round healing result".split()  # noqa: SIM905
)


class Cast(NamedTuple):
    names: tuple[str, ...]
    sheets: tuple[str, ...]
    bots: tuple[Seat, ...]
    catalog: Catalog


class Script(NamedTuple):
    move: int
    follows: int | None
    cues: tuple[tuple[LogEntry, str, int, str], ...]
    cast: Cast


def script(scene: Scene[View, Catalog]) -> Script:
    log, move, kaijus = scene.log, scene.newest_move, scene.view.kaijus
    earlier = log[: len(log) - len(move)]
    version = log[-1].version if log else 0
    follows = earlier[-1].version if earlier else version - 1
    phase = next((_PHASES[e.kind] for _, _, e in reversed(earlier) if e.kind in _PHASES), "kaijus")
    cues = []
    for version, place, entry in move:
        phase = _PHASES.get(entry.kind, phase)
        facts = {name: fact for name, fact in entry.facts.items() if name in _STAGED_FACTS}
        cues.append((entry, phase, version * 7 + place, msgspec.json.encode(facts).decode()))
    cast = Cast(
        tuple(k.name for k in kaijus), tuple(k.sheet for k in kaijus), scene.bots, scene.catalog
    )
    return Script(version, follows if scene.is_replay else None, tuple(cues), cast)
