"""A finished game, summed up from its log."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from app.engine.duel.state import SEATS, State, rival_of
from app.engine.game import LogEntry, Seat


class Tally(Struct, frozen=True):
    seat: Seat
    attacks: int
    combats_won: int
    upsets: int
    """Combats won against more dice."""
    best_roll: int
    """The dice alone."""
    best_total: int
    artifacts: int
    cards_played: int
    equipped: tuple[str, ...]


class Recap(Struct, frozen=True):
    turns: int
    tallies: tuple[Tally, ...]


def recap(state: State, log: Sequence[LogEntry]) -> Recap:
    turns = max((entry.facts["turn"] for entry in log if entry.kind == "turn_began"), default=0)
    return Recap(turns, tuple(_tally(log, seat) for seat in SEATS))


def _tally(log: Sequence[LogEntry], seat: Seat) -> Tally:
    def facts(kind: str, whose: Seat = seat) -> list[dict[str, Any]]:
        return [each.facts for each in log if each.kind == kind and each.facts["seat"] == whose]

    attacks, counters = facts("combat_ended"), facts("combat_ended", rival_of(seat))
    spare_dice = [
        *(f["attack_dice"] - f["counter_dice"] for f in attacks if f["result"] == "won"),
        *(f["counter_dice"] - f["attack_dice"] for f in counters if f["result"] == "lost"),
    ]
    totals = [*(f["attack"] for f in attacks), *(f["counter"] for f in counters)]
    return Tally(
        seat,
        attacks=len(attacks),
        combats_won=len(spare_dice),
        upsets=sum(spare < 0 for spare in spare_dice),
        best_roll=max((sum(f["faces"]) for f in facts("rolled")), default=0),
        best_total=max(totals, default=0),
        artifacts=sum(len(f["artifacts"]) for f in facts("picked_up")),
        cards_played=len(facts("played")),
        equipped=tuple(f["card"] for f in facts("equipped")),
    )
