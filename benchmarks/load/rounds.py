"""Runs that take turns, so that a change in the machine's speed touches them all alike."""

import statistics
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Self

import click

from benchmarks.load.measure import Figures


@dataclass(frozen=True)
class Rounds:
    runs: dict[str, list[Figures]]
    """Each contender's figures, round by round."""

    @classmethod
    def of(cls, contenders: Mapping[str, Callable[[], Figures]], count: int) -> Self:
        runs: dict[str, list[Figures]] = {name: [] for name in contenders}
        order = list(contenders)
        for number in range(1, count + 1):
            for name in order:
                click.echo(f"Round {number} of {count}: {name}", err=True)
                runs[name].append(contenders[name]())
            order.reverse()  # So that none always goes first.
        return cls(runs)

    def medians(self) -> dict[str, Figures]:
        return {
            name: {figure: statistics.median(run[figure] for run in runs) for figure in runs[0]}
            for name, runs in self.runs.items()
        }

    def ratio(self, figure: str, name: str, base: str) -> float | None:
        """The median of each round's ratio. There is none if a base was too small to measure."""
        pairs = list(zip(self.runs[name], self.runs[base], strict=True))
        if any(theirs[figure] <= 0 for _, theirs in pairs):
            return None
        return statistics.median(ours[figure] / theirs[figure] for ours, theirs in pairs)
