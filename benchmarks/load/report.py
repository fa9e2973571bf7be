"""Prints the figures of some rounds, and their ratios."""

import json
from collections.abc import Sequence
from typing import NamedTuple

import click

from benchmarks.load.rounds import Rounds

FIGURES = {
    "moves_per_s": ("moves/s", ".1f"),
    "cpu_ms_per_move": ("CPU ms/move", ".2f"),
    "p50_ms": ("p50 ms", ".1f"),
    "p99_ms": ("p99 ms", ".1f"),
    "max_ms": ("slowest ms", ".1f"),
    "bytes_per_move": ("bytes/move", ",.0f"),
    "opening_bytes_per_move": ("  of which, to open tables", ",.0f"),
    "rss_kb_per_table": ("kB/table", ",.0f"),
    "rss_end_mb": ("RSS MB", ",.0f"),
    "moves": ("moves timed", ",.0f"),
    "new_tables": ("tables replaced", ",.0f"),
    "bot_moves_per_s": ("bots' moves/s", ".1f"),
    "first_screen_s": ("seconds to the first screen", ".2f"),
    "median_screen_s": ("seconds to the median screen", ".2f"),
    "last_screen_s": ("seconds to the last screen", ".2f"),
    "server_cpu_s": ("CPU seconds, with start-up", ".2f"),
    "driver_cpu_share": ("driver's share of a core", ".0%"),
}
LEAST_SHARE_OF_RATE = 0.95


class Ratio(NamedTuple):
    """One contender's figure over another's, and perhaps the most that it should be."""

    figure: str
    name: str
    base: str
    target: str = ""
    most: float | None = None


def report(rounds: Rounds, ratios: Sequence[Ratio], *, rate: float = 0, as_json: bool) -> None:
    """Also warn of any contender that could not keep up the `rate`."""
    medians = rounds.medians()
    values = [rounds.ratio(ratio.figure, ratio.name, ratio.base) for ratio in ratios]
    if as_json:
        rows = [r._asdict() | {"ratio": value} for r, value in zip(ratios, values, strict=True)]
        click.echo(json.dumps({"ratios": rows, "medians": medians, "rounds": rounds.runs}))
    else:
        rows = [["median", *medians]]
        for figure, (label, form) in FIGURES.items():
            cells = [format(m[figure], form) if figure in m else "" for m in medians.values()]
            if any(cells):
                rows.append([label, *cells])
        _print_table(rows)
        if ratios:
            click.echo()
            heading = ["median of the rounds' ratios", "ratio", "target", ""]
            _print_table([heading, *map(_ratio_row, ratios, values)])

    for name, figures in medians.items():
        if figures.get("moves_per_s", rate) < LEAST_SHARE_OF_RATE * rate:
            click.echo(f"{name} fell short of {rate:g} moves/s, so compare with care.", err=True)


def _ratio_row(ratio: Ratio, value: float | None) -> list[str]:
    label = f"{FIGURES[ratio.figure][0]}: {ratio.name} / {ratio.base}"
    if value is None:
        return [label, "none", "", ""]
    if ratio.most is None:
        return [label, f"{value:.2f}x", "", ""]
    verdict = "met" if value <= ratio.most else "missed"
    return [label, f"{value:.2f}x", f"{ratio.target} {ratio.most:g}x", verdict]


def _print_table(rows: Sequence[Sequence[str]]) -> None:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for label, *cells in rows:
        click.echo("  ".join([label.ljust(first), *map(str.rjust, cells, widths)]).rstrip())
