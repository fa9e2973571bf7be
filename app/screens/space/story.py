"""Sorts the log into what the screens tell."""

from collections.abc import Sequence

from msgspec import Struct

from app.engine.game import LogEntry, Seat
from app.tables.table import UNDONE, LogLine

RECENT_LINES = 4
MOST_CAUSES = 3
_PHASES = {"turn_began": "kaijus", "human_turn_began": "humans"}
_MOVES = ("played", "passive_used", "passed")


class Chapters(Struct):
    latest: tuple[LogLine, ...]
    """From the kaijus' turns. The newest move is told in full, however long it is."""
    human_turn: tuple[LogLine, ...]
    """The last one."""


class Consequences(Struct):
    """What has come about since a player's last move."""

    damage: int
    causes: str
    verdict: LogEntry | None
    """The last vote or ask that was settled."""


def chapters(log: Sequence[LogLine], newest_move: Sequence[LogLine]) -> Chapters:
    kaijus: list[LogLine] = []
    humans: list[LogLine] = []
    chapter = kaijus
    for line in log:
        kind = line.entry.kind
        if kind == "human_turn_began":
            chapter = humans = []
        elif kind == "turn_began":
            chapter = kaijus
        chapter.append(line)
    newest = sum(line.version == newest_move[0].version for line in kaijus[-len(newest_move) :])
    return Chapters(tuple(kaijus[-max(RECENT_LINES, newest) :]), tuple(humans))


def consequences(log: Sequence[LogLine], seat: Seat) -> Consequences:
    damage, causes, verdict, is_open = 0, list[str](), None, True
    for line in reversed(log):
        entry = line.entry
        kind = entry.kind
        if kind == "damaged":
            if entry.facts["target"] == seat and entry.facts["amount"]:
                damage += entry.facts["amount"]
                causes.insert(0, entry.why)
        elif kind in _MOVES:
            if entry.facts["seat"] == seat:
                break
        elif kind in (UNDONE, "human_turn_began"):
            is_open = False
        elif is_open and (kind == "vote_closed" or (kind == "answered" and _is_an_ask(entry))):
            verdict, is_open = entry, False
    return Consequences(damage, _listed(list(dict.fromkeys(causes))), verdict)


def _listed(causes: list[str]) -> str:
    """A long list must not take the board's room. The log has them all."""
    return ", ".join(
        causes if len(causes) <= MOST_CAUSES else [*causes[: MOST_CAUSES - 1], "and more"]
    )


def _is_an_ask(answered: LogEntry) -> bool:
    label: str = answered.facts["label"]
    return label in ("Yes", "No") or label.isdecimal()


def fallen(log: Sequence[LogLine]) -> set[str]:
    """The champions that were destroyed lately."""
    return {e.facts["champion"] for _, _, e in log if e.kind == "champion_destroyed"}


def phased(log: Sequence[LogLine], lines: int) -> tuple[tuple[LogEntry, str], ...]:
    """Return the last entries, each with whose turn it was in."""
    turns = (line.entry.kind for line in reversed(log[:-lines]) if line.entry.kind in _PHASES)
    phase, entries = _PHASES[next(turns, "turn_began")], []
    for line in log[-lines:]:
        phase = _PHASES.get(line.entry.kind, phase)
        entries.append((line.entry, phase))
    return tuple(entries)
