"""A finished game, summed up from its log."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from app.engine.clash.cards.terms import LARGE
from app.engine.clash.state import State
from app.engine.game import LogEntry, Seat


class Tally(Struct, frozen=True):
    seat: Seat
    damage_dealt: int = 0
    damage_taken: int = 0
    damage_blocked: int = 0
    throws: int = 0
    small_buildings: int = 0
    large_buildings: int = 0
    vehicles: int = 0
    crowns_seized: int = 0


class Hit(Struct, frozen=True):
    round: int
    seat: Seat
    target: Seat
    amount: int


class Recap(Struct, frozen=True):
    rounds: int
    tallies: tuple[Tally, ...]
    hardest_hit: Hit | None


def recap(state: State, log: Sequence[LogEntry]) -> Recap:
    counts = [Counter[str]() for _ in state.monsters]
    rounds, hits = 0, []
    for entry in log:
        facts = entry.facts
        own = counts[facts.get("seat", 0)]
        match entry.kind:
            case "round_began":
                rounds = facts["round"]
            case "defended":
                own["damage_blocked"] += facts["blocked"]
            case "damaged":
                own["damage_dealt"] += facts["amount"]
                counts[facts["target"]]["damage_taken"] += facts["amount"]
                hits.append(Hit(rounds, facts["seat"], facts["target"], facts["amount"]))
            case "vehicle_thrown" | "monster_thrown":
                own["throws"] += 1
            case "destroyed" if facts["vehicle"]:
                own["vehicles"] += 1
            case "destroyed":
                own["large_buildings" if facts["piece"] in LARGE else "small_buildings"] += 1
            case "crowned" if facts["previous"] is not None:
                own["crowns_seized"] += 1
    tallies = tuple(Tally(seat, **count) for seat, count in enumerate(counts))
    return Recap(rounds, tallies, max(hits, key=lambda hit: hit.amount, default=None))
