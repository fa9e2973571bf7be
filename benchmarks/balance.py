"""Measure the balance of the shipped cards, and print the table in docs/balance.md.

python -m benchmarks.balance [--seed N] [--scale FRACTION]
"""

import argparse
from collections.abc import Iterator

from app.bots.report import Influence, Report, summarise
from app.bots.simulator import CORES, Record, Series
from app.cardsets.files import shipped_cards
from app.engine.game import MOMENT
from app.games import DEFAULT_GAME, TITLES

TITLE = TITLES[DEFAULT_GAME]
RUNS = {
    ("planner", "normal"): 1000,
    ("random", "normal"): 1000,
    ("planner", "easy"): 300,
    ("planner", "hard"): 300,
}
MOMENTS = (
    "an overdrive is played",
    "an unleashed back is played",
    "a champion's passive bites",
    "a champion is destroyed",
)

Results = dict[tuple[str, str], dict[int, list[Record]]]


def play(seed: int, scale: float) -> Results:
    game, workers = TITLE.with_cards(shipped_cards(TITLE)), CORES
    return {
        (bot, difficulty): {
            players: list(
                Series(game, players, {"difficulty": difficulty}, bot, seed).records(
                    max(round(games * scale), 1), workers
                )
            )
            for players in TITLE.seats
        }
        for (bot, difficulty), games in RUNS.items()
    }


def reports(results: Results, bot: str, difficulty: str) -> list[Report]:
    return [summarise(records, 0) for records in results[bot, difficulty].values()]


def seen(report: Report, moment: str) -> Influence:
    return report.marks.get(MOMENT, {}).get(moment, Influence(0, 0, None))


def win_rate(report: Report) -> str:
    low, high = report.win_rate_interval
    return f"{report.win_rate:.0%} ({low * 100:.0f}-{high * 100:.0f})"


def table(results: Results) -> Iterator[str]:
    normal = reports(results, "planner", "normal")
    rows = {
        f"{bot.capitalize()} wins, {difficulty.capitalize()}": map(
            win_rate, reports(results, bot, difficulty)
        )
        for bot, difficulty in RUNS
    }
    rows["Planner's lead over random, points"] = (
        f"{100 * (planner.win_rate - random.win_rate):.0f}"
        for planner, random in zip(normal, reports(results, "random", "normal"), strict=True)
    )
    rows["Median rounds"] = (f"{report.median_rounds:g}" for report in normal)
    rows["Wins in which a kaiju became unstable"] = (
        f"{seen(report, 'a kaiju becomes unstable').wins / max(report.wins, 1):.0%}"
        for report in normal
    )
    for moment in MOMENTS:
        shares = [seen(report, moment).games / report.games for report in normal]
        rows[f"Games in which {moment}"] = map("{:.0%}".format, shares)
    yield f"| Players | {' | '.join(map(str, TITLE.seats))} |"
    yield "|---" * (len(TITLE.seats) + 1) + "|"
    for name, cells in rows.items():
        yield f"| {name} | {' | '.join(cells)} |"

    pooled = summarise([r for records in results["planner", "normal"].values() for r in records], 0)
    for group in ("stack", "sheet"):
        shifts = sorted((card.shift or 0, name) for name, card in pooled.marks[group].items())
        yield f"\nShift by {group}: " + ", ".join(f"{name} {s * 100:+.1f}" for s, name in shifts)
    shares = sorted((use.chosen / use.offered, name) for name, use in pooled.skills.items())
    yield f"\nSkills that were ever on offer: {len(shares)}"
    yield "Least chosen: " + ", ".join(f"{name} {share:.1%}" for share, name in shares[:5])
    yield "Most chosen: " + ", ".join(f"{name} {share:.1%}" for share, name in shares[-5:])
    games = [r for run in results.values() for records in run.values() for r in records]
    yield f"\nUnfinished: {sum(record.outcome is None for record in games)} of {len(games)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--seed", type=int, default=1000, help="tune on others, so this stays fresh"
    )
    parser.add_argument("--scale", type=float, default=1, help="the share of the games to play")
    arguments = parser.parse_args()
    print("\n".join(table(play(arguments.seed, arguments.scale))))


if __name__ == "__main__":
    main()
