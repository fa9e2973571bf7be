"""The figures of a run of simulated games, as data and as text."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean, median
from typing import TypeAlias

from app.bots.simulator import Record
from app.engine.game import MOMENT, Mark

Z_95 = NormalDist().inv_cdf(0.975)
BAR_WIDTH = 40

Split: TypeAlias = tuple[list[bool], list[bool]]
"""Whether each game was won: those with something, and comparable ones without it."""


@dataclass(frozen=True)
class Influence:
    """How the games with something went, beside the games without it."""

    games: int
    wins: int
    shift: float | None
    """The win rate with it minus the win rate without, if there were games of both kinds."""


@dataclass(frozen=True)
class SkillUse:
    offered: int
    chosen: int
    shift: float | None
    """Among the games in which it was offered, between those that played it and the rest."""


@dataclass(frozen=True)
class Report:
    games: int
    wins: int
    """The team's or, among rivals, the first seat's."""
    win_rate: float
    win_rate_interval: tuple[float, float]
    wins_by_seat: list[int] | None
    """Among rivals. A draw counts for nobody."""
    median_rounds: float | None
    """Of the games that finished, if any did."""
    median_score: float | None
    """In a game that keeps one."""
    rounds: dict[int, int]
    """How many games had each length."""
    unfinished: int
    moves: int
    seconds: float
    marks: dict[str, dict[str, Influence]]
    skills: dict[str, SkillUse]


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate. Unlike the textbook one, it holds near 0 and 1."""
    centre = (wins + Z_95**2 / 2) / (games + Z_95**2)
    reach = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4) / (games + Z_95**2)
    return max(centre - reach, 0), min(centre + reach, 1)


def summarise(records: Sequence[Record], seconds: float) -> Report:
    wins = sum(record.won for record in records)
    outcomes = [record.outcome for record in records if record.outcome]
    rounds = [outcome.rounds for outcome in outcomes]
    scores = [outcome.score for outcome in outcomes if outcome.score is not None]
    sides = [side for record in records for side in record.sides]
    by_seat = zip(*(record.sides for record in records), strict=True)
    marks: dict[str, dict[str, Influence]] = {}
    for mark in sorted({mark for side in sides for mark in side.marks}):
        group, name = mark
        marks.setdefault(group, {})[name] = _influence(mark, sides)
    skills = sorted({skill for side in sides for skill in side.offered})
    return Report(
        games=len(records),
        wins=wins,
        win_rate=wins / len(records),
        win_rate_interval=wilson_interval(wins, len(records)),
        wins_by_seat=[sum(s.won for s in seat) for seat in by_seat] if records[0].rivals else None,
        median_rounds=median(rounds) if rounds else None,
        median_score=median(scores) if scores else None,
        rounds=dict(sorted(Counter(rounds).items())),
        unfinished=len(records) - len(rounds),
        moves=sum(record.moves for record in records),
        seconds=seconds,
        marks=marks,
        skills={skill: _use(skill, sides) for skill in skills},
    )


def splits_by_mark(mark: Mark, records: Sequence[Record]) -> list[Split]:
    """Compare like with like: a card is set against games with as many other cards of its kind.

    Otherwise every champion would seem to help, as winning games meet more of them.
    """
    group = mark[0]
    strata: dict[int, Split] = defaultdict(lambda: ([], []))
    for record in records:
        alike = 0 if group == MOMENT else sum(other == group for other, _ in record.marks)
        having, lacking = strata[alike]
        (having if mark in record.marks else lacking).append(record.won)
    return list(strata.values())


def split_by_play(skill: str, records: Sequence[Record]) -> Split:
    """Only the games in which it was offered count."""
    offered = [record for record in records if record.offered[skill]]
    return (
        [record.won for record in offered if record.chosen[skill]],
        [record.won for record in offered if not record.chosen[skill]],
    )


def weight_of(split: Split) -> float:
    """How much a split says: nothing if one side is empty, and most if the two are even."""
    having, lacking = map(len, split)
    return having * lacking / (having + lacking)


def shift_of(splits: Sequence[Split]) -> float | None:
    both = [split for split in splits if all(split)]
    shifts = [fmean(having) - fmean(lacking) for having, lacking in both]
    return fmean(shifts, [weight_of(split) for split in both]) if both else None


def _influence(mark: Mark, records: Sequence[Record]) -> Influence:
    splits = splits_by_mark(mark, records)
    won = [won for having, _ in splits for won in having]
    return Influence(len(won), sum(won), shift_of(splits))


def _use(skill: str, records: Sequence[Record]) -> SkillUse:
    return SkillUse(
        offered=sum(record.offered[skill] for record in records),
        chosen=sum(record.chosen[skill] for record in records),
        shift=shift_of([split_by_play(skill, records)]),
    )


def as_text(report: Report) -> Iterator[str]:
    low, high = report.win_rate_interval
    yield (
        f"{'The first seat won' if report.wins_by_seat else 'Won'} {report.wins} of {report.games} "
        f"games: {report.win_rate:.1%} (95% interval {low:.1%} to {high:.1%})"
    )
    if report.wins_by_seat:
        yield f"Wins by seat: {', '.join(map(str, report.wins_by_seat))}"
    yield f"{report.moves:,} moves in {report.seconds:.1f} s; {report.unfinished} unfinished"
    if report.median_score is not None:
        yield f"Median score {report.median_score:g}"
    if report.rounds:
        yield f"\nRounds (median {report.median_rounds:g})"
        for rounds, games in report.rounds.items():
            bar = "#" * round(BAR_WIDTH * games / max(report.rounds.values()))
            yield f"{rounds:>4} {games:>6}  {bar}".rstrip()
    yield from _marks_as_text(report)
    if report.skills:
        yield f"\n{'Skill':<40}{'offered':>9}{'chosen':>9}{'win shift':>11}"
    for name, use in report.skills.items():
        yield f"{name:<40}{use.offered:>9}{use.chosen / use.offered:>9.0%}{_points(use.shift):>11}"
    yield "\nA win shift is the win rate with it minus the rate without, in points. Unless it"
    yield "is dealt at random, its shift also reflects how a game was going."
    yield "It takes thousands of games to trust one to a few points; - means nothing to compare."


def _marks_as_text(report: Report) -> Iterator[str]:
    sides = report.games * (len(report.wins_by_seat) if report.wins_by_seat else 1)
    among = "of seats" if report.wins_by_seat else "in games"
    for group, members in report.marks.items():
        yield f"\n{group.capitalize():<40}{among:>9}{'won':>6}{'win shift':>11}"
        for name, seen in members.items():
            shares = f"{seen.games / sides:>9.0%}{seen.wins / seen.games:>6.0%}"
            yield f"{name:<40}{shares}{_points(seen.shift):>11}"


def _points(shift: float | None) -> str:
    return "-" if shift is None else f"{shift * 100:+.1f}"
