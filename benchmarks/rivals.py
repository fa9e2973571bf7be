"""Measure the balance of the head-to-head games, and print their table in docs/balance.md.

python -m benchmarks.rivals [--seed N] [--games N]
"""

import argparse
from collections.abc import Iterable

from app.bots.report import Report, summarise
from app.bots.simulator import CORES, Series
from app.cardsets.files import shipped_cards
from app.engine.game import GOING_FIRST
from app.engine.title import Title
from app.games import TITLES


def play(title: Title, players: int, rival_bot: str, seed: int, games: int) -> Report:
    game = title.with_cards(shipped_cards(title))
    series = Series.of(title, game, players, {}, "planner", seed, rival_bot)
    return summarise(list(series.records(games, CORES)), 0)


def percents(shares: Iterable[float]) -> str:
    return ", ".join(f"{share:.0%}" for share in shares)


def column(planners: Report, against_random: Report) -> dict[str, str]:
    group, moment = GOING_FIRST
    first, monsters = planners.marks[group][moment], planners.marks.get("monster", {})
    return {
        "One planner wins among random bots": percents([against_random.win_rate]),
        "Wins by seat": percents(wins / planners.games for wins in planners.wins_by_seat or ()),
        "Whoever goes first wins": percents([first.wins / first.games]),
        **{
            f"{name.capitalize()} wins": f"{seen.wins / seen.games:.0%} of {seen.games}"
            for name, seen in monsters.items()
        },
        "Median rounds": f"{planners.median_rounds:g}",
        "Unfinished": str(planners.unfinished + against_random.unfinished),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--seed", type=int, default=3000, help="tune on others, so this stays fresh"
    )
    parser.add_argument("--games", type=int, default=400, help="for each figure")
    wanted = parser.parse_args()
    columns = {
        f"{title.name} for {players}": column(
            *(play(title, players, bot, wanted.seed, wanted.games) for bot in ("planner", "random"))
        )
        for title in TITLES.values()
        if title.is_competitive
        for players in title.seats
    }
    print(f"| | {' | '.join(columns)} |")
    print("|---" * (len(columns) + 1) + "|")
    for row in max(columns.values(), key=len):
        print(f"| {row} | {' | '.join(cells.get(row, '') for cells in columns.values())} |")


if __name__ == "__main__":
    main()
