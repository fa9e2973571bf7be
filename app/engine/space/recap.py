"""A finished game summed up from its stored log: the awards, the biggest hit and the race."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import get_args

from msgspec import Struct

from app.engine.game import LogEntry, Seat
from app.engine.space import world
from app.engine.space.awards import Award, awards
from app.engine.space.cards.terms import Humans
from app.engine.space.champions import BLOCK_COST
from app.engine.space.dials import HUMAN_POSITIONS, UNSTABLE
from app.engine.space.state import State


class Hit(Struct, frozen=True):
    seat: Seat
    side: str
    amount: int
    card: str


class Lap(Struct, frozen=True):
    """How near each side was to winning after a round, from 0 to 1. Round 0 is the start."""

    round: int
    kaijus: float
    humans: float


class Recap(Struct, frozen=True):
    awards: tuple[Award, ...]
    """One for each seat, in seat order."""
    biggest_hit: Hit | None
    """On the humans, by a kaiju. Of equals, the first."""
    race: tuple[Lap, ...]
    score: int | None
    """Only a daily game has one."""


def recap(state: State, log: Sequence[LogEntry]) -> Recap:
    biggest = max(_hits(log), key=lambda hit: hit.amount, default=None)
    stars = [sum(given for _, given in kaiju.stars) for kaiju in state.kaijus]
    race = tuple(_race(state, log))
    return Recap(awards(state.seats, log, stars), biggest, race, world.score(state))


def _hits(log: Sequence[LogEntry]) -> Iterator[Hit]:
    for entry in log:
        match entry.kind, entry.facts:
            case "damaged", {"dealer": int(seat), "target": str(side), "amount": amount} if amount:
                yield Hit(seat, side, amount, entry.facts["card"])


def _race(state: State, log: Sequence[LogEntry]) -> Iterator[Lap]:
    """A boss's health counts for the damage that it takes to wear it down by blocked tokens."""
    dials = Counter[Seat | str]({side: _start_of(side, state, log) for side in get_args(Humans)})
    head_start, tokens, boss_lost = dials.total(), 0, 0
    per_health = HUMAN_POSITIONS // BLOCK_COST
    boss = next((e.facts["health"] for e in log if e.kind == "boss_arrived"), 0)

    def lap(number: int) -> Lap:
        dealt = tokens * HUMAN_POSITIONS + dials["city"] + dials["defenders"]
        dealt = max(dealt + boss_lost * per_health - head_start, 0)
        needed = state.tokens_needed * HUMAN_POSITIONS + boss * per_health - head_start
        # Two nearly full dials are not a token, so only a win reaches the line.
        kaijus = 1 if tokens >= state.tokens_needed else min(dealt, needed - 1) / needed
        humans = min(UNSTABLE, *(dials[seat] for seat in state.seats)) / UNSTABLE
        return Lap(number, round(kaijus, 3), round(humans, 3))

    for entry in log:
        if entry.kind == "turn_began" and not entry.facts["extra"]:
            yield lap(entry.facts["round"] - 1)
        elif entry.kind == "token_earned":
            tokens = entry.facts["tokens"]
        elif entry.kind == "boss_health_changed":
            boss_lost -= entry.facts["change"]
        elif "after" in entry.facts:
            dials[entry.facts["target"]] = entry.facts["after"]
    for seat, kaiju in enumerate(state.kaijus):  # The end can cut a hit short.
        dials[seat] = kaiju.damage
    yield lap(state.round)


def _start_of(side: Humans, state: State, log: Sequence[LogEntry]) -> int:
    turns = (e.facts for e in log if "before" in e.facts and e.facts["target"] == side)
    return next((int(turn["before"]) for turn in turns), state.position_of(side))
