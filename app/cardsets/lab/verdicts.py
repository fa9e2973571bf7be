"""What an experiment's games say of its card."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, median, pstdev
from typing import NamedTuple

from msgspec.structs import replace

from app.bots.report import Z_95
from app.bots.simulator import Record
from app.cardsets.lab.estimates import (
    MIN_GAMES,
    Estimate,
    is_beyond_luck,
    rank_gains,
    strength_of,
)
from app.cardsets.lab.findings import ALARMS, Arm, Experiment, Result, Verdict
from app.engine.card_kinds import CardKind

OVERPOWERED = 0.7
"""The `Result.edge` that a card gives its side. The box's cards give from about 0.4 to 0.6."""
USELESS = 0.05
"""The share of its chances in which a card is of use. Even a dud is played now and then."""
MUCH_MORE = 1.5
"""How many times as often one version must be chosen, for that alone to name the card."""


class Sample(NamedTuple):
    """One game, and the card's part in it, as `Arm` counts that."""

    record: Record
    chances: int
    uses: int
    is_chosen: bool


def judge(
    experiment: Experiment, kind: CardKind, pairs: Sequence[tuple[Sample, Sample]], among: int
) -> Experiment:
    """`among` is the number of experiments. Each tests both how games went and the card's use."""
    if len(pairs) < MIN_GAMES:
        return replace(experiment, verdict="untested")
    now, was = zip(*pairs, strict=True)
    gains = rank_gains([s.record.standing for s in now], [s.record.standing for s in was])
    result = Result(len(pairs), _arm(now), _arm(was), now[0].is_chosen, _edge(gains))
    uses = [a.uses / a.chances - b.uses / b.chances for a, b in pairs if a.chances and b.chances]
    better, more_used = _direction(gains, 2 * among), _direction(uses, 2 * among)

    verdict: Verdict
    if experiment.change == "removed":
        verdict = _for_the_game(-better)
    elif kind.serves is None:
        verdict = _for_the_game(better)
    else:
        verdict = _for_the_card(result, better * (1 if kind.serves == "player" else -1), more_used)
    if experiment.change is None and verdict not in ALARMS:
        verdict = "unclear"  # The cards of any set differ a little.
    return replace(experiment, verdict=verdict, result=result)


def _for_the_game(better: int) -> Verdict:
    return "easier" if better > 0 else "harder" if better else "unclear"


def _for_the_card(result: Result, stronger: int, more_used: int) -> Verdict:
    if stronger > 0 and max(result.edge.value, 1 - result.edge.value) >= OVERPOWERED:
        return "overpowered"
    if more_used < 0 and result.card.uses <= USELESS * result.card.chances:
        return "useless"
    # Bots choose what is good, but a passive that changes more games may be doing harm.
    lean = stronger or (more_used if result.is_chosen and _use_differs_much(result) else 0)
    return "stronger" if lean > 0 else "weaker" if lean else "unclear"


def _use_differs_much(result: Result) -> bool:
    card, control = result.card, result.control
    less, more = sorted((card.uses * control.chances, control.uses * card.chances))
    return more >= MUCH_MORE * less


def _direction(gains: Sequence[float], tests: int) -> int:
    """Return 1 or -1, or 0 if it could be luck."""
    strength = strength_of(gains)
    return (1 if strength > 0 else -1) if is_beyond_luck(strength, tests) else 0


def _edge(gains: Sequence[float]) -> Estimate:
    edge, reach = 0.5 + fmean(gains), Z_95 * pstdev(gains) / sqrt(len(gains))
    return Estimate(edge, max(edge - reach, 0), min(edge + reach, 1))


def _arm(samples: Sequence[Sample]) -> Arm:
    won = [s.record.outcome.rounds for s in samples if s.record.outcome and s.record.won]
    chances, uses = sum(s.chances for s in samples), sum(s.uses for s in samples)
    return Arm(len(won), median(won) if won else None, chances, uses)
